"""The founding tables, cell by cell, and the order in which they apply."""

import pytest

from campaigns.problems import Refusal
from rules.sifrp.houses.founding import Founding
from rules.sifrp.houses.questions import Notes
from tests.loaded_dice import always, faces

RESOURCES = ("defense", "influence", "lands", "law", "population", "power", "wealth")
REALMS = [
    ([3], "King's Landing", "King Robert Baratheon", (5, -5, -5, 20, 5, -5, -5)),
    ([4], "Dragonstone", "Stannis Baratheon", (20, -5, -5, 5, 0, 0, -5)),
    ([5, 6], "The North", "Eddard Stark", (5, 10, 20, -10, -5, -5, -5)),
    ([7], "Iron Islands", "Balon Greyjoy", (10, -5, -5, 0, 0, 10, 0)),
    ([8, 9], "The Riverlands", "Hoster Tully", (-5, -5, 5, 0, 10, 0, 5)),
    ([10, 11], "Mountains of the Moon", "Jon Arryn", (20, 10, -5, -10, -5, 0, 0)),
    ([12, 13], "The Westerlands", "Tywin Lannister", (-5, 10, -5, -5, -5, 0, 20)),
    ([14, 15], "The Reach", "Mace Tyrell", (-5, 10, 0, -5, 5, 0, 5)),
    ([16, 17], "The Stormlands", "Renly Baratheon", (5, 0, -5, 10, -5, 5, 0)),
    ([18], "Dorne", "Doran Martell", (0, -5, 10, -5, 0, 10, 0)),
]
# The name, and the events for a 1 and for a 6.
ERAS = [
    ("Ancient", 4, 9),
    ("Very Old", 3, 8),
    ("Old", 2, 7),
    ("Established", 1, 6),
    ("Recent", 1, 5),
    ("New", 1, 4),
]
# How many dice are added to each resource, or taken from it. Madness adds 6 besides.
HISTORY = {
    3: ("Doom", (-2, -2, -2, -2, -2, -2, -2)),
    4: ("Defeat", (-1, -1, -1, 0, -1, -1, -1)),
    5: ("Catastrophe", (0, 0, 0, -1, -1, -1, -1)),
    6: ("Madness", (-2, -2, -2, -2, -2, -2, -2)),
    7: ("Invasion or Revolt", (0, 0, 0, -2, -1, -1, -1)),
    8: ("Scandal", (0, -1, -1, 0, 0, -1, 0)),
    9: ("Treachery", (0, -1, 0, -1, 0, 1, 0)),
    10: ("Decline", (0, -1, -1, 0, 0, -1, -1)),
    11: ("Infrastructure", (0, 0, 0, 0, 0, 0, 0)),
    12: ("Ascent", (0, 1, 1, 0, 0, 1, 1)),
    13: ("Favor", (0, 1, 1, 1, 0, 1, 0)),
    14: ("Victory", (1, 1, 0, 0, 0, 1, 0)),
    15: ("Villain", (0, 1, 0, -1, -1, 1, 0)),
    16: ("Glory", (1, 1, 0, 1, 0, 1, 0)),
    17: ("Conquest", (-1, 1, 1, -1, 1, 0, 1)),
    18: ("Windfall", (1, 2, 1, 1, 1, 2, 2)),
}


def three_dice(total):
    return faces(*((total + each) // 3 for each in range(3)))


def house(book, start=30, **chosen):
    return Founding(book, Notes(chosen=dict.fromkeys(RESOURCES, start) | chosen))


def settled(founding, event, dice):
    for change in founding.chapter(event).open_changes:
        founding = founding.rolling(change.key, dice)
    return founding


@pytest.mark.parametrize(("totals", "name", "liege", "modifiers"), REALMS)
def test_each_realm_has_its_totals_liege_and_modifiers(book, totals, name, liege, modifiers):
    for total in totals:
        founding = house(book).rolling("realm", three_dice(total))
        assert (founding.realm.name, founding.realm.liege) == (name, liege)
        assert tuple(founding.scores[slug] - 30 for slug in RESOURCES) == modifiers


@pytest.mark.parametrize(("face", "era"), list(enumerate(ERAS, 1)))
def test_each_era_has_its_number_of_events_and_never_none(book, face, era):
    founding = house(book).rolling("era", faces(face))
    counts = [len(founding.rolling("events", faces(each)).history) for each in (1, 6)]
    assert (founding.when.row.name, *counts) == era


@pytest.mark.parametrize("total", HISTORY)
@pytest.mark.parametrize("face", [1, 5])
def test_each_event_of_history_moves_its_resources(book, total, face):
    name, dice = HISTORY[total]
    founding = house(book, era="new", events=1).rolling("event-1", three_dice(total))
    founding = settled(founding, "event-1", always(face))
    assert founding.history[0].historical_event.name == name
    base = 36 if name == "Madness" else 30
    assert [founding.scores[slug] for slug in RESOURCES] == [base + n * face for n in dice]


def test_infrastructure_raises_two_different_resources_by_a_die_each(book):
    founding = house(book, era="new", events=1).choosing("event-1", "infrastructure")
    with pytest.raises(Refusal, match="2 different"):
        founding.picking("event-1", ["law", "law"])
    founding = settled(founding.picking("event-1", ["law", "wealth"]), "event-1", faces(2, 5))
    assert list(founding.scores.values()) == [30, 30, 30, 32, 30, 30, 35]


def test_the_floor_of_nothing_applies_after_every_step(book):
    founding = house(book, 7, realm="north", era="new", events=2)
    founding = founding.placing_die("die-a", "Ada", "law").choosing("die-a", 2)
    assert founding.scores["law"] == 2  # 7 - 10 stops at 0.
    founding = settled(founding.choosing("event-1", "doom"), "event-1", always(6))
    founding = settled(founding.choosing("event-2", "glory"), "event-2", always(3))
    assert founding.scores["law"] == 3


def test_another_event_keeps_the_dice_and_rolls_only_those_it_lacks(book):
    founding = house(book, era="new", events=1).choosing("event-1", "victory")
    founding = settled(founding, "event-1", faces(1, 2, 3))
    founding = settled(founding.choosing("event-1", "glory"), "event-1", faces(4))
    assert list(founding.scores.values()) == [31, 32, 30, 33, 30, 34, 30]


def test_events_past_a_lowered_number_come_back_as_they_were(book):
    founding = house(book, era="old").rolling("events", faces(1))
    founding = settled(founding.choosing("event-2", "victory"), "event-2", always(4))
    younger = founding.choosing("era", "new")
    assert (len(younger.history), younger.scores["power"]) == (1, 30)
    assert younger.choosing("era", "old").scores["power"] == 34


def test_choices_go_with_the_step_that_they_were_made_for(book):
    founding = house(book, era="ancient", events=9).choosing("event-1", "victory")
    founding = founding.choosing("event-1.1", 6)
    assert founding.choosing("event-1", "defeat").scores["defense"] == 30
    assert founding.choosing("era", "new").how_many.is_open


@pytest.mark.parametrize(
    ("key", "answer"), [("law", 6), ("law", 43), ("events", 5), ("era", "own")]
)
def test_a_choice_is_one_that_the_dice_could_give(book, key, answer):
    with pytest.raises(Refusal):
        house(book, era="new").choosing(key, answer)
