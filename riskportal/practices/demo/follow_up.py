"""Made-up patients with more raised blood sugar than the models expect, for a recalibration."""

from datetime import datetime, timedelta

from django.utils import timezone

from questionnaires.catalogue import DIABETES_RISK
from riskportal.practices.demo.patients import make_patient
from riskportal.practices.demo.simulate import Surgery
from riskportal.practices.demo.visits import Fate, Visit
from riskportal.practices.models import Decision, Membership, Review
from scoring.fitted.adjustment import Recalibration
from scoring.fitted.models import RAISED_BLOOD_SUGAR

_TRUTH = Recalibration(shift=1.2)
_YOUNGEST = 55


class FollowUp(Surgery):
    def visits(self, count: int) -> list[Visit]:
        found: list[Visit] = []
        while len(found) < count:
            at = timezone.now() - timedelta(days=self.chance.randint(9, 300))
            patient = make_patient(self.chance, at.date())
            facts = patient.facts_on(at.date(), self.chance)
            facts |= {"recent_test": "none", "research_consent": "yes"}
            if facts["diabetes"] == "none" and float(facts["age"]) >= _YOUNGEST:
                found.append(Visit(at, Fate.FILED, patient, DIABETES_RISK, facts, is_repeat=False))
        return found

    def _file(self, review: Review, clinician: Membership, visit: Visit, read_at: datetime) -> None:
        risk = review.result.figures[RAISED_BLOOD_SUGAR.name]["value"]
        is_raised = self.chance.random() < _TRUTH.risk(risk)
        low, high = (42, 48) if is_raised else (33, 41)
        visit.facts["hba1c_mmol_mol"] = self.chance.randint(low, high)
        action = self._add_hba1c(review, clinician, visit, read_at)
        self._decide(review, clinician, Decision(action=action, decided_at=read_at))
