"""Turns an upload into a small PNG. Only its pixels are kept, so it can carry nothing else."""

import io

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile

MOST_BYTES = 1024 * 1024
LONGEST_SIDE = 4000
KEPT_SIZE = (480, 160)


def redrawn(upload: "UploadedFile[bytes]") -> bytes:
    # Imported here so that serving the public does not load it.
    from PIL import Image, ImageOps

    if (upload.size or 0) > MOST_BYTES:
        raise ValidationError("The logo must be 1 MB or smaller")
    too_large = ValidationError(f"The logo must be at most {LONGEST_SIDE:,} pixels on each side")
    try:
        with Image.open(upload, formats=("PNG", "JPEG")) as given:
            if max(given.size) > LONGEST_SIDE:
                raise too_large
            picture = ImageOps.exif_transpose(given).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise ValidationError("The logo must be a PNG or JPEG picture") from None
    picture.thumbnail(KEPT_SIZE)
    # It is always shown on white, and a new image has none of the upload's metadata.
    flat, output = Image.new("RGB", picture.size, "white"), io.BytesIO()
    flat.paste(picture, mask=picture)
    flat.save(output, "PNG", optimize=True)
    return output.getvalue()
