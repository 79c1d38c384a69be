"""Personal links: giving them, and opening one with a date of birth."""

import hashlib
import secrets
from collections.abc import Iterable
from datetime import date, timedelta

from django.db.models import F, QuerySet
from django.urls import reverse
from django.utils import timezone

from questionnaires import return_codes
from questionnaires.answers import Answer
from questionnaires.catalogue import DIABETES_RISK
from questionnaires.models import Submission
from riskportal.accounts import encryption
from riskportal.practices.campaigns import grouping, records
from riskportal.practices.campaigns.models import MOST_WRONG_DATES, Finding, Participant
from riskportal.results.models import Result
from scoring import inputs

LASTS = timedelta(days=60)
"""From when the link was last downloaded or printed."""
LENGTH = 16
FIELDS = ("link_hash", "link_encrypted", "link_expires_at", "wrong_dates", "person")
_ALPHABET = return_codes.ALPHABET.lower()


def _hash(secret: str) -> str:
    """It has no key, so that links outlive a change of secret key. 80 bits cannot be guessed."""
    return hashlib.sha256(secret.encode()).hexdigest()


def _make_secret(participant: Participant) -> None:
    secret = "".join(_ALPHABET[n % 32] for n in secrets.token_bytes(LENGTH))
    participant.link_hash = _hash(secret)
    participant.link_encrypted = encryption.encrypt(secret.encode(), participant.id)


def secret_of(participant: Participant) -> str:
    """One that was encrypted under a lost secret key cannot be sent again, so it is replaced."""
    while participant.link_hash:
        if secret := encryption.decrypt(participant.link_encrypted, participant.id):
            return secret.decode()
        unchanged = Participant.objects.filter(id=participant.id, link_hash=participant.link_hash)
        _make_secret(participant)
        unchanged.update(link_hash=participant.link_hash, link_encrypted=participant.link_encrypted)
        participant.refresh_from_db(fields=FIELDS)
    return ""


def rekey(old_key: str) -> int:
    """Encrypt under the site's secret key those that the old one opens, and count them."""
    moved = 0
    given = Participant.objects.exclude(link_hash="")
    for key, encrypted in given.values_list("id", "link_encrypted"):
        if secret := encryption.decrypt(encrypted, key, old_key):
            unchanged = given.filter(id=key, link_encrypted=encrypted)
            moved += unchanged.update(link_encrypted=encryption.encrypt(secret, key))
    return moved


def give(participant: Participant) -> None:
    """Any earlier link stops working."""
    revoke(participant)
    _make_secret(participant)
    participant.link_expires_at = timezone.now() + LASTS


def revoke(participant: Participant) -> None:
    """The wrong person may have opened it, so nothing that it started can arrive matched."""
    participant.link_hash = participant.link_encrypted = ""
    participant.link_expires_at = None
    participant.wrong_dates, participant.person = 0, None


def usable(participants: QuerySet[Participant]) -> QuerySet[Participant]:
    """Neither revoked nor locked."""
    return participants.exclude(link_hash="").filter(wrong_dates__lt=MOST_WRONG_DATES)


def renew(participants: QuerySet[Participant]) -> None:
    due = participants.filter(link_expires_at__lt=timezone.now() + LASTS - timedelta(days=1))
    due.update(link_expires_at=timezone.now() + LASTS)


def addresses(site: str, participants: Iterable[Participant]) -> list[str]:
    start = site + reverse("practices:personal_link", args=["-"]).removesuffix("-/")
    return [f"{start}{secret_of(each)}/" for each in participants]


def find(secret: str) -> Participant | None:
    """A link that is typed from a letter may have capitals and look-alikes."""
    typed = return_codes.normalised(secret).lower()
    working = usable(
        Participant.objects.filter(link_hash=_hash(typed), link_expires_at__gt=timezone.now())
    )
    return working.select_related("patient__practice").first()


def is_their_birthday(participant: Participant, given: date) -> bool:
    """Each try is counted before it is judged, so that tries sent together are all counted."""
    theirs = usable(Participant.objects.filter(id=participant.id))
    if not theirs.update(wrong_dates=F("wrong_dates") + 1):
        return False
    is_right = given == participant.patient.date_of_birth
    if is_right:
        Participant.objects.filter(id=participant.id, wrong_dates__gt=0).update(
            wrong_dates=F("wrong_dates") - 1
        )
    return is_right


def _answers_to_confirm(participant: Participant) -> dict[str, Answer]:
    record = records.lasting(participant.record)
    record.pop(inputs.PREGNANT.name, None)
    record.pop(inputs.RESEARCH_CONSENT.name, None)
    # The check takes no blood results, but must know that one was raised.
    results = {name: value for name, value in record.items() if name in records.SUGAR_COLUMNS}
    if grouping.findings([results]) != [Finding.NOT_RAISED]:
        record[inputs.HIGH_GLUCOSE_EVER.name] = "yes"
    asked = [item for item in DIABETES_RISK.inputs if item not in inputs.DATE_OF]
    answers = records.answers_from(record, asked)
    return {name: answer | Answer(carried=True) for name, answer in answers.items()}


def open_check(participant: Participant, holder: str) -> Submission:
    """Their newest work, or else a new check with what the record holds. Needs a transaction."""
    theirs = Participant.objects.select_for_update(no_key=True).get(id=participant.id)
    opened = Submission.objects.with_a_code().newest_first()
    if theirs.person and (work := opened.filter(person=theirs.person).first()):
        return work.hand_to(holder)
    submission = Submission.objects.start(
        DIABETES_RISK,
        holder,
        _answers_to_confirm(theirs),
        invited_by=participant.patient.practice_id,
    )
    Participant.objects.filter(id=theirs.id).update(person=submission.person)
    return submission


def invited_as(result: Result) -> Participant | None:
    """Whose link started this result, unless its age shows that it is about someone else."""
    theirs = Participant.objects.filter(person=result.submission.person)
    participant = theirs.select_related("patient__practice").first()
    if participant is None:
        return None
    age = float(records.with_age(participant.record)["age"] or 0)
    return participant if abs(result.inputs.get("age", age) - age) <= 1 else None
