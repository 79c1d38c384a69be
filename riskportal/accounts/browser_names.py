"""Enough of a name for someone to tell their own browsers apart. A browser can claim any."""

from django.http import HttpRequest

# In order, since Edge also says that it is Chrome, and Chrome that it is Safari.
BROWSERS = {
    "Edg": "Edge",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
SYSTEMS = ("Windows", "Android", "iPhone", "iPad", "Mac", "Linux")


def browser_name(request: HttpRequest) -> str:
    agent = request.headers.get("User-Agent", "")
    browser = next((name for mark, name in BROWSERS.items() if mark in agent), "an unknown browser")
    return next((f"{browser} on {system}" for system in SYSTEMS if system in agent), browser)
