"""Text without Django, which translates what is marked here when it is shown."""


def gettext_noop(message: str) -> str:
    return message


def as_sentence(note: str) -> str:
    """With a capital first letter, unless it starts with a name such as eGFR."""
    return note if note[1:2].isupper() else note[:1].upper() + note[1:]
