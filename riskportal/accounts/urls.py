from django.urls import path

from riskportal.accounts.views import forgotten_password, new_phone, own_account, signing_in

app_name = "accounts"

urlpatterns = [
    path("", own_account.home, name="home"),
    path("sign-in/", signing_in.sign_in, name="sign_in"),
    path("sign-in/code/", signing_in.code, name="code"),
    path("sign-out/", signing_in.sign_out, name="sign_out"),
    path("account/", own_account.account, name="account"),
    path("account/name/", own_account.change_name, name="change_name"),
    path("account/password/", own_account.change_password, name="change_password"),
    path("account/new-phone/", new_phone.new_phone, name="new_phone"),
    path("account/recovery-codes/", own_account.recovery_codes, name="recovery_codes"),
    path("account/sessions/", own_account.open_sessions, name="sessions"),
    path("reset/", forgotten_password.ask_for_link, name="forgotten_password"),
    path(
        "reset/<uidb64>/<token>/",
        forgotten_password.ChoosePassword.as_view(),
        name="choose_password",
    ),
]
