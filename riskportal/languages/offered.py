"""Each language as this site has it, and which of them the public are offered."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from uuid import UUID

from django.conf import settings
from django.utils.module_loading import import_string

from riskportal.languages import names, po_files
from riskportal.languages.catalogues import Catalogue, English
from riskportal.languages.models import TranslationCheck, UploadedCatalogue
from riskportal.languages.sentences import Sentence, Translation
from riskportal.languages.urgent import urgent_sentences
from riskportal.web.caching import CachedQuery


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    guideline: str
    upload: UploadedCatalogue | None
    fingerprints: frozenset[str]
    """Of all that has been checked."""
    is_demo: bool = False

    @property
    def name(self) -> str:
        return names.in_english(self.code)

    @property
    def own_name(self) -> str:
        return names.in_itself(self.code)

    @property
    def direction(self) -> str:
        return names.direction(self.code)

    @cached_property
    def is_shipped(self) -> bool:
        return self.code in po_files.shipped_codes()

    @property
    def is_model_translated(self) -> bool:
        return self.is_shipped or bool(self.upload and self.upload.is_model_translated)

    @cached_property
    def translations(self) -> dict[Sentence, Translation]:
        """Of the sentences that this site's guideline shows, in the order of the template."""
        known = po_files.shipped(self.code) if self.is_shipped else {}
        known = known | (self.upload.translations if self.upload else {})
        forms = names.plural_forms(self.code)
        return {
            sentence: known[sentence]
            for sentence in po_files.sentences_under(self.guideline)
            if sentence in known and not any(po_files.faults_in(sentence, known[sentence], forms))
        }

    @cached_property
    def checked(self) -> dict[Sentence, Translation]:
        return {
            sentence: texts
            for sentence, texts in self.translations.items()
            if sentence.fingerprint(texts) in self.fingerprints
        }

    @property
    def untranslated(self) -> int:
        return len(po_files.sentences_under(self.guideline)) - len(self.translations)

    @property
    def urgent_untranslated(self) -> list[Sentence]:
        missing = urgent_sentences() - set(self.translations)
        return [each for each in po_files.sentences_under(self.guideline) if each in missing]

    @property
    def unchecked(self) -> int:
        return len(self.translations) - len(self.checked)

    @property
    def shows_unchecked(self) -> bool:
        return self.is_demo and self.unchecked > 0

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.code, self.translations if self.is_demo else self.checked)


def known_codes() -> list[str]:
    uploaded = UploadedCatalogue.objects.values_list("code", flat=True)
    return sorted({*po_files.shipped_codes(), *uploaded}, key=names.in_english)


def read_language(code: str, *, is_demo: bool = False) -> Language:
    checks = TranslationCheck.objects.filter(code=code, revoked_at=None)
    return Language(
        code,
        settings.SERVICE.guideline,
        UploadedCatalogue.objects.filter(code=code).first(),
        frozenset().union(*checks.values_list("fingerprints", flat=True)),
        is_demo,
    )


@lru_cache(maxsize=1)
def _offered(
    guideline: str,
    is_demo: bool,
    checks: tuple[tuple[str, UUID], ...],
    uploads: tuple[tuple[str, datetime], ...],
) -> dict[str, Language]:
    """Read again only when one of the arguments has changed."""
    checked = {code for code, _ in checks}
    codes = [code for code in known_codes() if code in checked or is_demo]
    return {code: read_language(code, is_demo=is_demo) for code in codes}


def _read() -> dict[str, Language]:
    checks = tuple(TranslationCheck.objects.filter(revoked_at=None).values_list("code", "id"))
    is_demo = import_string(settings.IS_DEMO)()
    if not (checks or is_demo):
        return {}
    uploads = UploadedCatalogue.objects.order_by("code").values_list("code", "uploaded_at")
    return _offered(settings.SERVICE.guideline, is_demo, checks, tuple(uploads))


OFFERED: CachedQuery[dict[str, Language]] = CachedQuery(_read, {})
_ENGLISH = English()


def nearest_offered(code: str) -> str:
    """Spanish serves "es-mx", and Brazilian Portuguese serves "pt". Nothing if none is near."""
    offered, base = OFFERED.get(), code.partition("-")[0]
    near = (each for each in offered if each.partition("-")[0] == base)
    return code if code in offered else next(near, "")


def catalogue_for(code: str) -> English:
    if names.is_english(code):
        return _ENGLISH
    language = OFFERED.get().get(code)
    return language.catalogue if language else Catalogue(code, {})
