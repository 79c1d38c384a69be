from playwright.sync_api import expect

from tests.browser.accessibility import check_accessible
from tests.browser.actions import press, scrolls_sideways
from tests.riskportal.data_admin.test_site import picture
from tests.staff import make_admin, sign_in


def test_an_admins_colour_and_logo_show_under_the_security_policy_and_stay_readable(
    page, live_server
):
    sign_in(page, live_server.url, make_admin())
    page.get_by_role("link", name="Site", exact=True).click()
    page.get_by_label("Colour").fill("#696969")  # the palest grey that is accepted
    page.get_by_label("Name").fill("Diabetesrisikofrüherkennungsprogramm Köln")
    logo = {"name": "logo.png", "mimeType": "image/png", "buffer": picture()}
    page.get_by_label("Logo").set_input_files(logo)
    press(page, "Save")

    expect(page.locator(".masthead")).to_have_css("background-color", "rgb(105, 105, 105)")
    expect(page.locator(".logo")).to_have_js_property("naturalWidth", 480)
    page.set_viewport_size({"width": 320, "height": 640})
    for path in ("/manage/site/", "/manage/site/identifier/", "/manage/site/local-services/", "/"):
        page.goto(live_server.url + path)
        check_accessible(page)
        assert not scrolls_sideways(page)
