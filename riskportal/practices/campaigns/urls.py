from django.urls import include, path

from riskportal.practices.campaigns.views import funnel, letters, staff, uploading

app_name = "campaigns"

_ONE_CAMPAIGN = [
    path("", staff.campaign_page, name="campaign"),
    path("funnel/", funnel.funnel_page, name="funnel"),
    path("list/", uploading.upload, name="upload_list"),
    path("list/check/", uploading.check, name="check_list"),
    path("blood/", uploading.upload, {"of_results": True}, name="upload_results"),
    path("blood/check/", uploading.check, {"of_results": True}, name="check_results"),
    path("invite/", staff.invite, name="invite"),
    path("mark/", staff.mark, name="mark"),
    path("refer/", staff.refer, name="refer"),
    path("download/", letters.download_list, name="download"),
    path("letters/", letters.start_printing, name="print"),
    path("letters/<uuid:run>/", letters.print_run, name="print_run"),
]

urlpatterns = [
    path("", staff.index, name="index"),
    path("new/", uploading.upload, name="new"),
    path("new/check/", uploading.check, name="check_new"),
    path("<uuid:key>/", include(_ONE_CAMPAIGN)),
]
