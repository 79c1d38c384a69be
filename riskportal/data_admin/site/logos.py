"""Turns an upload into a small PNG. Only its pixels are kept, so it can carry nothing else."""

import io

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile

# Enough for a phone's photograph.
MOST_MEGABYTES, MOST_MEGAPIXELS = 10, 25
WORKING_SIZE, KEPT_SIZE = (2000, 2000), (480, 160)
_PALEST_INK = 240


def redrawn(upload: "UploadedFile[bytes]") -> bytes:
    """On white, as it is always shown, and without its blank margins."""
    # Imported here so that serving the public does not load it.
    from PIL import Image, ImageOps

    if (upload.size or 0) > MOST_MEGABYTES * 2**20:
        raise ValidationError(f"The logo must be {MOST_MEGABYTES} MB or smaller")
    too_large = ValidationError(f"The logo must be {MOST_MEGAPIXELS} megapixels or smaller")
    try:
        with Image.open(upload, formats=("PNG", "JPEG")) as given:
            if given.width * given.height > MOST_MEGAPIXELS * 10**6:
                raise too_large
            given.draft(None, WORKING_SIZE)
            picture = ImageOps.exif_transpose(given)
            if picture.mode == "I;16":  # converting would clip its greys to white
                picture = picture.point(lambda grey: grey / 256)
            picture = picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise ValidationError("The logo must be a PNG or JPEG picture") from None
    picture.thumbnail(WORKING_SIZE)
    # A new image has none of the upload's metadata.
    flat, output = Image.new("RGB", picture.size, "white"), io.BytesIO()
    flat.paste(picture, mask=picture)
    if not (inked := flat.convert("L").point(lambda grey: grey <= _PALEST_INK).getbbox()):
        raise ValidationError("This logo cannot be seen on white. Choose a darker version of it")
    flat = flat.crop(inked)
    flat.thumbnail(KEPT_SIZE)
    flat.save(output, "PNG", optimize=True)
    return output.getvalue()
