"""What the first release stored, brought up to date."""

from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.hashers import make_password
from django.core.management import call_command

from campaigns.models import Account, Request, Waiver
from campaigns.models.accounts import spelled_name
from campaigns.problems import Refusal
from campaigns.services import accounts
from characters.models import Character
from tests.campaigns.test_account_changes import signs_in
from tests.table import broken

MIGRATION = import_module("campaigns.migrations.0004_waiver_amounts_and_accounts")
FOR_220 = "The abilities come to 220 XP, and there are only 210."


def upgrade():
    call_command("migrate", verbosity=0)


def with_old_waiver(character, **ranks):
    for key, rank in ranks.items():
        character.set_rank(key, rank)
    Waiver.objects.create(subject=character, key="ability-xp", rule=FOR_220, reason="Gifted.")
    upgrade()
    return character


def test_an_unused_waiver_keeps_the_amount_in_its_words(table):
    draft = with_old_waiver(table.draft())
    table.ada.does("draft-rank", draft, set="cunning=3")
    assert "230 XP" in table.ada.is_refused("draft-rank", draft, set="deception=3")


def test_a_draft_that_went_further_stays_legal_goes_no_further_and_says_so(table):
    draft = with_old_waiver(table.draft(), cunning=3, deception=3)
    assert broken(draft) == set()
    assert "240 XP" in table.ada.is_refused("draft-rank", draft, set="healing=3")
    waiver = draft.waivers.get()
    assert "230 XP" in waiver.rule
    assert waiver.reason == f"Gifted. First waived as: {FOR_220}"


def test_a_character_in_play_is_still_legal_when_reopened(table):
    character = with_old_waiver(table.character(), cunning=3, deception=3)
    Character.objects.filter(pk=character.pk).update(state="draft")
    assert "ability-xp" not in broken(character)


def test_a_waiting_request_is_granted_for_the_amount_in_its_words(table):
    draft = table.draft()
    asked = Request.objects.create(
        subject=draft,
        kind="waiver",
        key="ability-xp",
        title="Waive a rule",
        details={"rule": FOR_220},
        asked_by=table.ada.seat,
    )
    upgrade()
    table.nora.does("answer", asked, answer="grant", version=0)
    table.ada.does("draft-rank", draft, set="cunning=3")
    assert "230 XP" in table.ada.is_refused("draft-rank", draft, set="deception=3")


def test_accounts_that_now_fold_alike_both_still_sign_in(db):
    for name in ("D’Arcy", "D'Arcy", "O’Neil", "Éa", "Èa"):
        password = make_password(f"for {name}")
        Account.objects.create(name=name, folded=spelled_name(name), password=password)
    MIGRATION.fold_names(apps, None)
    for name in ("D’Arcy", "D'Arcy", "Éa", "Èa"):
        assert signs_in(name.lower(), f"for {name}")
    assert signs_in("O'Neil", "for O’Neil")
    with pytest.raises(Refusal, match="already called"):
        accounts.create_account("éa", None)


def test_an_old_reply_is_for_the_player_who_asked(table):
    asked = table.submitted()
    Request.objects.update(answer="refused", reply="Too tall.")
    MIGRATION.address_replies(apps, None)
    assert "Too tall." in table.ada.reads("request", asked)
    assert Request.objects.get().reply_to == table.ada.seat
