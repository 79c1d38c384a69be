"""The lines that every guideline must draw, because the shared rules and findings read them."""

from dataclasses import dataclass
from datetime import timedelta

from scoring.cut_offs import CutOff


@dataclass(frozen=True, kw_only=True)
class CutOffs:
    """None has a default, so a guideline that lacks one fails at start and names it.

    A guideline adds lines that only its own rules read in a subclass.
    """

    stated_in: tuple[str, ...]
    """The only units that a text gives, where a measurement has one of them. Empty for all."""

    diabetes_hba1c: CutOff
    diabetes_glucose: CutOff
    raised_hba1c: CutOff
    raised_glucose: CutOff
    raised_hba1c_after_gestational: CutOff
    raised_glucose_after_gestational: CutOff
    gestational_glucose: CutOff
    very_high_hba1c: CutOff
    very_low_hba1c: CutOff

    # Each of these holds for fasting and for random glucose.
    very_low_glucose: CutOff
    low_glucose: CutOff
    very_high_glucose: CutOff
    dangerous_glucose: CutOff
    glucose_crisis: CutOff

    inconclusive_glucose: CutOff

    hba1c_target: CutOff
    hba1c_to_review: CutOff

    raised_ketones: CutOff
    high_ketones: CutOff
    very_high_ketones: CutOff

    high_systolic: CutOff
    high_diastolic: CutOff
    high_systolic_if_treated_from_80: CutOff
    systolic_in_pregnancy: CutOff
    diastolic_in_pregnancy: CutOff
    very_high_systolic: CutOff
    very_high_diastolic: CutOff
    low_systolic: CutOff
    low_diastolic: CutOff
    slow_pulse: CutOff
    fast_pulse: CutOff

    high_cholesterol: CutOff
    very_high_cholesterol: CutOff
    very_high_non_hdl: CutOff
    raised_triglycerides: CutOff
    high_triglycerides: CutOff
    very_high_triglycerides: CutOff

    reduced_egfr: CutOff
    very_low_egfr: CutOff
    kidney_failure_egfr: CutOff

    # Each of the first two holds for ALT and for AST.
    raised_alt: CutOff
    very_high_alt: CutOff
    raised_ggt: CutOff
    very_low_white_cells: CutOff
    low_white_cells: CutOff
    high_white_cells: CutOff
    very_high_white_cells: CutOff

    # Two of the background features of type 1
    type1_onset_under: int
    type1_bmi_under: int

    lower_bmi_groups: tuple[str, ...]
    """The ethnic groups in which overweight starts at a BMI of 23."""

    result_lasts: timedelta
    """How long a result can stand in for a new test."""

    def terms(self) -> dict[str, str]:
        """What `%(raised_hba1c)s` and the like stand for in a rule's text."""
        bands = {
            "raised_hba1c": self.diabetes_hba1c,
            "raised_hba1c_after_gestational": self.diabetes_hba1c,
            "raised_glucose": self.diabetes_glucose,
            "raised_glucose_after_gestational": self.diabetes_glucose,
        }
        pressures = {
            "low_pressure": (self.low_systolic, self.low_diastolic),
            "high_pressure": (self.high_systolic, self.high_diastolic),
            "pressure_in_pregnancy": (self.systolic_in_pregnancy, self.diastolic_in_pregnancy),
            "very_high_pressure": (self.very_high_systolic, self.very_high_diastolic),
        }
        lines = {name: line for name, line in vars(self).items() if isinstance(line, CutOff)}
        units = self.stated_in
        return (
            {name: line.stated(units) for name, line in lines.items()}
            | {f"{name}_number": line.number(units) for name, line in lines.items()}
            | {f"{name}_band": lines[name].up_to(end, units) for name, end in bands.items()}
            | {name: f"{top.limit}/{bottom.limit}" for name, (top, bottom) in pressures.items()}
            | {name: str(value) for name, value in vars(self).items() if isinstance(value, int)}
        )
