from questionnaires.models.service_status import Approval, ClosedInstrument
from questionnaires.models.submissions import EarlierCode, Submission

__all__ = ["Approval", "ClosedInstrument", "EarlierCode", "Submission"]
