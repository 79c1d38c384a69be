from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from riskportal.audit.models import Entry
from riskportal.results import letters
from riskportal.results.models import Withdrawal
from riskportal.results.pdf import print_pdf
from tests import pdfs
from tests.patients import NHS_NUMBER, lab, send
from tests.staff import make_member
from tests.visitors import AT_RISK, HEALTHY, WITH_RESULTS, WITH_TYPE2


def origins(gp):
    return {row.key: row.origin for row in gp.page.context["inputs"] + gp.page.context["unasked"]}


def test_the_screen_gives_the_action_its_rule_what_was_said_and_each_inputs_origin(practice, gp):
    patient = send(practice, AT_RISK | {"waist_cm": None})
    words = gp.open(patient.review.get_absolute_url()).words
    advice = patient.result.report["advice"][0]
    for part in (
        "Arrange a blood test",
        advice["note"][1:],
        advice["action"],
        "Unverified",
        "Drivers",
    ):
        assert part in words
    assert [origins(gp)[key] for key in ("age", "waist-cm", "pulse-bpm")] == [
        "self-reported",
        "unknown",
        "unknown",
    ]


def test_clinicians_see_the_models_that_patients_do_not_with_their_status(practice, gp):
    gp.open(send(practice, WITH_TYPE2, "heart-risk").review.get_absolute_url())
    status = {figure.name: figure.status for figure in gp.page.context["figures"]}
    assert len([name for name in status if name.startswith("ukpds")]) == 8
    assert (status["ukpds_chd"], status["ukpds_fatal_chd"]) == ("published", "provisional")


def test_an_urgent_result_has_no_decision_ready_to_file(practice, gp):
    review = send(practice, WITH_RESULTS | {"hba1c_mmol_mol": 90}, "blood-results").review
    assert gp.open(review.get_absolute_url()).page.context["form"]["action"].value() is None
    assert gp.act(review, "decide").errors == ["Choose a decision"]


def test_two_people_cannot_unknowingly_act_on_one_result(practice, gp, as_staff):
    first, second = (send(practice, family_name=name).review for name in "AB")
    colleague = as_staff(make_member(practice))
    gp.open(first.get_absolute_url())
    assert "may be dealing with it" in colleague.open(first.get_absolute_url()).words

    gp.act(first, "decide", action="blood_test")
    colleague.act(first, "decide", version=1, action="no_action", note="Typed with care")
    assert colleague.page.status_code == 409
    assert "Typed with care" in colleague.words
    assert [decision.action for decision in first.decisions.all()] == ["blood_test"]
    # Filing took the first GP to the second result, so the colleague is not sent there too.
    assert gp.address.startswith(second.get_absolute_url())
    assert colleague.open(first.url("practices:next")).address == practice.get_absolute_url()


def test_joined_results_are_charted_together_except_by_a_withdrawn_model(practice, gp, as_staff):
    first = send(practice, identifier=NHS_NUMBER).review
    gp.act(first, "decide", action="blood_test", matched="yes")

    with time_machine.travel(timezone.now() + timedelta(days=200)):
        gp = as_staff(gp.membership)
        year = first.identity.date_of_birth.year
        second = send(practice, AT_RISK | {"weight_kg": 96}, year=year).review
        assert gp.act(second, "match").page.context["earlier"] == []
        assert gp.act(second, "join", other=first.patient_id).page.context["earlier"] == [first]
        weight = next(each for each in gp.page.context["history"] if each.title == "Weight")
        assert [point.value for point in weight.points] == [104, 96]

        def charted():
            history = gp.open(second.get_absolute_url()).page.context["history"]
            return [each.title for each in history]

        assert charted() == ["Diabetes now", "Weight"]
        version = first.result.figures["undiagnosed_diabetes"]["version"]
        Withdrawal.objects.create(model_name="undiagnosed_diabetes", version=version)
        assert charted() == ["Weight"]


def test_a_correction_makes_a_new_result_and_leaves_the_patients_alone(practice, gp):
    patient = send(practice)
    review, sent = patient.review, patient.result
    gp.act(review, "correct", "height-cm", height_cm=175, weight_kg=70)

    assert review.result.previous == review.sent_result == sent
    assert review.result.inputs == sent.inputs | {"weight_kg": 70}
    assert (origins(gp)["height-cm"], origins(gp)["age"]) == ("clinician", "self-reported")
    assert "Weight: 104 kg" in patient.open(patient.address).words


def test_correcting_sex_keeps_a_history_of_raised_glucose(practice, gp):
    review = send(practice, AT_RISK | {"high_glucose_ever": "yes"}).review
    gp.act(review, "correct", "sex", sex="female")
    assert review.result.inputs["high_glucose_ever"] == "yes"
    assert "gestational_diabetes" not in review.result.inputs


def test_staff_cannot_answer_the_research_question(practice, gp):
    review = send(practice, HEALTHY).review
    assert (
        gp.act(review, "correct", "research-consent", research_consent="yes").page.status_code
        == 404
    )


@pytest.mark.parametrize(
    ("hba1c", "level"), [(38, "self_care"), (44, "see_gp"), (52, "see_gp"), (90, "same_day")]
)
def test_a_blood_result_outranks_the_prediction_and_reopens_the_review(practice, gp, hba1c, level):
    review = send(practice).review
    gp.act(review, "decide", action="blood_test")
    gp.act(review, "blood_results", **lab(hba1c_units="mmol_mol", hba1c_mmol_mol=hba1c))
    assert review.get_level_display() == level
    assert "undiagnosed_diabetes" not in [risk["name"] for risk in review.result.report["risks"]]
    assert gp.inbox() == [review]


@pytest.mark.parametrize(("caveat", "stays"), [("acute_illness", False), ("blood_disorder", True)])
def test_a_new_hba1c_is_doubted_only_for_reasons_that_last(practice, gp, caveat, stays):
    review = send(practice, WITH_RESULTS | {caveat: "yes"}, "blood-results").review
    gp.act(review, "blood_results", **lab(hba1c_mmol_mol=38))
    assert (caveat in review.result.inputs) is stays


def test_one_bad_blood_result_saves_none_and_keeps_what_was_typed(practice, gp):
    review = send(practice).review
    gp.act(review, "blood_results", **lab(hba1c_mmol_mol="6.1", hdl_mmol_l="1.23"))
    assert "different unit" in gp.words
    assert 'value="1.23"' in gp.page.text
    assert review.result == review.sent_result


def test_the_patient_letter_has_the_letterhead_and_only_the_patients_figures(practice, gp):
    review = send(practice, WITH_TYPE2, "heart-risk").review
    gp.act(review, "decide", action="appointment", message="Please ring us.", note="Private")
    pdf = gp.client.get(review.url("practices:patient_letter")).content
    text = pdfs.text_of(pdf)
    assert len(pdfs.read(pdf).pages) <= 2
    assert all(
        part in text for part in ("1 Mill Lane", "Dear Ada Okafor", "Please ring us.", "in 100")
    )
    assert not any(part in text for part in ("Private", "UKPDS"))


@pytest.mark.parametrize(
    ("name", "font"),
    [
        ("Łukasz Żółć", "Noto-Sans"),
        ("Nguyễn Thị Hồng", "Noto-Sans"),
        ("王秀英", "CJK"),
        ("محمد", "Arabic"),
        ("শর্মিলা", "Bengali"),
        ("<b>O'Neil</b>", "Noto-Sans"),
    ],
)
def test_every_glyph_of_a_name_is_drawn_and_markup_stays_text(
    practice, gp, caplog, monkeypatch, name, font
):
    # In this process, where WeasyPrint's warning of a missing glyph can be heard.
    monkeypatch.setattr(letters._worker, "print", print_pdf)
    review = send(practice, given_name="", family_name=name).review
    pdf = gp.client.post(review.url("practices:referral_letter"), {"request": "<i>Why</i>"}).content
    fonts = pdfs.read(pdf).pages[0]["/Resources"]["/Font"].values()
    assert any(font in each["/BaseFont"] for each in fonts)
    assert "notdef" not in caplog.text
    assert set(name) <= set(pdfs.text_of(pdf))
    assert "<i>Why</i>" in pdfs.text_of(pdf)
    assert "<b>O" not in gp.open(review.get_absolute_url()).page.text


def test_every_view_search_download_and_change_is_audited(practice, gp):
    review = send(practice).review
    gp.inbox()
    gp.search("okafor")
    gp.client.get(review.url("practices:patient_letter"))
    gp.act(review, "assign", to=gp.membership.id).act(review, "match").act(
        review, "correct", "age", age=57
    )
    gp.act(review, "decide", action="no_action").act(review, "reopen")
    logged = set(Entry.objects.filter(practice_id=practice.id).values_list("action", flat=True))
    assert logged == {
        "sign_in", "result_received", "view_inbox", "search", "download_letter", "assign",
        "view_result", "match_identity", "correct", "decide", "reopen",
    }  # fmt: skip
