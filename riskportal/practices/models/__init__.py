from riskportal.practices.models.demo import Demo
from riskportal.practices.models.erasures import ErasedReview
from riskportal.practices.models.identities import Carer, Identity
from riskportal.practices.models.links import ApiToken, CheckInvitation
from riskportal.practices.models.practices import Membership, Practice, Role
from riskportal.practices.models.reviews import Decision, Review

__all__ = [
    "ApiToken",
    "Carer",
    "CheckInvitation",
    "Decision",
    "Demo",
    "ErasedReview",
    "Identity",
    "Membership",
    "Practice",
    "Review",
    "Role",
]
