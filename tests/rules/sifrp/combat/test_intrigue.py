"""The seven techniques, and dispositions."""

import pytest

from rules.sifrp.combat import damage
from tests.rules.sifrp.effects.hero import hero, ready, shown, thrown

CHARM = "technique:charm"


@pytest.mark.parametrize(
    ("technique", "ability", "lying"),
    [
        ("bargain", "cunning", "bluff"),
        ("charm", "persuasion", "act"),
        ("convince", "will", "act"),
        ("incite", "cunning", "bluff"),
        ("intimidate", "will", "act bluff"),
        ("seduce", "persuasion", "bluff"),
        ("taunt", "awareness", "bluff"),
    ],
)
def test_a_technique_has_its_specialties_and_its_influence(technique, ability, lying):
    prepared = ready(hero(**{ability: 6, technique: 3}), f"technique:{technique}")
    assert prepared.test.pool.bonus_dice == 3
    assert prepared.usable[1:] == tuple(f"deception.{each}" for each in lying.split())
    assert [damage.blow(prepared, n).amount for n in (1, 2, 3, 4)] == [2, 8, 14, 20]


@pytest.mark.parametrize(
    ("disposition", "rating", "deception", "persuasion"),
    [
        ("affectionate", 1, -2, 5),
        ("friendly", 2, -1, 3),
        ("amiable", 3, 0, 1),
        ("indifferent", 4, 0, 0),
        ("dislike", 5, 1, -2),
        ("unfriendly", 6, 2, -4),
        ("malicious", 7, 3, -6),
    ],
)
def test_the_speakers_disposition_modifies_and_the_targets_resists(
    disposition, rating, deception, persuasion
):
    honest = ready(hero(), CHARM, disposition=disposition)
    lying = ready(hero(), CHARM, disposition=disposition, using="deception.act")
    assert (honest.test.pool.modifier, lying.test.pool.modifier) == (persuasion, deception)
    resisted = ready(hero(), CHARM, their_disposition=disposition)
    assert shown(resisted) == "4D+2B"
    assert damage.blow(resisted, 1).amount == max(4 - rating, 0)
    assert damage.blow(resisted, 2).amount == 8 - rating


def test_a_technique_is_rolled_against_intrigue_defense():
    prepared = ready(hero(), CHARM, opponent=hero(status=6), difficulty=3)
    assert prepared.difficulty == 14
    assert thrown(prepared, "113334")[1].blow is None
    assert str(thrown(prepared, "114555")[1].blow) == "4 Influence"


def test_what_cools_the_target_is_named_in_the_working():
    blow = damage.blow(ready(hero("reviled", "cruel-insanity"), CHARM, "recognized"), 2)
    assert blow.amount == 8 - 6
    assert {"Reviled", "Cruel Insanity"} <= {line.source for line in blow.lines}


@pytest.mark.parametrize(
    ("box", "pool"),
    [("considered", "4D+4B"), ("read-target", "5D+2B"), ("charmed-before", "5D+2B")],
)
def test_earlier_work_helps_a_technique(box, pool):
    assert shown(ready(hero(), CHARM, box)) == pool
