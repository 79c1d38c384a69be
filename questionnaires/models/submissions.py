"""One person's answers to an instrument: a draft at first, and frozen once it is submitted."""

import uuid
from collections.abc import Iterator
from datetime import timedelta
from functools import cached_property
from itertools import islice
from typing import Self

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.functions import RandomUUID
from django.db import models, transaction
from django.db.models import Exists, OuterRef, Q
from django.db.models.expressions import CombinedExpression
from django.db.models.functions import Cast, Coalesce
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from questionnaires import return_codes
from questionnaires.answers import Answer, Answers, was_given
from questionnaires.bank.about import RESEARCH_CONSENT
from questionnaires.catalogue import INSTRUMENTS
from questionnaires.flow import Path, replay, turned_away
from questionnaires.instrument import Instrument
from questionnaires.pages import questions_on
from scoring import inputs

IDLE_LIMIT = timedelta(hours=2)
"""A browser left this long needs the return code, in case the computer is shared."""

SIGNS_STAY_FRESH = timedelta(hours=12)
"""How someone feels holds for this long, in a draft or their next check."""

MOST_SUBMISSIONS_CARRIED = 20
"""Answers are carried from this many checks. Each costs a query, and anyone can make a long run."""

CONSENT = inputs.RESEARCH_CONSENT.name
FLEETING = {
    item.name
    for instrument in INSTRUMENTS.values()
    for question in instrument.sequence
    if question.fleeting
    for item in question.inputs
}


def _merged_with(answers: Answers) -> CombinedExpression:
    return CombinedExpression(models.F("answers"), "||", models.Value(answers, models.JSONField()))


def _with_consent(answer: Answer) -> CombinedExpression:
    """The revision records which wording was shown, and so what a yes covers."""
    return _merged_with({CONSENT: answer | Answer(revision=RESEARCH_CONSENT.revision)})


class SubmissionQuerySet(models.QuerySet["Submission"]):
    def open_to(self, holder: str) -> Self:
        return self.filter(holder=holder, active_at__gt=timezone.now() - IDLE_LIMIT)

    def drafts(self) -> Self:
        return self.filter(submitted_at=None)

    def forget_stale_signs(self) -> None:
        """Call it as drafts are reopened, so that no warning sign of another day counts today."""
        names = Cast(models.Value(sorted(FLEETING)), ArrayField(models.TextField()))
        self.drafts().filter(started_at__lt=timezone.now() - SIGNS_STAY_FRESH).update(
            answers=CombinedExpression(models.F("answers"), "-", names, models.JSONField())
        )

    def with_a_code(self) -> Self:
        """Those that a return code opens: neither a correction, nor one kept after an erasure."""
        return self.exclude(code_hash="")

    def newest_first(self) -> Self:
        return self.order_by(Coalesce("submitted_at", "started_at").desc())

    def newest_for_code(self, typed: str) -> "Submission | None":
        """The newest work of the person whom this code stands for."""
        code_hash = return_codes.code_hash(typed)
        people = self.filter(code_hash=code_hash).values("person")
        earlier = EarlierCode.objects.filter(code_hash=code_hash).values("person")
        return self.filter(person__in=people.union(earlier)).with_a_code().newest_first().first()

    def close_to_codes(self) -> None:
        """No browser or code opens these again. A code still opens its person's other work."""
        self.update(holder="", code_hash="")

    def withdraw_from_research(self) -> None:
        """The answer changes too, so that no later check carries the old one forward."""
        self.filter(answers__has_key=CONSENT).update(
            answers=_with_consent(Answer(value="no")), for_research=False, for_extracts=False
        )

    def start(
        self,
        instrument: Instrument,
        holder: str,
        answers: Answers | None = None,
        *,
        follows: "Submission | None" = None,
        thorough: bool = False,
        extra: str = "",
        invited_by: uuid.UUID | None = None,
        by_clinician: bool = False,
    ) -> "Submission":
        seed = follows.code_seed if follows else uuid.uuid4()
        return self.create(
            instrument_slug=instrument.slug,
            holder=holder,
            code_seed=seed,
            code_hash="" if by_clinician else return_codes.code_hash(return_codes.code_for(seed)),
            answers=answers or {},
            follows=follows,
            person=follows.person if follows else uuid.uuid4(),
            invited_by=follows.invited_by if follows else invited_by,
            thorough=thorough,
            extra=extra,
            by_clinician=by_clinician,
            kept_for=follows.kept_for if follows and by_clinician else None,
        )


class Submission(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    instrument_slug = models.SlugField(db_index=False)
    answers = models.JSONField(default=dict)
    thorough = models.BooleanField(default=False, help_text="Ask every question that could help.")
    extra = models.SlugField(
        db_index=False, blank=True, db_default="", help_text="The instrument's extra pages to ask."
    )
    follows = models.ForeignKey(
        "self", null=True, on_delete=models.SET_NULL, related_name="followers"
    )
    person = models.UUIDField(
        default=uuid.uuid4, db_index=True, help_text="Shared by checks that follow each other."
    )
    invited_by = models.UUIDField(null=True, help_text="The practice whose link started it.")
    kept_for = models.UUIDField(null=True, help_text="The practice's review that holds it.")
    for_research = models.BooleanField(default=False)
    for_extracts = models.BooleanField(
        default=False, db_default=False, help_text="Also for research that is not anonymous."
    )
    by_clinician = models.BooleanField(default=False, help_text="A correction, and not a visit.")
    holder = models.CharField(
        max_length=64, blank=True, help_text="Hash of the cookie of the browser that has it open."
    )
    code_seed = models.UUIDField(
        db_default=RandomUUID(), help_text="With the secret key, it gives the person's return code."
    )
    code_hash = models.CharField(
        max_length=64, blank=True, help_text="Hash of that code. Blank if no code opens this."
    )
    started_at = models.DateTimeField(default=timezone.now)
    active_at = models.DateTimeField(default=timezone.now)
    submitted_at = models.DateTimeField(null=True)

    objects = SubmissionQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["holder"], name="submission_holder"),
            models.Index(fields=["kept_for"], name="kept", condition=Q(kept_for__isnull=False)),
            models.Index(fields=["code_hash"], name="submission_code_hash"),
        ]

    def __str__(self) -> str:
        return f"{self.instrument_slug} {self.id}"

    def get_absolute_url(self) -> str:
        if not (self.answers or self.submitted_at or self.is_retired):  # saves a redirect
            return self.url("questionnaires:question", self.instrument.sequence[0].key)
        return self.url("questionnaires:resume")

    def url(self, name: str, *more: str) -> str:
        return reverse(name, args=(self.instrument_slug, self.id, *more))

    @property
    def is_retired(self) -> bool:
        """Its instrument is no longer in the catalogue, so `instrument` and `path` would fail."""
        return self.instrument_slug not in INSTRUMENTS

    @property
    def title(self) -> str:
        return gettext("An earlier check") if self.is_retired else str(self.instrument.title)

    @property
    def instrument(self) -> Instrument:
        return INSTRUMENTS[self.instrument_slug]

    @cached_property
    def return_code(self) -> str:
        return return_codes.code_for(self.code_seed)

    @property
    def has_a_code(self) -> bool:
        """False once the person has deleted their data, and so cannot come back for a reply."""
        return bool(self.code_hash)

    def persons_work(self) -> SubmissionQuerySet:
        """All that this one's return code opens, itself included."""
        return Submission.objects.filter(person=self.person).with_a_code()

    def other_results(self) -> SubmissionQuerySet:
        if not (self.follows_id or self.submitted_at):  # saves a first check's pages a query
            return Submission.objects.none()
        others = self.persons_work().exclude(id=self.id).exclude(submitted_at=None)
        return others.newest_first().defer("answers")

    def keep_code_working(self) -> None:
        """A new secret key gives a person a new code. Both it and the one noted must work."""
        shown = return_codes.code_hash(self.return_code)
        if shown != self.code_hash:
            with transaction.atomic():
                EarlierCode.objects.get_or_create(code_hash=self.code_hash, person=self.person)
                self.persons_work().filter(code_hash=self.code_hash).update(code_hash=shown)
            self.code_hash = shown

    def path(self) -> Path:
        return replay(self.instrument, self.answers, thorough=self.thorough, extra=self.extra)

    def save_answers(self, answers: Answers) -> None:
        """Merge in the database, so that two tabs never undo each other's answers."""
        Submission.objects.drafts().filter(id=self.id).update(
            answers=_merged_with(answers), active_at=timezone.now()
        )
        self.answers |= answers

    def hand_to(self, holder: str) -> Self:
        """Open the person's work in one browser, and so close it in any other."""
        self.persons_work().update(holder=holder)
        self.persons_work().exclude(submitted_at=None).update(active_at=timezone.now())
        self.holder = holder
        self.active_at = timezone.now()
        self.save(update_fields=["holder", "active_at"])
        Submission.objects.filter(id=self.id).forget_stale_signs()
        self.refresh_from_db(fields=["answers"])
        return self

    def freeze(self, path: Path) -> None:
        """Keep the answers in force and delete the rest."""
        self.answers = path.frozen_answers()
        self.submitted_at = self.active_at = timezone.now()
        # People agree to research on their own answers, and not on what a clinician adds.
        self.for_research = path.record.get(CONSENT) == "yes" and not self.by_clinician
        self.for_extracts = self.for_research and "for_extracts" in self.answers[CONSENT]
        self.save(
            update_fields=["answers", "submitted_at", "active_at", "for_research", "for_extracts"]
        )
        if path.record.get(CONSENT) == "no" and self.follows_id and not self.by_clinician:
            Submission.objects.filter(
                person=self.person, for_research=True
            ).withdraw_from_research()

    @transaction.atomic
    def answer_on_research(self, *, agrees: bool, to_extracts: bool = False) -> None:
        """A yes covers this result and the person's later ones. A no covers them all."""
        this = Submission.objects.filter(id=self.id)
        theirs = Submission.objects.filter(person=self.person)
        if not agrees:
            this.update(answers=_with_consent(Answer(value="no")))
            theirs.withdraw_from_research()
            return
        if not to_extracts and theirs.filter(for_extracts=True).exists():
            theirs.withdraw_from_research()  # a narrower yes replaces a wider one
        yes = Answer(value="yes", for_extracts=True) if to_extracts else Answer(value="yes")
        this.filter(by_clinician=False).update(
            answers=_with_consent(yes), for_research=True, for_extracts=to_extracts
        )

    def follow_with(
        self, instrument: Instrument, *, thorough: bool = False, extra: str = ""
    ) -> "Submission":
        """Start another check for the same person, with what they have told us already."""
        known: dict[str, Answer] = {}
        for earlier in islice(self._latest_first(), MOST_SUBMISSIONS_CARRIED):
            known = earlier.answers_to_carry() | known
        # Someone who had no result to give before may have come back with it.
        extra_pages = instrument.extra_pages(extra)
        asked_again = {item for question in questions_on(extra_pages) for item in question.inputs}
        if instrument.slug != self.instrument_slug:
            asked_again.update(inputs.DATE_OF)
        answers = {
            item.name: known[item.name] | Answer(carried=True)
            for item in instrument.inputs
            if item.name in known and ("value" in known[item.name] or item not in asked_again)
        }
        return Submission.objects.start(
            instrument,
            self.holder,
            answers,
            follows=self,
            thorough=thorough,
            extra=extra if extra_pages else "",
        )

    def may_lead_to(self, instrument: Instrument) -> bool:
        """False for the check that led here, and for one that would turn this person away."""
        slugs = (each.instrument_slug for each in self._latest_first())
        came_from = (
            s for s in islice(slugs, MOST_SUBMISSIONS_CARRIED) if s != self.instrument_slug
        )
        diabetes = self.answers.get(inputs.DIABETES.name, {}).get("value")
        return next(came_from, None) != instrument.slug and not turned_away(
            instrument, {inputs.DIABETES.name: diabetes}
        )

    def has_answers_to_confirm(self, path: Path) -> bool:
        """Whether it rests on answers from elsewhere, which the person has not just seen."""
        if self.thorough or self.extra or not any(step.carried for step in path.answered):
            return False
        earlier = self.follows
        return earlier is None or earlier.is_retired or not earlier.instrument.leads_to

    def _latest_first(self) -> Iterator["Submission"]:
        earlier: Submission | None = self
        while earlier is not None:
            yield earlier
            earlier = earlier.follows

    def answers_to_carry(self) -> dict[str, Answer]:
        answers = self.answers if self.submitted_at or self.is_retired else self.path().answers
        given = {name: answer for name, answer in answers.items() if was_given(answer)}
        stale = timezone.now() - self.started_at > SIGNS_STAY_FRESH
        return {
            name: answer
            for name, answer in given.items()
            if not (name in FLEETING and (stale or answer.get("carried")))
        }


class EarlierCode(models.Model):
    """A return code that is no longer the one shown to its person, and still opens their work."""

    code_hash = models.CharField(max_length=64, primary_key=True)
    person = models.UUIDField(db_index=True)

    def __str__(self) -> str:
        return f"Earlier code of {self.person}"

    @classmethod
    def delete_unused(cls) -> None:
        work = Submission.objects.filter(person=OuterRef("person")).with_a_code()
        cls.objects.filter(~Exists(work)).delete()
