from django.db import models
from django.utils import timezone


class Reply(models.Model):
    """What the server answered to a recent action, in case the answer never arrived."""

    key = models.CharField(primary_key=True)  # Its receipt's.
    at = models.DateTimeField(default=timezone.now, db_index=True)
    messages = models.JSONField()  # A level and a text for each.
    # No status when the answer was the page itself, which is drawn afresh.
    status = models.PositiveSmallIntegerField(null=True)
    headers = models.JSONField(default=dict)
    body = models.BinaryField(default=b"")
