"""Marks text for translation without importing Django, which translates it when it is shown."""


def gettext_noop(message: str) -> str:
    return message
