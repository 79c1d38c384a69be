"""When each measurement was taken, and where it came from."""

from enum import StrEnum

from scoring.inputs import measurements
from scoring.inputs.declaring import UNRELEASED
from scoring.kinds import Choice, Date, Number


class Source(StrEnum):
    SELF_REPORTED = "self_reported"  # its date is only roughly right
    RECORD = "record"
    LABORATORY = "laboratory"
    POINT_OF_CARE = "point_of_care"  # a finger-prick or desktop analyser, which never diagnoses
    CLINICIAN = "clinician"


BLOOD_PRESSURE_DATE = Date("blood_pressure_date", "Date of blood pressure", privacy=UNRELEASED)
PULSE_DATE = Date("pulse_date", "Date of pulse", privacy=UNRELEASED)
HBA1C_DATE = Date("hba1c_date", "Date of HbA1c", privacy=UNRELEASED)
FASTING_GLUCOSE_DATE = Date("fasting_glucose_date", "Date of fasting glucose", privacy=UNRELEASED)
RANDOM_GLUCOSE_DATE = Date("random_glucose_date", "Date of random glucose", privacy=UNRELEASED)
TOTAL_CHOLESTEROL_DATE = Date(
    "total_cholesterol_date", "Date of total cholesterol", privacy=UNRELEASED
)
HDL_DATE = Date("hdl_date", "Date of HDL cholesterol", privacy=UNRELEASED)
TRIGLYCERIDES_DATE = Date("triglycerides_date", "Date of triglycerides", privacy=UNRELEASED)
EGFR_DATE = Date("egfr_date", "Date of eGFR", privacy=UNRELEASED)
CREATININE_DATE = Date("creatinine_date", "Date of creatinine", privacy=UNRELEASED)
ALT_DATE = Date("alt_date", "Date of ALT", privacy=UNRELEASED)
AST_DATE = Date("ast_date", "Date of AST", privacy=UNRELEASED)
GGT_DATE = Date("ggt_date", "Date of GGT", privacy=UNRELEASED)
WBC_DATE = Date("wbc_date", "Date of white cell count", privacy=UNRELEASED)
KETONES_DATE = Date("ketones_date", "Date of blood ketones", privacy=UNRELEASED)

DATE_OF: dict[Number, Date] = {
    measurements.SBP: BLOOD_PRESSURE_DATE,
    measurements.DBP: BLOOD_PRESSURE_DATE,
    measurements.PULSE: PULSE_DATE,
    measurements.HBA1C: HBA1C_DATE,
    measurements.FASTING_GLUCOSE: FASTING_GLUCOSE_DATE,
    measurements.RANDOM_GLUCOSE: RANDOM_GLUCOSE_DATE,
    measurements.TOTAL_CHOLESTEROL: TOTAL_CHOLESTEROL_DATE,
    measurements.HDL: HDL_DATE,
    measurements.TRIGLYCERIDES: TRIGLYCERIDES_DATE,
    measurements.EGFR: EGFR_DATE,
    measurements.CREATININE: CREATININE_DATE,
    measurements.ALT: ALT_DATE,
    measurements.AST: AST_DATE,
    measurements.GGT: GGT_DATE,
    measurements.WBC: WBC_DATE,
    measurements.KETONES: KETONES_DATE,
}

_SOURCES = tuple(source.value for source in Source)
BLOOD_PRESSURE_SOURCE = Choice(
    "blood_pressure_source", "Source of blood pressure", _SOURCES, privacy=UNRELEASED
)
PULSE_SOURCE = Choice("pulse_source", "Source of pulse", _SOURCES, privacy=UNRELEASED)
HBA1C_SOURCE = Choice("hba1c_source", "Source of HbA1c", _SOURCES, privacy=UNRELEASED)
FASTING_GLUCOSE_SOURCE = Choice(
    "fasting_glucose_source", "Source of fasting glucose", _SOURCES, privacy=UNRELEASED
)
RANDOM_GLUCOSE_SOURCE = Choice(
    "random_glucose_source", "Source of random glucose", _SOURCES, privacy=UNRELEASED
)
TOTAL_CHOLESTEROL_SOURCE = Choice(
    "total_cholesterol_source", "Source of total cholesterol", _SOURCES, privacy=UNRELEASED
)
HDL_SOURCE = Choice("hdl_source", "Source of HDL cholesterol", _SOURCES, privacy=UNRELEASED)
TRIGLYCERIDES_SOURCE = Choice(
    "triglycerides_source", "Source of triglycerides", _SOURCES, privacy=UNRELEASED
)
EGFR_SOURCE = Choice("egfr_source", "Source of eGFR", _SOURCES, privacy=UNRELEASED)
CREATININE_SOURCE = Choice(
    "creatinine_source", "Source of creatinine", _SOURCES, privacy=UNRELEASED
)
ALT_SOURCE = Choice("alt_source", "Source of ALT", _SOURCES, privacy=UNRELEASED)
AST_SOURCE = Choice("ast_source", "Source of AST", _SOURCES, privacy=UNRELEASED)
GGT_SOURCE = Choice("ggt_source", "Source of GGT", _SOURCES, privacy=UNRELEASED)
WBC_SOURCE = Choice("wbc_source", "Source of white cell count", _SOURCES, privacy=UNRELEASED)
KETONES_SOURCE = Choice("ketones_source", "Source of blood ketones", _SOURCES, privacy=UNRELEASED)

SOURCE_OF: dict[Number, Choice] = {
    measurements.SBP: BLOOD_PRESSURE_SOURCE,
    measurements.DBP: BLOOD_PRESSURE_SOURCE,
    measurements.PULSE: PULSE_SOURCE,
    measurements.HBA1C: HBA1C_SOURCE,
    measurements.FASTING_GLUCOSE: FASTING_GLUCOSE_SOURCE,
    measurements.RANDOM_GLUCOSE: RANDOM_GLUCOSE_SOURCE,
    measurements.TOTAL_CHOLESTEROL: TOTAL_CHOLESTEROL_SOURCE,
    measurements.HDL: HDL_SOURCE,
    measurements.TRIGLYCERIDES: TRIGLYCERIDES_SOURCE,
    measurements.EGFR: EGFR_SOURCE,
    measurements.CREATININE: CREATININE_SOURCE,
    measurements.ALT: ALT_SOURCE,
    measurements.AST: AST_SOURCE,
    measurements.GGT: GGT_SOURCE,
    measurements.WBC: WBC_SOURCE,
    measurements.KETONES: KETONES_SOURCE,
}
