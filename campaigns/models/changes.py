from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models.events import Event
from campaigns.models.seats import Campaign
from campaigns.models.subjects import Subject


class ChangeType(models.TextChoices):
    NUMBER = "number"  # Undone by its difference, so later changes to it can stay.
    STATE = "state"  # Undone to what it was, so later changes to it must go first.
    USE = "use"  # A state: something that can be used once in a scene, a day or a month.
    TURN = "turn"  # A state: initiative, the round, whose turn it is.
    WAIT = "wait"  # The day from which a wait is counted. A later one replaces it.
    ROW = "row"  # Something was added or removed.
    RELIANCE = "reliance"  # Nothing changed, but the action needed this value to be as it was.


class ChangeQuerySet(models.QuerySet["Change"]):
    def in_force(self) -> "ChangeQuerySet":
        return self.filter(undone_by=None)

    def after(self, change: "Change") -> "ChangeQuerySet":
        later = models.Q(number__gt=change.number) | models.Q(pk__gt=change.pk)
        return self.filter(later, campaign=change.campaign_id, number__gte=change.number)


class Change(models.Model):
    """A line of the ledger: one value before and after an action."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    action = models.UUIDField(db_index=True)
    number = models.PositiveBigIntegerField()  # Of the next event in the log. It gives the order.
    subject = models.ForeignKey(Subject, models.PROTECT, null=True, related_name="+")
    type = models.CharField(choices=ChangeType)

    # The names that `campaigns.ledger.track` was given. A whole row has no key.
    row_kind = models.CharField()
    row_id = models.CharField()
    key = models.CharField(default="")
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)
    links = ArrayField(models.CharField(), default=list)  # The rows that either value points at.

    # It wipes the value whatever that was, as a night's rest does. Undoing an earlier change
    # then corrects this one's `before`, and leaves the row alone.
    resets = models.BooleanField(default=False)
    # The roll that it came of, if changing that roll takes it back.
    outcome_of = models.ForeignKey(Event, models.PROTECT, null=True, related_name="outcome")
    undone_by = models.UUIDField(null=True, db_index=True)  # An action.

    objects = ChangeQuerySet.as_manager()

    class Meta:
        ordering = ["number", "pk"]
        indexes = [
            models.Index(fields=["campaign", "number"], name="changes_in_order"),
            models.Index(fields=["row_id", "key", "number"], name="changes_by_value"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(type__in=ChangeType.values), name="known_type_of_change"
            ),
            models.CheckConstraint(
                condition=models.Q(type=ChangeType.ROW, key="")
                | ~models.Q(type=ChangeType.ROW) & ~models.Q(key=""),
                name="only_a_whole_row_has_no_key",
            ),
        ]

    @property
    def place(self) -> tuple[int, int]:
        return self.number, self.pk

    @property
    def row(self) -> tuple[str, str]:
        return self.row_kind, self.row_id

    @property
    def adds_row(self) -> bool:
        return self.type == ChangeType.ROW and self.before is None

    @property
    def removes_row(self) -> bool:
        return self.type == ChangeType.ROW and self.after is None

    @property
    def difference(self) -> int:
        """Of a number."""
        return int(self.after or 0) - int(self.before or 0)
