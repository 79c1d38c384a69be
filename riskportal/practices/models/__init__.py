from riskportal.practices.models.decisions import Decision, ReviewDraft
from riskportal.practices.models.demo import Demo
from riskportal.practices.models.erasures import ErasedReview
from riskportal.practices.models.identities import Carer, Identity
from riskportal.practices.models.links import ApiToken, CheckInvitation
from riskportal.practices.models.patients import Patient, SearchTerm
from riskportal.practices.models.practices import Membership, Practice, Role
from riskportal.practices.models.records import Measurement, Note, Recall
from riskportal.practices.models.reviews import Review

__all__ = [
    "ApiToken",
    "Carer",
    "CheckInvitation",
    "Decision",
    "Demo",
    "ErasedReview",
    "Identity",
    "Measurement",
    "Membership",
    "Note",
    "Patient",
    "Practice",
    "Recall",
    "Review",
    "ReviewDraft",
    "Role",
    "SearchTerm",
]
