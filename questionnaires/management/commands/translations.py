from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from questionnaires.journey.extraction import template_messages
from riskportal.languages import po_files


class Command(BaseCommand):
    help = (
        "Bring the main journey's catalogues up to date, and list what is blank or wrong in them."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--check", metavar="CODE", help="only check this language's file")

    def handle(self, *args: str, check: str | None, **options: Any) -> None:
        codes = po_files.shipped_codes()
        if check and check not in codes:
            raise CommandError(f"{check!r} is not one of {', '.join(codes)}")
        if not check:
            messages = template_messages()
            po_files.TEMPLATE.write_bytes(po_files.write(messages))
            for code in codes:
                content = po_files.write(messages, code, po_files.shipped(code))
                (po_files.FOLDER / f"{code}.po").write_bytes(content)
        if not all([self._report(code) for code in ([check] if check else codes)]) and check:  # noqa: C419
            raise CommandError(f"{check}.po is not complete")

    def _report(self, code: str) -> bool:
        catalog = po_files.read((po_files.FOLDER / f"{code}.po").read_bytes())
        translations = po_files.translations_in(catalog)
        sentences = [po_files.sentence_of(each) for each in po_files.template() if each.id]
        blank = sum(each not in translations for each in sentences)
        faults = [
            f"  “{sentence.english}”: {fault}"
            for sentence, translation in translations.items()
            for fault in po_files.faults_in(sentence, translation, catalog.num_plurals)
        ]
        summary = f"{code}: {len(sentences)} sentences, {blank} blank, {len(faults)} faults"
        self.stdout.write("\n".join([summary, *faults]))
        return not blank and not faults
