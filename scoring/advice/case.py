"""What any guideline's rules may ask about people, each worked out once for everyone."""

from collections.abc import Mapping
from functools import cached_property, reduce

import numpy as np

from scoring import inputs, populations, recency
from scoring.advice.cut_offs import CutOffs
from scoring.advice.pathway import Pathway, Purpose
from scoring.cut_offs import CutOff
from scoring.fitted.models import UNDIAGNOSED_DIABETES
from scoring.kinds import Date, Floats, Mask, Number
from scoring.model import Estimate, Model
from scoring.people import People
from scoring.published.at_diagnosis import bmi_at_diagnosis
from scoring.published.egfr import egfr

_SUGAR_TESTS = (inputs.HBA1C, inputs.FASTING_GLUCOSE)


class Case:
    """People on one pathway. A mask is true only on an answer: unknown is never a yes."""

    def __init__(
        self,
        people: People,
        pathway: Pathway,
        cut_offs: CutOffs,
        estimates: Mapping[str, Estimate] | None = None,
        *,
        month_first: bool = False,
    ) -> None:
        self.month_first = month_first  # for the dates in findings
        self.people = people
        self.pathway = pathway
        self.purpose = pathway.purpose
        self.cut_offs = cut_offs
        self.nobody: Mask = np.zeros(len(people), dtype=bool)
        self._estimates = dict(estimates or {})
        self._cautious: dict[Model, Estimate] = {}

    def is_for(self, *purposes: Purpose) -> Mask:
        return np.full(len(self.people), self.purpose in purposes)

    # Models

    def estimate(self, model: Model) -> Estimate:
        """Computed only if a rule asks for it and nobody supplied it."""
        if model.name not in self._estimates:
            self._estimates[model.name] = model.score(self.people)
        return self._estimates[model.name]

    def cautious(self, model: Model) -> Estimate:
        """The estimate that advice rests on: where sex is withheld, the higher of the two."""
        if not model.for_patients:
            raise ValueError(f"{model.name} is provisional or for clinicians, so it cannot advise")
        if model not in self._cautious:
            estimate = self.estimate(model)
            figures = np.array([estimate.value, estimate.low, estimate.high])
            for as_sex in map(model.score, [] if estimate.is_withdrawn else self._as_each_sex):
                figures[:, self._sex_withheld] = np.fmax(
                    figures[:, self._sex_withheld], [as_sex.value, as_sex.low, as_sex.high]
                )
            self._cautious[model] = Estimate(figures[0], figures[1], figures[2])
        return self._cautious[model]

    @cached_property
    def _sex_withheld(self) -> Mask:
        return ~self.people.known(inputs.SEX)

    @cached_property
    def _as_each_sex(self) -> list[People]:
        if not self._sex_withheld.any():
            return []
        people = self.people.take(self._sex_withheld)
        return [people.replace({inputs.SEX: inputs.SEX.position(sex)}) for sex in inputs.SEX.codes]

    # Who they are

    @cached_property
    def child(self) -> Mask:
        return populations.CHILD.applies(self.people)

    @cached_property
    def pregnant(self) -> Mask:
        return populations.PREGNANT.applies(self.people)

    @cached_property
    def type1(self) -> Mask:
        return self.people.among(inputs.DIABETES, "type1")

    @cached_property
    def type2(self) -> Mask:
        """A file with an age at diagnosis and no type is read as the heart models read it."""
        people = self.people
        implied = ~people.known(inputs.DIABETES) & people.known(inputs.AGE_AT_DIAGNOSIS)
        return people.among(inputs.DIABETES, "type2") | implied

    @cached_property
    def unsure(self) -> Mask:
        return self.people.among(inputs.DIABETES, "unsure")

    @cached_property
    def diagnosed(self) -> Mask:
        """Someone who is unsure counts only if it is the type that they are unsure of."""
        of_type = self.people.yes(inputs.NEWLY_DIAGNOSED) | (self.purpose is Purpose.DIABETES_TYPE)
        return self.type1 | self.type2 | (self.unsure & of_type)

    @cached_property
    def screened(self) -> Mask:
        """Adults who are not pregnant and have no diagnosis."""
        return ~(self.child | self.pregnant | self.type1 | self.type2 | self.unsure)

    @cached_property
    def adult_type2(self) -> Mask:
        return self.type2 & ~self.child & ~self.pregnant

    @cached_property
    def newly_diagnosed(self) -> Mask:
        people = self.people
        # Ages are whole years, so a diagnosis last month can be a year of age ago.
        by_ages = people[inputs.AGE] - people[inputs.AGE_AT_DIAGNOSIS] <= 1
        unasked = ~people.known(inputs.NEWLY_DIAGNOSED)
        return self.diagnosed & (people.yes(inputs.NEWLY_DIAGNOSED) | (unasked & by_ages))

    # Symptoms

    @cached_property
    def thirst_or_urination(self) -> Mask:
        return self.people.yes(inputs.THIRST, inputs.FREQUENT_URINATION)

    @cached_property
    def losing_weight(self) -> Mask:
        return self.people.yes(inputs.UNPLANNED_WEIGHT_LOSS)

    @cached_property
    def symptoms(self) -> Mask:
        """Tiredness is too common to count alone."""
        others = self.people.yes(inputs.THRUSH, inputs.SLOW_HEALING, inputs.BLURRED_VISION)
        return self.thirst_or_urination | self.losing_weight | others

    # When and where a measurement was taken. An undated one is neither recent nor old.

    def recent(self, item: Number) -> Mask:
        return recency.recent(self.people, item, self.cut_offs.result_lasts)

    def old(self, item: Number) -> Mask:
        return recency.old(self.people, item, self.cut_offs.result_lasts)

    @cached_property
    def without_undated(self) -> "Case":
        """With only the measurements known to be recent."""
        people, model = self.people, UNDIAGNOSED_DIABETES
        doubted = {
            item: people.known(item) & ~self.recent(item)
            for item in inputs.DATE_OF
            if item in model.uses
        }
        if not np.any(list(doubted.values())) or self.estimate(model).is_withdrawn:
            return self
        return Case(recency.hiding(people, doubted), self.pathway, self.cut_offs)

    def point_of_care(self, item: Number) -> Mask:
        return self.people.among(inputs.SOURCE_OF[item], inputs.Source.POINT_OF_CARE)

    # Blood sugar results

    def glucose_reaches(self, line: CutOff) -> Mask:
        fasting, random = (line.on(test).reached(self.people) for test in inputs.GLUCOSE_TESTS)
        return fasting | random

    def glucose_under(self, line: CutOff) -> Mask:
        fasting, random = (line.on(test).under(self.people) for test in inputs.GLUCOSE_TESTS)
        return fasting | random

    @cached_property
    def low_glucose(self) -> Mask:
        return self.glucose_under(self.cut_offs.low_glucose)

    @cached_property
    def new_diabetes_range(self) -> Mask:
        """A result in the diabetes range, given or remembered, in someone with no diagnosis."""
        people, lines = self.people, self.cut_offs
        measured = lines.diabetes_hba1c.reached(people) | lines.diabetes_glucose.reached(people)
        measured |= self.glucose_reaches(lines.very_high_glucose)
        return (measured | people.among(inputs.RECENT_TEST, "diabetes_range")) & ~self.diagnosed

    @cached_property
    def very_high_hba1c(self) -> Mask:
        return self.cut_offs.very_high_hba1c.reached(self.people)

    @cached_property
    def after_gestational(self) -> Mask:
        return self.people.yes(inputs.GESTATIONAL_DIABETES)

    @cached_property
    def raised_hba1c(self) -> Mask:
        """At or over the high-risk line, which may differ after gestational diabetes."""
        return np.where(
            self.after_gestational,
            self.cut_offs.raised_hba1c_after_gestational.reached(self.people),
            self.cut_offs.raised_hba1c.reached(self.people),
        )

    @cached_property
    def raised_glucose(self) -> Mask:
        return np.where(
            self.after_gestational,
            self.cut_offs.raised_glucose_after_gestational.reached(self.people),
            self.cut_offs.raised_glucose.reached(self.people),
        )

    @cached_property
    def measured_raised(self) -> Mask:
        return self.raised_hba1c | self.raised_glucose

    @cached_property
    def remembered_raised(self) -> Mask:
        return self.people.among(inputs.RECENT_TEST, "raised")

    @cached_property
    def hba1c_unreliable(self) -> Mask:
        """An HbA1c was given in a situation where it cannot rule diabetes out."""
        people = self.people
        rapid = self.thirst_or_urination & people.yes(inputs.RAPID_ONSET)
        suspected_type1 = self.thirst_or_urination & self.losing_weight
        doubted = people.yes(*inputs.HBA1C_CAVEATS) | self.child | self.pregnant
        doubted |= self.cut_offs.very_low_hba1c.under(people)
        doubted |= self.egfr < self.cut_offs.very_low_egfr.limit
        return people.known(inputs.HBA1C) & ~self.diagnosed & (doubted | rapid | suspected_type1)

    @cached_property
    def raised_now(self) -> Mask:
        """A raised result that is not known to be old."""
        hba1c = self.raised_hba1c & ~self.old(inputs.HBA1C)
        return hba1c | (self.raised_glucose & ~self.old(inputs.FASTING_GLUCOSE))

    @cached_property
    def in_high_risk_band(self) -> Mask:
        """A raised result that needs no repeat: current, reliable and not point of care."""
        hba1c, glucose = (~self.old(test) & ~self.point_of_care(test) for test in _SUGAR_TESTS)
        raised = (hba1c & self.raised_hba1c & ~self.hba1c_unreliable) | (
            glucose & self.raised_glucose
        )
        return self.screened & raised & ~self.new_diabetes_range

    @cached_property
    def _reliable_tests(self) -> dict[Date, Mask]:
        """Whose test of each kind is recent and can be relied on, by the input that dates it."""
        people = self.people
        remembered = people.among(inputs.RECENT_TEST, "normal", "raised", "diabetes_range")
        remembered &= ~(
            people.days_since(inputs.RECENT_TEST_DATE) > self.cut_offs.result_lasts.days
        )
        # Someone who came to have results explained needs the number itself.
        remembered &= ~self.is_for(Purpose.BLOOD_RESULTS)
        return {
            inputs.HBA1C_DATE: self.recent(inputs.HBA1C) & ~self.hba1c_unreliable,
            inputs.FASTING_GLUCOSE_DATE: self.recent(inputs.FASTING_GLUCOSE),
            inputs.RECENT_TEST_DATE: remembered & ~self.hba1c_unreliable,
        }

    @cached_property
    def tested(self) -> Mask:
        """There is a recent blood sugar result that can be relied on."""
        return reduce(np.logical_or, self._reliable_tests.values())

    @cached_property
    def tested_on(self) -> Floats:
        """The day of the newest such result, or NaN if that is not known."""
        tests = self._reliable_tests.items()
        return reduce(
            np.fmax, (np.where(counts, self.people[day], np.nan) for day, counts in tests)
        )

    @cached_property
    def untested(self) -> Mask:
        return self.screened & ~self.tested

    @cached_property
    def inconclusive_glucose(self) -> Mask:
        """A random glucose that could be diabetes, which no test at the time or since settles."""
        people = self.people
        since = people[inputs.RANDOM_GLUCOSE_DATE] > self.tested_on
        raised = self.cut_offs.inconclusive_glucose.reached(people)
        return self.screened & raised & (~self.tested | since)

    @cached_property
    def outranks_figures(self) -> Mask:
        """A result says more than the risk models can, since they do not read it."""
        unread = self.raised_hba1c | self.remembered_raised | self.low_glucose
        if self.purpose is Purpose.BLOOD_RESULTS:  # whose models read fasting glucose only
            return self.screened & (unread | self.inconclusive_glucose)
        return self.screened & (unread | self.raised_glucose)

    @cached_property
    def figures_out_of_date(self) -> Mask:
        """The figures would rest on a fasting glucose that is old or undated."""
        test = inputs.FASTING_GLUCOSE
        doubted = self.people.known(test) & ~self.recent(test)
        return self.screened & doubted & self.is_for(Purpose.BLOOD_RESULTS)

    # Other findings

    @cached_property
    def egfr(self) -> Floats:
        """With no age, a creatinine is read as the youngest adult's: the truth is no higher."""
        people = self.people
        if people.has_column(inputs.CREATININE):
            ages = np.nan_to_num(people[inputs.AGE], nan=populations.ADULT_FROM)
            people = people.replace({inputs.AGE: ages})
        return egfr(people)

    @cached_property
    def onset_age(self) -> Floats:
        return np.fmin(self.people[inputs.AGE_AT_DIAGNOSIS], self.people[inputs.AGE])

    @cached_property
    def type1_features(self) -> Floats:
        """How many of type 1's three background features there are. None counts alone."""
        lean = bmi_at_diagnosis(self.people).values < self.cut_offs.type1_bmi_under
        autoimmune = self.people.yes(inputs.AUTOIMMUNE_DISEASE)
        young = self.onset_age < self.cut_offs.type1_onset_under
        count: Floats = young.astype(float) + lean + autoimmune
        return count
