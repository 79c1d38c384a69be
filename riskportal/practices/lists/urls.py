from django.urls import path

from riskportal.practices.lists import views

app_name = "lists"

urlpatterns = [
    path("", views.score_list, name="upload"),
    path("check/", views.check_list, name="check"),
    path("sample.csv", views.sample_list, name="sample"),
]
