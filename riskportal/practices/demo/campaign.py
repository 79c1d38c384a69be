"""A made-up practice list, and a campaign on it that is half way through."""

import csv
import io
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import count, repeat
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone

from questionnaires.questions.unit_options import in_usual_unit
from riskportal.practices import filing
from riskportal.practices.campaigns import actions, links, loading, progress, reviews, selections
from riskportal.practices.campaigns.models import Campaign, Participant
from riskportal.practices.campaigns.rows import Row, columns_of, read_rows
from riskportal.practices.demo import names, staff
from riskportal.practices.demo.answering import go_through
from riskportal.practices.demo.patients import Facts, make_patient
from riskportal.practices.models import Decision, Membership, Practice
from riskportal.results.submitting import submit
from riskportal.web.site import current_site
from scoring import inputs
from scoring.batch import open_table
from scoring.batch.options import ReadOptions

Line = dict[str, Any]


def _identifier_cells() -> Iterator[Line]:
    kind = current_site().identifier
    if not kind.is_asked:
        return repeat({})
    return ({kind.name: number} for number in map(names.identifier, count()) if number)


def _hba1c(mmol_mol: float | None) -> Line:
    value, box = in_usual_unit(inputs.HBA1C, mmol_mol or 0, inputs.HBA1C.units[0])
    return {f"HbA1c ({box.symbol})": f"{round(value, 1):g}" if mmol_mol else ""}


def make_list(chance: Random, size: int, today: date) -> Iterator[tuple[Line, Facts]]:
    """Each patient's line, with the gaps of a real record, and all that is true of them."""
    for serial, numbered in zip(range(size), _identifier_cells(), strict=False):
        patient = make_patient(chance, today)
        details, facts = patient.details, patient.facts_on(today, chance)
        is_weighed, is_tested = chance.random() < 0.88, chance.random() < 0.25
        tested_on = today - timedelta(days=chance.randint(30, 700))
        line = {
            **numbered,
            "Record number": 10_001 + serial,
            "First name": details.given_name,
            "Surname": details.family_name,
            "Date of birth": details.date_of_birth,
            "Mobile": details.phone,
            "Address": f"{chance.randint(1, 140)} Mill Lane, Exampleton",
            "Postcode": details.postcode,
            "Sex": facts["sex"],
            "Ethnicity": facts["ethnicity"] if chance.random() < 0.8 else "",
            "Height (cm)": facts["height_cm"] if is_weighed else "",
            "Weight (kg)": facts["weight_kg"] if is_weighed else "",
            "Diabetes": facts["diabetes"],
            "high_blood_pressure": facts["high_blood_pressure"],
            **_hba1c(float(facts["hba1c_mmol_mol"]) if is_tested else None),
            "HbA1c date": tested_on if is_tested else "",
        }
        yield line, facts


def as_csv(lines: Iterable[Line]) -> bytes:
    text, rows = io.StringIO(), list(lines)
    writer = csv.DictWriter(text, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()


def _read(lines: Iterable[Line]) -> tuple[list[Row], set[str]]:
    options = ReadOptions(identifier_titles=current_site().identifier.column_titles)
    table = open_table(io.BytesIO(as_csv(lines)), "list.csv", options)
    return read_rows(table), columns_of(table)


@transaction.atomic
def _answer(participant: Participant, facts: Facts, clinician: Membership) -> None:
    draft = links.open_check(participant, holder="")
    draft.save_answers(go_through(draft.instrument, facts).answers)
    if result := submit(draft):
        review = reviews.send_as_invited(result, participant)
        if review.suggestion:
            filing.decide(review.id, review.version, clinician, Decision(action=review.suggestion))


def _share(campaign: Campaign, view: str, share: float, chance: Random) -> list[Participant]:
    progress.catch_up(campaign)
    everyone = list(selections.selected(campaign, view).order_by("record_number"))
    return chance.sample(everyone, round(share * len(everyone)))


def play(practice: Practice, chance: Random, size: int) -> None:
    today, clinician = timezone.localdate(), staff.clinicians(practice)[0]
    listed = list(make_list(chance, size, today))
    facts = {str(line["Record number"]): each for line, each in listed}
    campaign = practice.campaigns.create(name=f"Case finding {today.year}")
    loading.load_list(campaign, clinician, *_read(line for line, _ in listed))
    actions.invite(campaign, clinician, size // 5, invited_before=0)
    for each in _share(campaign, "not_answered", 0.45, chance):
        _answer(each, facts[each.record_number], clinician)
    declining = _share(campaign, "not_answered", 0.1, chance)
    actions.mark(campaign, clinician, [each.id for each in declining], "declined")
    if tested := _share(campaign, "not_tested", 0.6, chance):
        results = (
            {
                "Record number": each.record_number,
                **_hba1c(round(chance.triangular(34, 53, 41))),
                "HbA1c date": today,
            }
            for each in tested
        )
        loading.load_results(campaign, clinician, _read(results)[0])
    reviews.bring_to_inbox(campaign)
    agreeing = _share(campaign, "eligible", 0.5, chance)
    actions.refer(campaign, clinician, [each.id for each in agreeing])
