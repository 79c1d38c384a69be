from django.urls import URLPattern, URLResolver, include, path

from riskportal.practices.campaigns.views import patients as invited
from riskportal.practices.views import (
    correcting,
    filing,
    inbox,
    inviting,
    letters,
    patient,
    review,
    sending,
)
from scoring.apps import site_country

app_name = "practices"

_ONE_REVIEW = [
    path("", review.review_page, name="review"),
    path("next/", review.next_review, name="next"),
    path("decide/", filing.decide, name="decide"),
    path("match/", review.match, name="match"),
    path("not-ours/", filing.not_ours, name="not_ours"),
    path("join/", review.join, name="join"),
    path("separate/", review.separate, name="separate"),
    path("draft/", review.save_draft, name="draft"),
    path("note/", patient.save_on_review, name="note"),
    path("reopen/", review.reopen, name="reopen"),
    path("assign/", review.assign, name="assign"),
    path("correct/<slug:question>/", correcting.correct, name="correct"),
    path("blood-results/", correcting.add_blood_results, name="blood_results"),
    path("patient-letter.pdf", letters.patient_letter, name="patient_letter"),
    path("referral.pdf", letters.referral_letter, name="referral_letter"),
]

_ONE_PRACTICE: list[URLPattern | URLResolver] = [
    path("", inbox.inbox_page, name="inbox"),
    path("search/", inbox.search, name="search"),
    path("file/", filing.file_in_bulk, name="file"),
    path("flood/", filing.flood, name="flood"),
    path("undo/", filing.undo, name="undo"),
    path("patients/<uuid:key>/", patient.patient_page, name="patient"),
    path("withdrawn/<int:key>/", inbox.withdrawn, name="withdrawn"),
    path("invite/", inviting.invite, name="invite"),
    path("poster.pdf", inviting.poster, name="poster"),
    path("list/", include("riskportal.practices.lists.urls")),
    path("campaigns/", include("riskportal.practices.campaigns.urls")),
    path("face-to-face/", include("riskportal.practices.face_to_face.urls")),
    path("results/<uuid:key>/", include(_ONE_REVIEW)),
]

urlpatterns = [
    path("", include("riskportal.practices.record.urls")),
    # Links take the last, and a poster that was printed with the first still works.
    *(
        path(f"{word}/<slug:slug>/", sending.welcome, name="welcome")
        for word in dict.fromkeys(("gp", site_country().practice_link))
    ),
    path("invitation/<slug:secret>/", sending.invited, name="invited"),
    path("my/<slug:secret>/", invited.personal_link, name="personal_link"),
    path("check/<slug:slug>/<uuid:key>/reply/", invited.reply, name="reply"),
    path("check/<slug:slug>/<uuid:key>/send/", sending.choose_practice, name="choose"),
    path("check/<slug:slug>/<uuid:key>/send/<slug:to>/", sending.send, name="send"),
    path("practice/", inbox.first_inbox, name="home"),
    path("practice/<slug:slug>/", include(_ONE_PRACTICE)),
]
