"""A deployer's own fit in place of the shipped one."""

from dataclasses import replace
from pathlib import Path

from scoring.fitted.models import put_in_force
from scoring.fitted.parameters import SHIPPED, Parameters


class LocalModelError(ValueError):
    pass


def activate(path: Path | str) -> None:
    """Switch this process to the file that `fit` wrote: figures, threshold and versions."""
    try:
        local, shipped = Parameters.read(Path(path)), Parameters.read(SHIPPED)
        # Few cohorts have the cases to fit what a blood test adds, so that is always as shipped.
        models = {
            name: replace(local.models[name], updates=model.updates)
            for name, model in shipped.models.items()
        }
        put_in_force(replace(local, models=models))
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise LocalModelError(
            f"Cannot use {path} as the local model ({error}). "
            "Make one with this version's `fit --cohort FILE --recalibrate`."
        ) from error
