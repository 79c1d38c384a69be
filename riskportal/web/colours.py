"""The site's colour, written as #rrggbb, and its contrast as WCAG 2.2 defines it."""

USUAL = "#0a5561"
LEAST_CONTRAST = 4.5
_FOOTER = "#e6ebec"


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in _channels(colour))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def pale(colour: str) -> str:
    """The background of panels: one part of the colour to nine of white."""
    return "#" + bytes(round(0.1 * channel + 0.9 * 255) for channel in _channels(colour)).hex()


def least_contrast(colour: str) -> float:
    """As text on its darkest backgrounds. White text on it always has more contrast."""
    return min(contrast(colour, _FOOTER), contrast(colour, pale(colour)))


def darkened(colour: str) -> str:
    """The palest shade of it that has enough contrast."""
    shades = (
        "#" + bytes(channel * percent // 100 for channel in _channels(colour)).hex()
        for percent in range(100, -1, -1)
    )
    return next(shade for shade in shades if least_contrast(shade) >= LEAST_CONTRAST)
