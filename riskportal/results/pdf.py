"""Turns HTML into a tagged PDF. Only the process that `pdf_worker` starts imports this."""

from functools import cache
from pathlib import Path

from weasyprint import CSS, HTML, URLFetcher
from weasyprint.text.fonts import FontConfiguration

MOST_PAGES = 2
LAYOUTS = (("standard",), ("standard", "compact"), ("standard", "compact", "brief"))
LARGE_PRINT = (("large",),)
_FONTS = FontConfiguration()


@cache
def _style(path: Path) -> CSS:
    return CSS(filename=path, font_config=_FONTS)


def print_pdf(
    source: str, styles: str, *, paper: str = "A4", large: bool = False, letters: int = 1
) -> bytes:
    """A letter that runs past two pages is laid out again compactly, and then with less in it.

    A translation takes more room, so it may have a third page before anything is left out.
    """
    options = {"pdf_variant": "pdf/ua-1"}
    page = HTML(string=source, url_fetcher=URLFetcher(allowed_protocols=("data",)))
    size = CSS(string=f"@page {{ size: {paper} }}")
    is_translated = not page.etree_element.get("lang", "en").startswith("en")
    for layout in LARGE_PRINT if large else LAYOUTS:
        sheets = [_style(Path(styles, f"{name}.css")) for name in ("letter", *layout)]
        document = page.render(_FONTS, stylesheets=[size, *sheets], **options)
        extra = is_translated and "compact" in layout
        if len(document.pages) <= (MOST_PAGES + extra) * letters:
            break
    pdf: bytes = document.write_pdf(**options)
    return pdf
