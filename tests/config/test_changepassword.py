import pytest
from django.core.management import CommandError

from tests.factories import AccountFactory


@pytest.fixture
def ned(db, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: "winter is long")
    return AccountFactory(name="Ned", is_owner=True)


def test_a_locked_out_owner_sets_a_password_whatever_the_letter_case(ned, command):
    command("changepassword", "ned")
    ned.refresh_from_db()
    assert ned.check_password("winter is long")


def test_an_owner_who_has_forgotten_their_name_is_told_it(ned, command):
    with pytest.raises(CommandError, match="The owner is Ned"):
        command("changepassword", "Eddard")
