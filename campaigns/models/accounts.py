import uuid
from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models


def folded_name(name: str) -> str:
    """Phones capitalise and add spaces by themselves, so neither tells two names apart."""
    return " ".join(AbstractBaseUser.normalize_username(name).casefold().split())


class AccountManager(BaseUserManager["Account"]):
    def get_by_natural_key(self, username: str | None) -> "Account":
        return self.get(folded=folded_name(username or ""))


class Account(AbstractBaseUser):
    """A person on this server. There is no e-mail address: the owner resets passwords."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=40, unique=True)
    folded = models.TextField(unique=True)
    is_owner = models.BooleanField(default=False)

    USERNAME_FIELD = "name"
    objects: ClassVar[AccountManager] = AccountManager()

    class Meta:
        ordering = ["folded"]
        constraints = [
            models.UniqueConstraint(
                fields=["is_owner"], condition=models.Q(is_owner=True), name="one_owner"
            )
        ]
