"""Prints a template as a tagged PDF."""

import threading
from functools import cache
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string

MOST_PAGES = 2
_STYLES = settings.BASE_DIR / "templates" / "letters"
# The fonts and parsed styles are kept between letters, and Pango's are not thread-safe.
_press = threading.Lock()


@cache
def _fonts() -> Any:
    # WeasyPrint takes most of a second to import, and most requests never need it.
    from weasyprint.text.fonts import FontConfiguration

    return FontConfiguration()


@cache
def _style(name: str) -> Any:
    from weasyprint import CSS

    return CSS(filename=_STYLES / f"{name}.css", font_config=_fonts())


def print_letter(template: str, context: dict[str, Any], *, large: bool = False) -> bytes:
    """A standard letter that would run past two pages is set closer. Large print may run on."""
    from weasyprint import HTML, URLFetcher

    source = render_to_string(template, {"service": settings.SERVICE, **context})
    options = {"pdf_variant": "pdf/ua-1"}
    with _press:
        for size in ["large"] if large else ["standard", "close"]:
            page = HTML(string=source, url_fetcher=URLFetcher(allowed_protocols=()))
            styles = [_style("letter"), _style(size)]
            document = page.render(_fonts(), stylesheets=styles, **options)
            if len(document.pages) <= MOST_PAGES:
                break
        pdf: bytes = document.write_pdf(**options)
    return pdf
