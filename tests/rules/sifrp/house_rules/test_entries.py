"""Entries as forms: what can be written, how it reads, and that it never breaks a roll."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from campaigns.problems import Refusal
from rules.shipped import shipped_rows
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.character import checks, goals
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Held
from rules.sifrp.house_rules.draft import Draft, Original
from rules.sifrp.house_rules.forms import FORMS, STARTS
from rules.sifrp.house_rules.reading import description, read_back
from rules.sifrp.house_rules.terms import TERMS
from rules.sifrp.rolling.pools import Forbidden, build_test
from rules.sifrp.rolling.roll_setup import RollSetup
from tests.rules.sifrp.sheets import sheet


def start(book, what="benefit"):
    kind, data = STARTS[what]
    return Original(book, kind, "ours", data)


def holder(draft, choice=""):
    plain = sheet({"fighting": 4, "fighting.axes": 2})
    return replace(plain, book=draft.book, qualities=(Held(draft.entry, choice),))


def test_the_form_has_words_for_everything_that_an_effect_can_touch():
    assert set(TERMS) == set(EffectTarget)


def test_every_shipped_entry_opened_and_left_alone_is_unchanged(book):
    for game, kind, slug, data in shipped_rows():
        if (
            game == "sifrp"
            and kind in FORMS
            and (data.get("unconfirmed") or not FORMS[kind].is_values_only)
        ):
            original = Original(book, kind, slug, data, is_shipped=True)
            draft = Draft(original, original.answers())
            assert not [*draft.own.errors, *(f for each in draft.sections for f in each.errors)], (
                slug
            )
            assert original.changes(draft.written).keys() <= {"unconfirmed"}, slug
            assert "{" not in " ".join(read_back(draft.entry, book)), slug


def test_a_benefit_is_read_back_in_the_games_words(book):
    data = {
        "name": "Sure-Footed",
        "requires": [{"any": [{"rank": "agility", "at_least": 3}, {"quality": "tough"}]}],
        "effects": [{"on": "agility.balance", "result": "athletics/2", "when": "at-sea"}],
    }
    draft = start(book).draft_of(data)
    assert read_back(draft.entry, draft.book) == [
        "Requires Agility 3 or Tough.",
        "On Agility (Balance), when “At sea”, +(half your Athletics) to the result.",
    ]


@pytest.mark.parametrize(
    ("what", "data", "said"),
    [
        ("benefit", {"name": "tough!"}, "already has that name"),
        ("benefit", {"name": "A\0"}, "not text"),
        ("benefit", {"name": 7}, "Check name"),
        ("benefit", {"requires": 7}, "not in the catalog’s format"),
        ("benefit", {"station": "head"}, "cannot have that station"),
        ("benefit", {"effects": [{"dice": 6}]}, "from -5 to 5"),
        ("benefit", {"effects": [{"dice": 1, "on": "flying"}]}, "On: Pick one"),
        ("benefit", {"effects": [{"dice": 1, "on": "chosen"}]}, "On: Pick one"),
        ("benefit", {"effects": [{"dice": 1, "when": "nowhere"}]}, "When: Pick one"),
        ("benefit", {"effects": [{"trade": 1}]}, "Pick a situation, so that"),
        ("benefit", {"effects": [{"forbid": 1}]}, "Pick an ability or a specialty"),
        ("benefit", {"effects": [{"grant": "weapon"}]}, "Which: Pick one"),
        ("benefit", {"requires": [{"realm": "north"}]}, "Pick one"),
        ("benefit", {"requires": [{"any": []}]}, "cannot have that requires"),
        ("holding", {"cost": {"wealth": 5}, "months": "1d6-3"}, "between 0 and 600"),
        ("holding", {"cost": {"wealth": 5}, "effects": [{"discount": 101}]}, "from 1 to 90"),
        ("weapon", {"attacks": []}, "needs an attack"),
        ("gear", {"price": "5 ss", "price_to": "2 ss"}, "above the price"),
    ],
)
def test_what_the_rules_could_not_apply_is_refused(book, what, data, said):
    with pytest.raises(Refusal, match=said):
        start(book, what).draft_of({"name": "Ours"} | data)


def test_more_dice_than_a_pool_holds_still_make_a_roll(book):
    draft = start(book).draft_of({"name": "Ours", "effects": [{"dice": 5}] * 12})
    assert build_test(holder(draft), RollSetup("fighting.axes")).test.pool.rolled == 40


def filled_at_random(original, chance, **answers):
    """Each box that appears gets one of its choices, or an end of its range."""
    answers = {"name": "Ours", "summary": "", "requires-1-is": "", "effects-1-is": ""} | answers
    for _ in range(4):
        draft = Draft(original, answers)
        for part in (draft.own, *(part for each in draft.sections for part in each.parts)):
            for box in part.boxes:
                options = [value for group in box.groups.values() for value in group]
                wild = {
                    "select": options,
                    "number": [str(box.least), str(box.most), "1"],
                    "tick": ["", "on"],
                }.get(box.control, ["one, two"])
                is_left = box.is_rare and chance.random() < 0.8
                answers.setdefault(box.name, box.value if is_left else chance.choice(wild))
    return Draft(original, answers)


def test_no_effect_that_can_be_saved_breaks_a_sheet_or_a_roll(book):
    chance, tried = random.Random(6), set()
    for target in [*EffectTarget] * 6:
        draft = filled_at_random(start(book), chance, **{"effects-0-is": target.value})
        if draft.errors:
            continue
        tried.add(target)
        picks = {"ability": "fighting", "specialty": "fighting.axes", "weapon": "mace"}
        one = holder(draft, picks.get(draft.entry.choice.of, "one") if draft.entry.choice else "")
        assert read_back(draft.entry, draft.book)
        assert all(number.value >= 0 for number in Derived(one).numbers.values())
        checks.problems(one)
        goals.goal(one, draft.entry)
        for test in {"fighting.axes", *draft.entry.effects[0].on} - {"chosen"}:
            with suppress(Forbidden):
                assert build_test(one, RollSetup(test)).test.pool.rolled <= 40
    assert len(tried) > len(EffectTarget) * 0.8


def test_a_benefit_with_no_description_is_described_by_its_effects_and_how_often(book):
    effect = {"on": "agility", "result": 2, "when": "andal-luck"}
    draft = start(book).draft_of({"name": "Nimble", "effects": [effect]})
    said = "On Agility, when “Add 2”, +2 to the result, once a day."
    assert description(draft.entry, draft.book) == said
    assert description(book.qualities["lucky"], book) == book.qualities["lucky"].summary


@pytest.mark.parametrize(
    ("slug", "said"),
    [
        ("maimed", "If the choice is Arm, it rules out “With the other hand free”."),
        ("danger-sense", "When others roll against you, it rules out “The target is surprised”."),
        ("brother-of-the-nights-watch", "It rules out giving Glory or coin to the house."),
        ("cohort", "It comes with a Cohort."),
    ],
)
def test_what_a_quality_bars_or_brings_is_read_back_by_name(book, slug, said):
    assert said in read_back(book.qualities[slug], book)
