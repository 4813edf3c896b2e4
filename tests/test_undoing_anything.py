"""Random play in both games, and then undoing it: all of it in reverse, or any one action."""

import random
from collections import Counter
from dataclasses import replace
from itertools import chain
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit
from uuid import UUID

import pytest
from django.apps import apps
from django.db import models, transaction

from campaigns import kinds
from campaigns.models import Event
from campaigns.models.subjects import NOT_YET_IN_PLAY
from campaigns.problems import HasDependants
from campaigns.undo.plans import UndoPlan
from campaigns.undo.services import undo
from characters.services.narrator import cast
from journal.models import GameSession
from tests.characters.in_play_helpers import veteran
from tests.houses.in_play_helpers import enter_house
from tests.journal.map_helpers import new_map, new_pin
from tests.journal.page_helpers import EVERYONE, secret, write
from tests.journal.prepared_helpers import prepared
from tests.knights.cast import knight
from tests.random_play import RandomPlayer, playing_the_journal
from tests.random_set_pieces import SET_PIECES
from tests.table import KNIGHT, RESOURCES, Table

ACTIONS, UNDONE_ALONE = 60, 12
GAMES = [
    ("sifrp", 1),
    ("sifrp", 2),
    ("pendragon", 3),
    ("sifrp", "journal"),
    ("pendragon", "journal"),
    ("sifrp", "battle"),
    ("sifrp", "tourney"),
    ("pendragon", "knights-battle"),
    ("pendragon", "knights-tourney"),
]
# The log and the ledger only grow, and the others are the server's own.
NOT_OF_PLAY = {"event", "change", "searchtext", "receipt", "reply", "account", "catalogentry"}
APPS = (
    "battles",
    "campaigns",
    "characters",
    "families",
    "houses",
    "journal",
    "knights",
    "scenes",
    "tourneys",
)


def set_up(game):
    table = Table(game)
    assert table.nora.cookies  # Signing in has to outlast each undo that is rolled back.
    secret(table, write(table))
    secret(table, write(table, "The Market", to=EVERYONE))
    prepared(table, "The market", pages=[write(table, "The Inn")])
    fells, ford = new_map(table), write(table, "The Ford", to=EVERYONE)
    write(table, "The Miller", kind="person", to=EVERYONE)
    write(table, "The Stranger", kind="person", to=[table.ada])
    for is_hidden in (True, False) * 2:
        new_pin(fells, ford, table.nora, is_hidden)
    if game == "pendragon":
        knight(table, glory=1950, money=2400)
        knight(table, table.ben, name="Sir Amig", age=44, glory=4000)
        return table
    enter_house("House Rival", "north", RESOURCES, is_hidden=True, by=table.nora.seat)
    means = {"xp": 200, "glory": 6, "destiny": 4, "coin": 5_000_000}
    assert table.house
    aldo = veteran(table, "lucky", "wealthy", **means)
    table.nora.does("house-steward", table.house, character=aldo.pk)
    table.character(replace(KNIGHT, name="Ser Bran"), table.ben)
    guards = cast.create_from_template("guard", "", 2, by=table.nora.seat)
    prepared(table, "The gate", *guards, kind="intrigue", reveals_cast=True)
    return table


def every_row():
    """Without versions, which only rise, or the numbers that PostgreSQL gives to new rows."""
    rows = []
    for model in (each for app in APPS for each in apps.get_app_config(app).get_models()):
        if model._meta.model_name not in NOT_OF_PLAY:
            fields = model._meta.local_concrete_fields
            columns = [each.attname for each in fields if not isinstance(each, models.AutoField)]
            if model is GameSession:  # Its title is writing, which an undo keeps.
                columns.remove("title")
            found = model.objects.order_by().values(
                *(each for each in columns if each != "version")
            )
            rows += [(model.__name__, each) for each in found]
    return Counter(f"{name} {row}" for name, row in without_what_undo_keeps(rows))


def without_what_undo_keeps(rows):
    """An undone NPC stays for the log, with its rows. So do the pages of `is_kept_page`."""
    kept = {row["id"] for _, row in rows if row.get("state") == "abandoned" or is_kept_page(row)}
    while found := [each for each in rows if kept & {*filter(is_an_id, each[1].values())}]:
        kept |= {row["id"] for _, row in found if "id" in row}
        rows = [each for each in rows if each not in found]
    return rows


def is_kept_page(row):
    """A withdrawn recap's, or an undone person's. What was written there may be wanted again."""
    return row.get("is_deleted") and (row.get("kind") == "recap" or row.get("made_for"))


def is_an_id(value):
    return isinstance(value, UUID)


def in_force(table):
    return Event.objects.in_force().filter(campaign=table.campaign)


def broken_rules(table):
    return {
        (subject.pk, problem.key): problem.excess
        for subject in table.campaign.subjects.exclude(state__in=NOT_YET_IN_PLAY)
        for problem in kinds.ledger_of(subject, table.nora.seat).problems()
    }


def undo_with_dependants(table, event):
    """As the Narrator does: the first try may answer with a longer list."""
    seat = table.nora.seat
    try:
        undo(event, by=seat)
    except HasDependants as refusal:
        plan = UndoPlan.of(event, parse_qs(urlsplit(refusal.url).query).get("also", ()))
        undo(event, also=plan.also, seen=[plan.version], by=seat)


@pytest.fixture(scope="module", params=GAMES, ids="{0[0]}-{0[1]}".format)
def played(request, django_db_setup, django_db_blocker):
    """With every row, and the rules that were broken, as they stood after each action."""
    game, seed = request.param
    chance = random.Random(seed)
    with django_db_blocker.unblock(), transaction.atomic(), pytest.MonkeyPatch.context() as patch:
        patch.setattr("dice.core.source.secrets", SimpleNamespace(randbelow=chance.randrange))
        table = set_up(game)
        table.start, table.history, table.ever_broken = table.last_event.number, {}, Counter()
        if seed == "journal":
            actions = playing_the_journal(chance, table.campaign)
            table.fewest_states = 15
        elif seed in SET_PIECES:
            actions, table.fewest_states = SET_PIECES[seed](chance, table), 20
        else:
            table.fewest_states = 20
            player = RandomPlayer(chance, table.campaign)
            actions = (player.act() for _ in range(ACTIONS))
        for taken in chain([None], actions):
            rows, events = every_row(), frozenset(in_force(table).values_list("pk", flat=True))
            assert table.history.setdefault(events, rows) == rows, f"{taken} logged nothing"
            table.ever_broken |= Counter(broken_rules(table))
        table.nora.seat.campaign.refresh_from_db()
        yield table
        transaction.set_rollback(True)


def test_undoing_everything_in_reverse_finds_every_row_as_it_was(played, db):
    compared = 0
    while latest := in_force(played).filter(number__gt=played.start).first():
        # A session's ending is logged after its awards, which go with it.
        awards = in_force(played).filter(batch=latest.action).values_list("action", flat=True)
        undo(latest, also=awards if latest.kind == "session-end" else (), by=played.nora.seat)
        # A roll goes together with what changed it, and so skips the state between.
        if was := played.history.get(frozenset(in_force(played).values_list("pk", flat=True))):
            now = every_row()
            assert (now - was, was - now) == ({}, {}), latest.text
            compared += 1
    assert every_row() == next(iter(played.history.values()))
    assert len(played.history) >= played.fewest_states
    assert compared > len(played.history) / 2


def test_any_action_is_undone_with_its_dependants_and_breaks_no_rule(played, db):
    events = list(in_force(played).filter(number__gt=played.start))
    for event in random.Random(0).sample(events, UNDONE_ALONE):
        with transaction.atomic():
            played.nora.seat.campaign.refresh_from_db()
            undo_with_dependants(played, event)
            assert not in_force(played).filter(action=event.action).exists()
            # The Narrator's own hand can break a rule in play, and an undo may bring that back.
            assert not Counter(broken_rules(played)) - played.ever_broken, event.text
            assert played.nora.reads("narrator")
            transaction.set_rollback(True)
