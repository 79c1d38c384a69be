from questionnaires.models.service_status import (
    Approval,
    ClosedInstrument,
    SiteAdjustment,
    Withdrawal,
)
from questionnaires.models.submissions import EarlierCode, Submission

__all__ = [
    "Approval",
    "ClosedInstrument",
    "EarlierCode",
    "SiteAdjustment",
    "Submission",
    "Withdrawal",
]
