"""How a practice's lists are read, and a list whose reading is being checked."""

import uuid

from django.db import models

from riskportal.practices.models import Membership, Practice


class ListMapping(models.Model):
    """Staff's corrections to how columns and terms are read. It holds nothing of a patient's."""

    practice = models.OneToOneField(Practice, on_delete=models.CASCADE, related_name="+")
    mapping = models.JSONField(default=dict, help_text="As in the file that --mapping takes.")
    titles = models.JSONField(default=list, help_text="Of the list that staff last checked.")

    def __str__(self) -> str:
        return f"List mapping {self.pk}"


class HeldList(models.Model):
    """An upload, encrypted under a key that is only in the page that its sender has open."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    sender = models.ForeignKey(Membership, on_delete=models.CASCADE, related_name="+")
    content = models.BinaryField()
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Held list {self.id}"


def forget_identifier_columns() -> None:
    """A column that was said to hold one type of identifier must not be read as another."""
    for kept in ListMapping.objects.select_for_update():
        columns = kept.mapping.get("columns", {})
        kept.mapping["columns"] = {title: to for title, to in columns.items() if to != "nhs_number"}
        kept.save(update_fields=["mapping"])
