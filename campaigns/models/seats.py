import secrets
import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.games import GAMES
from campaigns.models.accounts import Account
from campaigns.text import by_name

MONTHS_IN_A_YEAR = 12


def month_name(month: int) -> str:
    year, passed = divmod(month, MONTHS_IN_A_YEAR)
    return f"Month {passed + 1}, year {year}"


class Campaign(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=80)
    game = models.CharField()
    # Names its house rules as they stand, so that every process caches the same rulebook.
    revision = models.CharField(default="")
    day = models.PositiveIntegerField(default=0)  # Days gone by in play, for counting waits.
    month = models.PositiveIntegerField()  # Since the start of year 0.
    is_archived = models.BooleanField(default=False)  # Read-only until it is restored.
    allows_real_dice = models.BooleanField(default=False)

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.pk])

    @property
    def game_name(self) -> str:
        return GAMES[self.game].name

    @property
    def year(self) -> int:
        return self.month // MONTHS_IN_A_YEAR

    @property
    def date(self) -> str:
        return GAMES[self.game].date(self.month)


class Role(models.TextChoices):
    NARRATOR = "narrator"
    PLAYER = "player"


class SeatQuerySet(models.QuerySet["Seat"]):
    def taken(self) -> "SeatQuerySet":
        return self.filter(left_at=None).select_related("account")

    def players(self) -> "SeatQuerySet":
        return self.taken().filter(role=Role.PLAYER)


class Seat(models.Model):
    """An account's place in a campaign. A removed seat is kept, for the history that names it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="seats")
    account = models.ForeignKey(Account, models.PROTECT, related_name="seats")
    role = models.CharField(choices=Role)
    joined_at = models.DateTimeField(default=timezone.now)
    left_at = models.DateTimeField(null=True)

    # For one request: the Narrator who is viewing as this player. Store nothing on their behalf.
    viewed_by: "Seat | None" = None

    objects = SeatQuerySet.as_manager()

    class Meta:
        ordering = ["role", "joined_at"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "account"], name="one_seat_each"),
            models.CheckConstraint(condition=models.Q(role__in=Role.values), name="known_role"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.account.former_name or self.account.name

    @property
    def is_narrator(self) -> bool:
        return self.role == Role.NARRATOR


def players_of(campaign: uuid.UUID) -> list[Seat]:
    """By name."""
    return by_name(Seat.objects.players().filter(campaign=campaign))


def new_token() -> str:
    return secrets.token_urlsafe(16)


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def valid(self) -> "InvitationQuerySet":
        return self.filter(
            revoked=False, expires_at__gt=timezone.now(), campaign__is_archived=False
        )


class Invitation(models.Model):
    """Seats anyone who opens it as a player, so that one QR code serves the whole group."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="invitations")
    token = models.CharField(unique=True, default=new_token)
    expires_at = models.DateTimeField()
    revoked = models.BooleanField(default=False)

    objects = InvitationQuerySet.as_manager()

    class Meta:
        ordering = ["-expires_at"]

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.token])
