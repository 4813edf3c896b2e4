from typing import Any

from django.contrib.auth.management.commands import changepassword
from django.core.management import CommandError

from campaigns.models import Account


class Command(changepassword.Command):
    """Django's own, but the name matches whatever its letter case, as it does at sign-in."""

    help = "Set an account's password, for an owner who is locked out."

    def handle(self, *args: Any, **options: Any) -> str | None:
        try:
            account = Account.objects.get_by_natural_key(options["username"])
        except Account.DoesNotExist:
            owner = Account.objects.filter(is_owner=True).first()
            hint = f" The owner is {owner.name}." if owner else ""
            raise CommandError(f"Give the name of an account on this server.{hint}") from None
        return super().handle(*args, **options | {"username": account.name})
