"""The Questionnaires on offer: today's instruments, and every version that a result has used."""

from dataclasses import dataclass

from questionnaires.catalogue import SCORED_INSTRUMENTS
from questionnaires.instrument import Instrument
from questionnaires.wording import wording_of
from riskportal.languages.catalogues import in_english
from riskportal.practices.record.http import digest
from riskportal.results.fhir.elements import Json
from riskportal.results.fhir.questionnaire import canonical_url, questionnaire, questionnaire_id
from riskportal.results.models import Wording


@dataclass(frozen=True)
class QuestionnaireVersion:
    slug: str
    version: str
    instrument: Instrument | None
    """None once it has been reworded or removed."""

    @property
    def id(self) -> str:
        return questionnaire_id(self.slug, self.version)

    @property
    def url(self) -> str:
        return canonical_url(self.slug)

    @property
    def status(self) -> str:
        return "active" if self.instrument else "retired"

    def _wording(self) -> Wording:
        key = {"instrument_slug": self.slug, "version": self.version}
        if self.instrument is None:
            return Wording.objects.get(**key)
        with in_english():
            title = str(self.instrument.title)
        questions = wording_of(self.instrument.by_key.values())
        return Wording(**key, title=title, questions=questions, added=[])

    def resource(self) -> Json:
        content = questionnaire(self._wording(), self.status)
        return content | {"meta": {"versionId": digest(content)}}


def all_versions() -> list[QuestionnaireVersion]:
    current = {(each.slug, each.version): each for each in SCORED_INSTRUMENTS}
    keys = {*current, *Wording.objects.values_list("instrument_slug", "version")}
    versions = (QuestionnaireVersion(*key, current.get(key)) for key in keys)
    return sorted(versions, key=lambda each: each.id)
