"""Accounts, and the links that stand in for e-mail."""

from collections.abc import Mapping

from django.contrib.auth.tokens import default_token_generator
from django.core.signing import Signer
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from campaigns.actions import lock
from campaigns.events import GroupChanged
from campaigns.models import Account, Role, Seat
from campaigns.models.accounts import folded_name
from campaigns.problems import Refusal
from campaigns.services import archive, seats
from campaigns.services.log import record
from campaigns.text import by_name
from campaigns.words import listed

DEMO_SALT = "demo sign-in"


def create_account(name: str, password: str | None, *, is_owner: bool = False) -> Account:
    taken = f"Someone here is already called {name}. If that is you, sign in."
    if not is_owner and Account.objects.called(name).exists():
        raise Refusal(taken)
    account = Account(name=name, folded=folded_name(name), is_owner=is_owner)
    account.set_password(password)
    try:
        with transaction.atomic():
            account.save(force_insert=True)
    except IntegrityError:
        if is_owner and owner_exists():
            raise Refusal("This server already has an owner.") from None
        raise Refusal(taken) from None
    return account


@transaction.atomic
def rename_account(account: Account, name: str) -> None:
    """The log's earlier entries keep the name that they were written with."""
    theirs = _locked_seats(account)
    former, taken = account.name, f"Someone here is already called {name}."
    if name == former:
        return
    if Account.objects.called(name).exclude(pk=account.pk).exists():
        raise Refusal(taken)
    try:
        with transaction.atomic():
            Account.objects.filter(pk=account.pk).update(name=name, folded=folded_name(name))
    except IntegrityError:
        raise Refusal(taken) from None
    account.refresh_from_db()
    for seat in theirs:
        if not seat.campaign.is_archived:
            record(seat, GroupChanged(), f"{former} is now called {name}.")


@transaction.atomic
def delete_account(account: Account) -> None:
    """It leaves every campaign. One in which nobody else is left is archived."""
    theirs = _locked_seats(account)
    if reason := why_not_delete(account):
        raise Refusal(reason)
    for seat in theirs:
        if _others(seat).exists():
            seats.leave(seat)
        else:
            if not seat.campaign.is_archived:
                archive.set_campaign_archived(is_archived=True, by=seat)
            seat.campaign.invitations.update(revoked=True)
            seats.vacate(seat, seat)
    account.former_name = account.name
    account.name = account.folded = f"deleted {account.pk.hex}"
    account.set_unusable_password()  # Which ends its sessions, and spends its reset links.
    account.save()


def why_not_delete(account: Account) -> str:
    if account.is_owner:
        return f"{account.name} owns this server. Make someone else its owner first."
    needed = [
        seat.campaign.name
        for seat in account.seats.filter(left_at=None, role=Role.NARRATOR)
        if _others(seat).exists() and not _others(seat).filter(role=Role.NARRATOR).exists()
    ]
    if needed:
        return (
            f"{account.name} is the only Narrator of {listed(by_name(needed))}. "
            "Make someone else a Narrator there first."
        )
    return ""


@transaction.atomic
def pass_ownership(owner: Account, heir: Account) -> None:
    if heir == owner:
        raise Refusal("You already own this server.")
    if not Account.objects.filter(pk=owner.pk, is_owner=True).update(is_owner=False):
        raise Refusal("You no longer own this server.")
    if not Account.objects.living().filter(pk=heir.pk).update(is_owner=True):
        raise Refusal(f"The account of {heir.name} has been deleted.")


def _locked_seats(account: Account) -> list[Seat]:
    """Locks the account, then its campaigns in one order, so that no two wait for each other."""
    account.refresh_from_db(from_queryset=Account.objects.select_for_update(no_key=True))
    if account.former_name:
        raise Refusal(f"The account of {account.former_name} has been deleted.")
    theirs = account.seats.filter(left_at=None).order_by("campaign_id")
    for seat in theirs:
        lock(seat)
    return list(theirs.all())


def _others(seat: Seat) -> QuerySet[Seat]:
    return Seat.objects.taken().filter(campaign=seat.campaign_id).exclude(pk=seat.pk)


def owner_exists() -> bool:
    return Account.objects.filter(is_owner=True).exists()


def setup_token() -> str:
    """Good only while there is no owner, so it needs no record of its own."""
    return salted_hmac("owner setup", "", algorithm="sha256").hexdigest()[:32]


def setup_path() -> str:
    return reverse("setup", args=[setup_token()])


def reset_path(account: Account) -> str:
    identity = urlsafe_base64_encode(str(account.pk).encode())
    return reverse("reset", args=[identity, default_token_generator.make_token(account)])


def demo_path(account: Account) -> str:
    return reverse("demo-sign-in", args=[Signer(salt=DEMO_SALT).sign(str(account.pk))])


def throttled_name(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """Every spelling of a name shares one count of failed sign-ins."""
    source = credentials or request.POST
    # Django's sign-in says "username", but axes asks about a lock under the model's own field.
    name = source.get("username") or source.get(Account.USERNAME_FIELD) or ""
    return folded_name(str(name)).replace("\0", "")[:150]
