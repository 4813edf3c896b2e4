from django.db import models

from knights.models.knight import Knight
from rules.pendragon.creation.draft import Draft, Notes
from rules.pendragon.rulebook import Rulebook


class Creation(models.Model):
    """What was rolled and chosen in the builder. The numbers reach the knight on approval."""

    knight = models.OneToOneField(Knight, models.PROTECT, primary_key=True, related_name="creation")
    notes = models.JSONField(default=dict)  # The fields of `Notes`.
    # What an heir who is not on the family tree yet will be there, once approved.
    relation = models.CharField(default="child")

    def draft(self, book: Rulebook) -> Draft:
        knight = self.knight
        glory_left = knight.heir_of.glory if knight.heir_of else None
        return Draft(knight.sheet(book), Notes(**self.notes), tuple(knight.features), glory_left)
