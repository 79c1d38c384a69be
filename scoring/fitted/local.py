"""A deployer's own fit in place of the shipped one."""

from pathlib import Path

from scoring.fitted.models import put_in_force
from scoring.fitted.parameters import Parameters


class LocalModelError(ValueError):
    pass


def activate(path: Path | str) -> None:
    """Switch this process to the file that `fit` wrote: figures, threshold and versions."""
    try:
        put_in_force(Parameters.read(Path(path)))
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise LocalModelError(
            f"Cannot use {path} as the local model ({error}). "
            "Make one with this version's `fit --cohort FILE --recalibrate`."
        ) from error
