"""Every model by its public name, in the order that results and files show them."""

from scoring.fitted.models import FITTED
from scoring.model import Model
from scoring.published import ukpds, ukpds_recalibrated
from scoring.published.ada import ADA
from scoring.published.aric import ARIC
from scoring.published.ausdrisk import AUSDRISK
from scoring.published.canrisk import CANRISK
from scoring.published.cmds import CMDS
from scoring.published.cmds_stage import CMDS_STAGE
from scoring.published.findrisc import FINDRISC
from scoring.published.framingham import FRAMINGHAM
from scoring.published.leicester import LEICESTER
from scoring.published.score2_diabetes import SCORE2_DIABETES
from scoring.published.type1_exeter import TYPE1_EXETER
from scoring.published.type1_three_factor import TYPE1_THREE_FACTOR

MODELS: dict[str, Model] = {
    model.name: model
    for model in (
        *FITTED,
        ADA,
        CANRISK,
        LEICESTER,
        AUSDRISK,
        FINDRISC,
        ARIC,
        FRAMINGHAM,
        CMDS,
        CMDS_STAGE,
        TYPE1_EXETER,
        TYPE1_THREE_FACTOR,
        SCORE2_DIABETES,
        ukpds.UKPDS_CHD,
        ukpds.UKPDS_STROKE,
        ukpds.UKPDS_FATAL_CHD,
        ukpds.UKPDS_FATAL_STROKE,
        ukpds_recalibrated.UKPDS_CHD_RECALIBRATED,
        ukpds_recalibrated.UKPDS_STROKE_RECALIBRATED,
        ukpds_recalibrated.UKPDS_FATAL_CHD_RECALIBRATED,
        ukpds_recalibrated.UKPDS_FATAL_STROKE_RECALIBRATED,
    )
}

POINT_SCORES = tuple(model for model in MODELS.values() if model.test_from is not None)
"""The screening scores that have a published line for a blood test."""
