from questionnaires.models.service_status import Approval, ClosedInstrument, Withdrawal
from questionnaires.models.submissions import EarlierCode, Submission

__all__ = ["Approval", "ClosedInstrument", "EarlierCode", "Submission", "Withdrawal"]
