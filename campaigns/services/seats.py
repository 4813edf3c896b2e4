"""Who is in a campaign's group."""

from datetime import timedelta

from django.utils import timezone

from campaigns import kinds
from campaigns.actions import lock, one_action
from campaigns.events import GroupChanged
from campaigns.games import GAMES
from campaigns.models import Account, Campaign, Invitation, Role, Seat, State, Subject, Visibility
from campaigns.models.seats import MONTHS_IN_A_YEAR
from campaigns.problems import Refusal
from campaigns.services import cast
from campaigns.services.log import record
from campaigns.text import by_name
from campaigns.words import listed


@one_action()
def begin_campaign(name: str, game: str, account: Account) -> Seat:
    month = GAMES[game].first_year * MONTHS_IN_A_YEAR
    campaign = Campaign.objects.create(name=name, game=game, month=month)
    seat = Seat.objects.create(campaign=campaign, account=account, role=Role.NARRATOR)
    record(seat, GroupChanged(), f"{seat} created the campaign.")
    return seat


def invite(days: int, *, by: Seat) -> Invitation:
    expires_at = timezone.now() + timedelta(days=days)
    return Invitation.objects.create(campaign_id=by.campaign_id, expires_at=expires_at)


def revoke(invitation: Invitation) -> None:
    Invitation.objects.filter(pk=invitation.pk).update(revoked=True)


@one_action()
def join(invitation: Invitation, account: Account) -> Seat:
    seat = Seat(campaign=invitation.campaign, account=account)
    lock(seat)
    if not Invitation.objects.valid().filter(pk=invitation.pk).exists():
        raise Refusal("This invitation has expired. Ask your Narrator for a new one.")
    if former := invitation.campaign.seats.filter(account=account).first():
        if not former.left_at:
            return former
        seat = former
    seat.role, seat.left_at = Role.PLAYER, None
    seat.save()
    record(seat, GroupChanged(), f"{seat} joined the campaign.")
    return seat


@one_action()
def change_role(seat: Seat, role: str, *, by: Seat) -> None:
    _prepare_to_vacate(seat, by)
    if seat.role == role:
        raise Refusal(f"{seat} already has that role.")
    _keep_a_narrator(seat)
    seat.role = role
    seat.save()
    title = "a Narrator" if seat.is_narrator else "a player"
    record(by, GroupChanged(), f"{seat} is now {title}.{_pass_on_subjects(seat)}")


@one_action()
def remove_seat(seat: Seat, *, by: Seat) -> None:
    _prepare_to_vacate(seat, by)
    _keep_a_narrator(seat)
    # The person removed may still hold one of these links.
    by.campaign.invitations.update(revoked=True)
    vacate(seat, by)


@one_action()
def leave(seat: Seat) -> None:
    """Of one's own will, so the open invitations stay good."""
    _prepare_to_vacate(seat, seat)
    _keep_a_narrator(seat)
    vacate(seat, seat)


@one_action()
def hand_over(subject: Subject, player: Seat | None, *, by: Seat) -> None:
    lock(by, subject)
    if player and not Seat.objects.players().filter(pk=player.pk).exists():
        raise Refusal(f"{player} is not a player in this campaign.")
    if subject.companion_of:
        raise Refusal(f"{subject} is played by whoever plays {subject.companion_of}.")
    if player:
        if reason := kinds.SUBJECTS[subject.kind].why_no_player(subject):
            raise Refusal(reason)
        cast.set_visibility(subject, Visibility.OPEN, by=by)
    subject.player = player
    subject.save(update_fields=["player"])
    subject.companions.update(player=player)
    if reason := cast.why_not(subject, subject.visibility):
        raise Refusal(reason)
    record(
        by,
        GroupChanged(),
        f"{subject} is now played by {player or 'the Narrator'}.",
        subject=subject,
    )


def vacate(seat: Seat, by: Seat) -> None:
    """The caller holds the lock."""
    seat.left_at = timezone.now()
    seat.save()
    record(by, GroupChanged(), f"{seat} has left the campaign.{_pass_on_subjects(seat)}")


def _prepare_to_vacate(seat: Seat, by: Seat) -> None:
    lock(by)
    seat.refresh_from_db()
    if seat.left_at:
        raise Refusal(f"{seat} has already left the campaign.")


def _keep_a_narrator(leaving: Seat) -> None:
    narrators = Seat.objects.taken().filter(campaign_id=leaving.campaign_id, role=Role.NARRATOR)
    if not narrators.exclude(pk=leaving.pk).exists():
        raise Refusal("A campaign needs a Narrator. Make someone else a Narrator first.")


def _pass_on_subjects(seat: Seat) -> str:
    names = by_name(seat.subjects.exclude(state=State.ABANDONED).values_list("name", flat=True))
    seat.subjects.update(player=None)
    return f" The Narrator takes over {listed(names)}." if names else ""
