"""A letter's tags and its picture, as printed."""

import io
import subprocess

import pytest
from django.template import Context, Template
from PIL import Image

from riskportal.results import letters
from riskportal.results.pdf import print_pdf
from riskportal.results.views import result_context
from tests import pdfs
from tests.visitors import AT_RISK, Visitor

LETTER = "letters/result.html"


def printed(source):
    return print_pdf(source, str(letters.STYLES))


def tags_in(element):
    yield element
    for child in element.get("/K", ()):
        if not isinstance(child, int):
            yield from tags_in(child.get_object())


@pytest.mark.django_db
def test_a_screen_reader_finds_headings_lists_and_the_pictures_meaning():
    result = Visitor().finish("diabetes-risk", AT_RISK).result
    document = pdfs.read(printed(letters.letter_source(LETTER, result_context(result))))
    tags = list(tags_in(document.root_object["/StructTreeRoot"]))
    assert {tag.get("/S") for tag in tags} >= {
        "/H1", "/H2", "/H3", "/P", "/L", "/LI", "/Lbl", "/LBody",
    }  # fmt: skip
    count = result.report["risks"][0]["risk"]["count"]
    assert [tag["/Alt"] for tag in tags if tag.get("/S") == "/Figure"] == [
        f"100 people, with {count} of them filled in"
    ]
    assert document.outline[0].title == result.report["advice"][0]["action"]


@pytest.mark.parametrize("count", [0, 1, 19, 20, 21, 57, 99, 100])
def test_the_printed_picture_has_a_hundred_figures_with_the_right_ones_filled(count):
    picture = Template("{% load icon_array %}{% printed_icon_array count %}")
    styles = "<style>@page { margin: 0 } .icons { width: 240px; height: 85px }</style>"
    pdf = printed(f"<head>{styles}</head>" + picture.render(Context({"count": count})).strip())
    command = ["pdftoppm", "-r", "960", "-W", "2400", "-H", "850", "-"]  # ten dots to a unit
    drawn = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    image = Image.open(io.BytesIO(drawn))

    def in_each_figure(x, y):
        return [image.getpixel((120 * (n % 20) + x, 170 * (n // 20) + y)) for n in range(100)]

    red, grey, white = (0xB2, 0x3C, 0x0B), (0x6B, 0x7C, 0x85), (255, 255, 255)
    for head_or_body in ((57, 40), (57, 120)):
        assert in_each_figure(*head_or_body) == [red] * count + [white] * (100 - count)
    for crown_or_base in ((57, 11), (57, 150)):
        assert in_each_figure(*crown_or_base) == [red] * count + [grey] * (100 - count)
    for between in ((117, 40), (117, 150), (57, 162)):
        assert in_each_figure(*between) == [white] * 100
