import uuid
from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

from campaigns.text import fold

STRAIGHT = str.maketrans("“”„", '"' * 3)


def folded_name(name: str) -> str:
    """Phones add capitals, spaces, accents and curly quotes, so none tells two names apart."""
    return " ".join(fold(name).translate(STRAIGHT).split())


def spelled_name(name: str) -> str:
    """Keeps accents and quotes. Accounts that only those tell apart are stored by this."""
    return " ".join(AbstractBaseUser.normalize_username(name).casefold().split())


class AccountManager(BaseUserManager["Account"]):
    def living(self) -> models.QuerySet["Account"]:
        return self.filter(former_name="")

    def called(self, name: str) -> models.QuerySet["Account"]:
        return self.living().filter(folded__in=[spelled_name(name), folded_name(name)])

    def get_by_natural_key(self, username: str | None) -> "Account":
        called = self.called(username or "")
        return called.filter(folded=spelled_name(username or "")).first() or called.get()


class Account(AbstractBaseUser):
    """A person on this server. There is no e-mail address: the owner resets passwords."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=40, unique=True)
    folded = models.TextField(unique=True)
    is_owner = models.BooleanField(default=False)
    # Set once it is deleted. The row stays for its seats, and gives up its name and password.
    former_name = models.CharField(max_length=40, default="", db_default="")

    USERNAME_FIELD = "name"
    objects: ClassVar[AccountManager] = AccountManager()

    class Meta:
        ordering = ["folded"]
        constraints = [
            models.UniqueConstraint(
                fields=["is_owner"], condition=models.Q(is_owner=True), name="one_owner"
            )
        ]
