"""Takes an uploaded list in memory, so that it is never on disk unencrypted."""

from typing import Any

from django.core.files.uploadhandler import MemoryFileUploadHandler
from django.http import HttpRequest

from riskportal.practices.lists import limits


class _InMemory(MemoryFileUploadHandler):
    def handle_raw_input(self, *args: Any, **kwargs: Any) -> None:
        self.activated = True


def receive_in_memory(request: HttpRequest) -> bool:
    """False if it is too large. Call it before the CSRF check, which reads the body."""
    if int(request.headers.get("Content-Length") or 0) > limits.MOST_MEGABYTES * limits.MEGABYTE:
        return False
    # Any other kind of body holds no file, and has been read already.
    if request.content_type == "multipart/form-data":
        request.upload_handlers = [_InMemory(request)]
    return True
