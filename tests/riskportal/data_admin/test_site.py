import io
import re
from datetime import UTC, datetime
from unittest.mock import patch

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError
from django.test import Client
from django.utils import timezone
from PIL import Image, PngImagePlugin

from riskportal.accounts import mail
from riskportal.accounts.models import Authenticator
from riskportal.results.local_services import CALLED_FOR_BY, Kind
from riskportal.web import colours
from riskportal.web.models import Site
from riskportal.web.site import SITE, activate, job_middleware
from scoring import guidelines
from scoring.advice import Options
from tests import pdfs
from tests.browsing import hidden_fields
from tests.staff import logged, make_admin, make_practice, signed_in, turn_on_email
from tests.visitors import AT_RISK, HEALTHY, WITH_RESULTS, Visitor

pytestmark = pytest.mark.django_db

PAGE = "/manage/site/"
NAME, PURPLE = "Know <b>your</b> risk", "#5b2c83"
ESCAPED = "Know &lt;b&gt;your&lt;/b&gt; risk"


@pytest.fixture
def admin():
    return signed_in(make_admin())


def picture(size=(900, 300), kind="PNG", **options):
    output = io.BytesIO()
    Image.new("RGB", size, "orange").save(output, kind, **options)
    return output.getvalue()


def png(image):
    output = io.BytesIO()
    image.save(output, "PNG")
    return output.getvalue()


def kept_logo():
    return Image.open(io.BytesIO(Site.stored().logo))


def save(admin, logo=None, **fields):
    upload = {"logo": SimpleUploadedFile("logo.png", logo)} if logo else {}
    return admin.post(PAGE, {"time_zone": "Europe/London", **upload, **fields})


def test_the_environment_names_the_site_until_an_admin_does(admin, settings):
    settings.SERVICE = type(settings.SERVICE)(name="Elm check")
    save(admin, name="Elm check", colour=PURPLE)
    settings.SERVICE = type(settings.SERVICE)(name="Oak check")
    assert "Oak check" in Client().get("/").text

    save(admin, name=NAME)
    assert ESCAPED in Client().get("/").text
    assert "Know%20" in Authenticator.objects.first().config_url
    assert logged(action="change_site")


def test_the_looks_reach_pages_with_no_query_and_outage_pages_with_no_database(
    admin, django_assert_num_queries
):
    save(admin, picture(), name=NAME, colour="5B2C83")
    site = Site.stored()
    stylesheet = f"/site/colour.css?v={site.version}"
    with django_assert_num_queries(0):
        assert f"--brand: {PURPLE}" in Client().get(stylesheet).text
        assert Client().get(site.logo_url)["Content-Type"] == "image/png"

    with patch("django.db.backends.utils.CursorWrapper.execute", side_effect=OperationalError):
        activate(max_age=0)
        page = Client(raise_request_exception=False).post("/check/diabetes-risk/")
        assert Client().get(site.logo_url).status_code == 200
    assert page.status_code == 503
    assert all(each in page.text for each in (ESCAPED, stylesheet, site.logo_url))


def test_the_letter_and_the_poster_have_the_name_and_logo(admin):
    save(admin, picture(), name=NAME)
    practice, visitor = make_practice(), Visitor().finish("diabetes-risk", AT_RISK)
    letter = visitor.client.get(visitor.submission.url("results:letter"))
    poster = signed_in(practice.inbox_owner.user).get(practice.url("practices:poster"))

    for pdf in (letter.content, poster.content):
        assert NAME in pdfs.text_of(pdf)
        assert pdfs.read(pdf).pages[0].images[0].image.size == (480, 160)


def test_an_email_has_the_looks_and_links_only_to_the_site(admin, settings, mailoutbox):
    turn_on_email(settings)
    save(admin, picture(), name="<i> https://other.example/", colour=PURPLE)
    mail.send_now("a@example.org", "accounts/emails/reset.txt", {"path": "/reset/"})

    html = mailoutbox[0].alternatives[0].content
    assert PURPLE in html
    assert Site.stored().logo_url in html
    assert html.count("<a ") == html.count(f'<a href="{settings.SERVICE.address}/reset/"') == 1
    assert "<i>" not in html


@pytest.mark.parametrize(
    ("other", "ratio"), [("#000000", 21), ("#767676", 4.54), ("#0000ff", 8.59), ("#ff0000", 4.0)]
)
def test_contrast_on_white_is_wcags(other, ratio):
    assert colours.contrast("#ffffff", other) == pytest.approx(ratio, abs=0.01)


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"colour": "#ffcc00"}, "Choose a darker colour"),
        ({"colour": "#767676"}, "Choose a darker colour"),  # enough on white, but not on a panel
        ({"colour": "red;}"}, "Enter a colour as"),
        ({"name": "Two\nlines"}, "one line"),
        ({"time_zone": "Mars/Olympus"}, "valid choice"),
        ({"logo": b"<svg xmlns='http://www.w3.org/2000/svg'/>"}, "PNG or JPEG picture"),
        ({"logo": picture(kind="GIF")}, "PNG or JPEG picture"),
        ({"logo": picture()[:200]}, "PNG or JPEG picture"),
        ({"logo": png(Image.new("1", (5001, 5000)))}, "25 megapixels or smaller"),
        ({"logo": picture() + bytes(10 * 2**20)}, "10 MB or smaller"),
        ({"logo": png(Image.new("LA", (90, 30), (255, 255)))}, "cannot be seen on white"),
        ({"name": "x" * 61}, "60 characters or fewer"),
        ({"logo": picture(), "colour": "#fff"}, "Choose the logo again"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_used_is_refused_and_nothing_is_saved(admin, monkeypatch, fields, error):
    # WeasyPrint turns this on. Other tests import it, but a web worker never does.
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", False)
    assert error in save(admin, **fields).text
    assert not Site.objects.exists()


def test_only_a_logos_pixels_are_kept_until_it_is_removed(admin):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", "<script>")
    save(admin, picture(pnginfo=notes) + b"<script>")
    save(admin, colour=PURPLE)
    served = Client().get("/site/logo.png").content
    assert served.startswith(b"\x89PNG")
    assert b"script" not in served

    save(admin, remove_logo="on")
    assert Client().get("/site/logo.png").status_code == 404


def test_a_phones_photograph_is_taken_the_right_way_up(admin):
    upright = Image.Exif()
    upright[0x0112] = 6
    save(admin, picture((4032, 3024), "JPEG", exif=upright) + bytes(4 * 2**20))
    assert kept_logo().size == (120, 160)


def test_a_logo_loses_its_blank_margins(admin):
    canvas = Image.new("RGBA", (1000, 1000))
    canvas.paste("navy", (300, 450, 700, 550))
    save(admin, png(canvas))
    assert kept_logo().size == (400, 100)


def test_a_logo_of_16_bit_greys_keeps_them(admin):
    save(admin, png(Image.new("I;16", (90, 30), 0x4000)))
    assert kept_logo().getpixel((0, 0)) == (0x40, 0x40, 0x40)


@pytest.mark.parametrize(("typed", "kept"), [(" #5B2C83 ", PURPLE), ("#036", "#003366")])
def test_a_colour_is_read_as_a_style_guide_writes_it(admin, typed, kept):
    save(admin, colour=typed)
    assert Site.stored().colour == kept


def test_the_shade_offered_for_a_pale_colour_is_accepted(admin):
    offered = re.search(r"darker colour, such as (#\w+)", save(admin, colour="#0072ce").text)[1]
    save(admin, colour=offered)
    assert Site.stored().colour == offered


@pytest.mark.parametrize("change", [{"logo": picture((60, 20))}, {"remove_logo": "on"}])
def test_a_colleagues_new_logo_is_replaced_only_after_a_warning(admin, change):
    save(admin, picture((30, 10)))
    opened = hidden_fields(admin.get(PAGE))
    save(signed_in(make_admin()), picture((90, 30)))
    theirs = Site.stored().logo

    warned = save(admin, **change, **opened)
    assert "Someone else changed the logo" in warned.text
    assert Site.stored().logo == theirs
    save(admin, **change, **hidden_fields(warned))
    assert Site.stored().logo != theirs


def test_a_stale_form_keeps_a_colleagues_change(admin):
    opened = hidden_fields(admin.get(PAGE))
    save(signed_in(make_admin()), colour=PURPLE)
    save(admin, name=NAME, **opened)
    assert (Site.stored().name, Site.stored().colour) == (NAME, PURPLE)


def test_the_time_zone_sets_the_day_on_pages_and_in_jobs(admin):
    noon = datetime(2027, 1, 1, 12, tzinfo=UTC)
    save(admin, time_zone="Pacific/Auckland")

    for start in (lambda: Client().get("/"), lambda: job_middleware(lambda: None, None, None)):
        SITE.clear()
        timezone.deactivate()
        start()
        assert timezone.localtime(noon).isoformat() == "2027-01-02T01:00:00+13:00"


def link_every_kind(admin):
    fields = {f"{kind}_name": f"Local {kind}" for kind in Kind}
    fields |= {f"{kind}_url": f"https://example.org/{kind}" for kind in Kind}
    admin.post(f"{PAGE}local-services/", fields)


@pytest.mark.parametrize(
    ("slug", "person", "kinds"),
    [
        ("diabetes-risk", HEALTHY, {"activity"}),
        ("diabetes-risk", HEALTHY | {"weight_kg": 45}, set()),
        ("diabetes-risk", AT_RISK | {"age": 84}, {"blood_test", "smoking", "activity"}),
        ("diabetes-risk", AT_RISK, {"blood_test", "smoking", "weight", "activity"}),
        ("blood-results", WITH_RESULTS, {"prevention", "weight", "activity"}),
        ("blood-results", WITH_RESULTS | {"hba1c_mmol_mol": 120}, set()),
    ],
)
def test_a_local_service_is_offered_only_where_the_advice_calls_for_it(admin, slug, person, kinds):
    link_every_kind(admin)
    visitor = Visitor().finish(slug, person)
    letter = visitor.client.get(visitor.submission.url("results:letter")).content

    assert {
        k for k in Kind.values if f'href="https://example.org/{k}"' in visitor.page.text
    } == kinds
    printed = pdfs.squashed(pdfs.text_of(letter))
    assert {k for k in Kind.values if f"exampleorg{k}" in printed} == kinds
    assert len(pdfs.read(letter).pages) <= 2


@pytest.mark.parametrize(
    ("name", "url"),
    [("", "https://example.org"), ("A", ""), ("A", "example.org"), ("A", "javascript:go()")],
)
def test_a_local_service_needs_a_name_and_a_full_address(admin, name, url):
    page = admin.post(f"{PAGE}local-services/", {"weight_name": name, "weight_url": url})
    assert page.context["form"].errors
    assert not Site.objects.exists()


def test_a_long_address_is_refused_and_never_cut_short(admin):
    address = "https://example.org/" + "a" * 81
    page = admin.post(f"{PAGE}local-services/", {"weight_name": "A", "weight_url": address}).text
    assert "100 characters or fewer" in page
    assert "maxlength" not in page


def test_the_guidance_that_calls_for_a_service_is_named_as_a_guideline_names_it():
    loaded = [guidelines.load(name, Options()) for name in ("nice", "ada")]
    assert {each.name for guideline in loaded for each in guideline.guidance} >= set(CALLED_FOR_BY)
