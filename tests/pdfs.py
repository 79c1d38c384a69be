import io
import re
import subprocess

from pypdf import PdfReader


def read(pdf):
    return PdfReader(io.BytesIO(pdf))


def text_of(pdf):
    command = ["pdftotext", "-raw", "-", "-"]
    return " ".join(
        subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode().split()
    )


def squashed(text):
    """Line breaks fall anywhere in a PDF, so compare letters and digits alone."""
    return re.sub(r"\W", "", text).lower()
