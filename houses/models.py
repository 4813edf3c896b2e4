from django.db import models

from campaigns.models import Event, Subject
from rules.sifrp.estate import Estate
from rules.sifrp.rulebook import Rulebook


class House(Subject):
    # Named, since the usual reverse name would clash with a character's own `house`.
    subject_ptr = models.OneToOneField(
        Subject, models.PROTECT, parent_link=True, primary_key=True, related_name="as_house"
    )
    realm = models.CharField(default="")  # Empty for a realm of the group's own.
    defense = models.PositiveIntegerField(default=0)
    influence = models.PositiveIntegerField(default=0)
    lands = models.PositiveIntegerField(default=0)
    law = models.PositiveIntegerField(default=0)
    population = models.PositiveIntegerField(default=0)
    power = models.PositiveIntegerField(default=0)
    wealth = models.PositiveIntegerField(default=0)
    # For when no character is Steward.
    acting_steward = models.CharField(max_length=80, default="")
    acting_status = models.PositiveSmallIntegerField(default=2)
    acting_stewardship = models.PositiveSmallIntegerField(default=0)
    # A roll of House Fortunes that the Narrator has yet to settle.
    unsettled = models.OneToOneField(Event, models.PROTECT, null=True, related_name="+")

    def estate(self, book: Rulebook) -> Estate:
        resources = {slug: getattr(self, slug) for slug in book.resources}
        return Estate(book, self.name, book.realms.get(self.realm), resources)
