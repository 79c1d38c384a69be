import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from riskportal.audit.log import Action, record
from riskportal.data_admin.anonymising import LOWEST_K, Plan, Refusal, TooFew
from riskportal.data_admin.models import Release
from riskportal.data_admin.releases import building, files
from riskportal.data_admin.releases.forms import HIGHEST_K

ALWAYS = ("responses.csv", "dictionary.csv", "report.html")
ALSO = {
    "parquet": files.PARQUET,
    "xlsx": files.XLSX,
    "summary": "summary.csv",
    "everyone": files.EVERYONE,
}


def _names(text: str) -> list[str]:
    return sorted({name.strip() for name in text.split(",")} - {""})


def _stand_in(frozen: list[Release], plan: Plan, refusal: TooFew) -> Release | None:
    """The latest of the kind asked for. One from before there were kinds serves for either."""
    kinds = ("extract" if plan.is_extract else "anonymous", None)
    alike = [release for release in frozen if files.kind(release) in kinds]
    if frozen and not alike:
        other = "anonymous" if plan.is_extract else "an extract"
        raise Refusal(f"{refusal} {frozen[-1]} is {other}. To write it, use --release.")
    meets = alike and alike[-1].k >= plan.k and plan.columns in (None, alike[-1].columns)
    return alike[-1] if meets else None


class Command(BaseCommand):
    help = (
        "Freeze an anonymous release of those who agreed to research and are in no earlier one, "
        "and write its files. If too few are new, write the latest of that kind again."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, metavar="DIR")
        parser.add_argument("--k", type=int, help=f"smallest group (default: {LOWEST_K})")
        parser.add_argument(
            "--columns", type=_names, metavar="A,B", help="names as in dictionary.csv"
        )
        parser.add_argument(
            "--extract",
            action="store_true",
            help="every answer, which is not anonymous",
        )
        parser.add_argument("--also", action="append", choices=ALSO, help="another file to write")
        parser.add_argument("--overwrite", action="store_true", help="replace files in DIR")
        which = parser.add_mutually_exclusive_group()
        which.add_argument("--release", type=int, metavar="N", help="write release N again")
        which.add_argument("--new", action="store_true", help="fail unless there is a new release")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        self.stderr.style_func = None  # these lines are news, not errors
        names = list(dict.fromkeys([*ALWAYS, *(ALSO[each] for each in options["also"] or ())]))
        present = [name for name in files.CONTENT_TYPES if (folder / name).exists()]
        if present and not options["overwrite"]:
            raise CommandError(
                f"{folder} already holds {', '.join(present)}. "
                "Choose another folder, or add --overwrite."
            )
        try:
            # Nobody is spent on a release until the folder is known to take files.
            folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder) as unfinished:
                release = self._release(options)
                if release.is_extract:
                    self.stderr.write(f"{release} is an extract. It is not anonymous.")
                # Files of two releases must never sit side by side as if they were of one.
                for name in dict.fromkeys([*names, *present]):
                    with Path(unfinished, name).open("wb") as output:
                        files.write(release, name, output)
                record(Action.DOWNLOAD_RELEASE, subject=release.id)
                for file in sorted(Path(unfinished).iterdir()):
                    self.stdout.write(str(file.replace(folder / file.name)))
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
        except OSError as error:
            raise CommandError(f"Cannot write to {folder}: {error.strerror}.") from None

    def _release(self, options: dict[str, Any]) -> Release:
        k, columns = options["k"], options["columns"]
        frozen = Release.objects.filter(state=Release.State.FROZEN).order_by("number")
        if options["release"] is not None:
            if k is not None or columns is not None or options["extract"]:
                raise Refusal(
                    "A release never changes, so --release takes no --k, --columns or --extract."
                )
            if earlier := frozen.filter(number=options["release"]).first():
                return earlier
            raise Refusal(f"There is no release {options['release']}: {frozen.count()} exist.")

        plan = Plan(LOWEST_K if k is None else k, columns, options["extract"])
        if plan.k > HIGHEST_K:
            raise Refusal(f"--k can be at most {HIGHEST_K}.")
        try:
            return self._freeze(plan)
        except TooFew as refusal:
            latest = None if options["new"] else _stand_in(list(frozen), plan, refusal)
            if latest is None:
                raise
            self.stderr.write(
                f"Too few people are new for another release, so this is {latest} again."
            )
            return latest

    def _freeze(self, plan: Plan) -> Release:
        key = Release.objects.create(
            k=plan.k, columns=plan.columns, is_extract=plan.is_extract, state=Release.State.FREEZING
        ).id
        try:
            with tqdm(total=100, bar_format="{l_bar}{bar}", disable=None, leave=False) as bar:
                release = building.build(key, lambda percent: bar.update(percent - bar.n))
        finally:
            Release.objects.filter(id=key, number=None).delete()
        record(Action.CREATE_RELEASE, subject=key)
        assert release.facts  # noqa: S101  (narrows the type)
        self.stderr.write(f"{release} is frozen, with about {release.facts['people']:,} people.")
        if awaiting := release.facts.get("awaiting_test"):
            self.stderr.write(f"About {awaiting:,} more wait for a blood result.")
        if release.true_of_everyone:
            self.stderr.write(
                f"Left out, as true of everyone: {'; '.join(release.true_of_everyone)}."
            )
        return release
