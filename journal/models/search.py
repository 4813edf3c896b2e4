from django.contrib.postgres.fields import ArrayField
from django.db import models

from journal.models.pages import Part


class PartWords(models.Model):
    """What a part is found by. It can always be written again from the part's current version."""

    part = models.OneToOneField(Part, models.CASCADE, primary_key=True, related_name="words")
    text = models.TextField()  # Each word once, folded. Only those that every reader sees.
    # The links that show a page's name, which can differ from one reader to the next.
    links = ArrayField(models.UUIDField(), default=list)
