from django.db import models


class UsedVersion(models.Model):
    """A model version that has scored someone, noted so that no page has to search for them."""

    model_name = models.CharField(max_length=60)
    version = models.CharField(max_length=60)
    last_result_id = models.BigIntegerField()
    last_used_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["model_name", "version"], name="noted_once")]

    def __str__(self) -> str:
        return f"{self.model_name} {self.version}"
