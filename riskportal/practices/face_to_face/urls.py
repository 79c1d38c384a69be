from django.urls import path

from riskportal.practices.face_to_face import views

app_name = "face_to_face"

urlpatterns = [
    path("", views.check, name="check"),
    path("<uuid:key>/", views.result_page, name="result"),
    path("<uuid:key>/letter.pdf", views.letter, name="letter"),
    path("next/", views.next_person, name="next"),
]
