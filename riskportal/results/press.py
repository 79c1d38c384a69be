"""Turns HTML into a tagged PDF. It runs as a process of its own: see `letters`."""

import gc
import json
import os
import sys
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from weasyprint import CSS, HTML, Document, URLFetcher
from weasyprint.text.fonts import FontConfiguration

MOST_PAGES = 2
_FONTS = FontConfiguration()


@cache
def _style(path: Path) -> CSS:
    return CSS(filename=path, font_config=_FONTS)


class _Letter(HTML):  # type: ignore[misc]
    """A page that fetches nothing, and has a default stylesheet of our own."""

    def __init__(self, source: str, defaults: CSS) -> None:
        super().__init__(string=source, url_fetcher=URLFetcher(allowed_protocols=()))
        self._defaults = defaults

    # WeasyPrint's own tests override this for the same purpose, but it is not documented.
    def _ua_stylesheets(self, forms: bool = False) -> list[CSS]:
        return [self._defaults]


def _compress_quickly(document: Document, pdf: Any) -> None:
    """Left alone, the PDF's streams get zlib's slowest level, to save a kilobyte or two."""
    for each in pdf.objects:
        if getattr(each, "compress", False):
            each.compress = False
            content = each.data.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
            each.stream = [zlib.compress(content, level=2)]
            each.extra["Filter"] = "/FlateDecode"


def print_pdf(source: str, styles: str, *, large: bool = False) -> bytes:
    """A standard letter that would run past two pages is set closer. Large print may run on."""
    options = {"pdf_variant": "pdf/ua-1"}
    page = _Letter(source, _style(Path(styles, "elements.css")))
    for size in ["large"] if large else ["standard", "close"]:
        sheets = [_style(Path(styles, f"{name}.css")) for name in ("letter", size)]
        document = page.render(_FONTS, stylesheets=sheets, **options)
        if len(document.pages) <= MOST_PAGES:
            break
    pdf: bytes = document.write_pdf(finisher=_compress_quickly, **options)
    return pdf


def _serve() -> None:
    # A print makes much that lives until it ends, so garbage is collected between letters.
    gc.disable()
    gc.freeze()
    # Its input closes when the worker that started it dies, however that happens.
    for line in sys.stdin:
        printed = print_pdf(**json.loads(line))
        sys.stdout.buffer.write(b"%d\n%b" % (len(printed), printed))
        sys.stdout.buffer.flush()
        gc.collect()


if __name__ == "__main__":
    os.nice(10)
    # CPython maps a 16 kB block for frames when calls outgrow the last, and unmaps it on return.
    # Layout recurses across those edges hundreds of times a letter. A frame of just over 512 kB
    # gets a block of 1 MB, whose other half then holds every call.
    _serve.__code__ = _serve.__code__.replace(co_stacksize=2**16)
    _serve()
