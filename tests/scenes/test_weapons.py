"""Each knight has Fighting 5, Athletics 4, Agility 3, Defense 9, mail of 5 and a shield of 2."""

import pytest

from campaigns.models import Event
from characters.services.gear import items, trading
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Place
from scenes.models import Blow
from tests.characters.in_play_helpers import improved, now, roll_options, sword
from tests.scenes.scene_helpers import (
    armed,
    defense,
    duel,
    end_turn,
    last_roll,
    part,
    roll,
    strike,
    undo_with_the_rest,
    waiting,
)
from tests.table import validation

TWO_DEGREES = (3, 3, 3, 3, 3)


def numbers(character):
    return Derived(validation(character).sheet)


def take(person, answer=0):
    person.does("scene-answer", waiting(), answer=answer)


def attack(test, target):
    return {"test": test, "opponent": target.pk}


def test_shattering_takes_the_shield_first_and_then_the_armor_and_can_be_undone(table):
    mine, foe = duel(table)
    improved(foe, ranks={"endurance": 9})
    crowbill, seen, pages = armed(mine, "crowbill"), [], []
    roll(table.nora, mine, crowbill, foe, 2, 2, 2, 2, 2, 1, 1)
    assert not Blow.objects.exists()
    for _ in range(3):
        roll(table.nora, mine, crowbill, foe, *TWO_DEGREES, 1, 1)
        pages.append(table.ben.reads("scene"))
        take(table.ben)
        seen.append((defense(foe), numbers(foe).armor_rating.value))
    assert seen == [(8, 5), (7, 5), (7, 4)]
    warnings = ("Shield protects 1 less", "Shield is destroyed", "Mail protects 1 less")
    for page, warning in zip(pages, warnings, strict=True):
        assert f"The hit also causes: Shattering 1 ({warning})." in page
    assert not foe.items.filter(entry="sifrp/weapons/shield").exists()
    third, second, first = Event.objects.filter(kind="harm")
    assert second.text in table.nora.is_refused("undo-event", first, reason="No")
    strike(table, third)
    strike(table, second)
    assert (defense(foe), numbers(foe).armor_rating.value) == (8, 5)


def test_a_dented_shield_is_as_dented_in_other_hands(table):
    mine, foe = duel(table)
    mine.items.filter(entry="sifrp/weapons/shield").delete()
    foe.items.filter(entry="sifrp/weapons/shield").update(dents=1)
    trading.hand_gear(
        foe, foe.items.get(entry="sifrp/weapons/shield").pk, 1, mine, by=table.ben.seat
    )
    assert defense(mine) == 8


def test_a_fragile_weapon_breaks_on_two_degrees(table):
    mine, foe = duel(table, ranks={"fighting": 7})
    roll(table.ada, mine, armed(mine, "peasant-tool"), foe, *TWO_DEGREES, 1, 1)
    take(table.ben)
    assert not mine.items.filter(entry="sifrp/weapons/peasant-tool").exists()
    strike(table, Event.objects.get(kind="harm"))
    assert mine.items.filter(entry="sifrp/weapons/peasant-tool").exists()


def test_a_grab_that_meets_passive_athletics_holds_until_its_holder_lets_go(table):
    mine, foe = duel(table)
    roll(table.nora, mine, "attack:fist/0", foe, *TWO_DEGREES)
    assert not Blow.objects.exists()
    roll(table.nora, mine, "attack:fist/0", foe, 4, 3, 3, 3, 3)
    take(table.ben)
    assert defense(foe) == 4
    foe.items.filter(entry="sifrp/weapons/shield").delete()
    foe.items.filter(entry="sifrp/armor/mail").update(entry="sifrp/armor/full-plate")
    assert defense(foe) == 1
    end_turn(table)
    assert "Being held" in table.ben.is_refused("character-roll", foe, **attack(sword(foe), mine))
    roll(table.ben, foe, armed(foe, "dagger"), mine, 1, 1, 1, 1, 2)
    assert "Let go" not in table.ben.reads("scene")
    assert "not available now" in table.ben.is_refused("scene-move", part(foe), move="let-go")
    assert "Let go" in table.ada.reads("scene")
    table.ada.does("scene-move", part(mine), move="let-go")
    assert defense(foe) == 4


def test_a_hold_by_hand_ends_when_its_holder_leaves(table):
    mine, foe = duel(table)
    roll(table.ada, mine, "attack:fist/0", foe, 4, 3, 3, 3, 3)
    take(table.ben)
    table.ada.does("scene-move", part(mine), move="flee")
    assert defense(foe) == 9


def test_a_whip_entangles_and_is_tied_up_until_its_target_works_free(table):
    mine, foe = duel(table)
    whip = armed(mine, "whip")
    roll(table.ada, mine, whip, foe, 3, 3, 3, 1, 1)
    take(table.ben)
    assert numbers(foe).movement.value == 1
    assert "while The Foe is entangled" in table.nora.is_refused(
        "character-roll", mine, **attack(whip, foe)
    )
    end_turn(table)
    # 13, less 5, falls short of 9; 14 does not.
    roll(table.ben, foe, "deed:work-free", mine, 4, 3, 3, 3)
    assert ("entangled" in now(foe).states, part(foe).actions_used) == (True, 2)
    roll(table.nora, foe, "deed:work-free", mine, 4, 4, 3, 3)
    assert "entangled" not in now(foe).states
    roll(table.nora, mine, whip, foe, 1, 1, 1, 1, 2)


def test_a_staggered_foe_has_two_lesser_actions_but_no_greater(table):
    mine, foe = duel(table, ranks={"fighting": 7})
    roll(table.ada, mine, armed(mine, "maul"), foe, *TWO_DEGREES, 1, 1, **roll_options(stagger=1))
    take(table.ben)
    end_turn(table)
    assert "cannot take a Greater Action" in table.ben.is_refused(
        "scene-move", part(foe), move="pass"
    )
    for move in ("move", "aim"):
        table.ben.does("scene-move", part(foe), move=move)


def run_through(table, **more):
    """A war lance on foot, untrained, keeps five of eight dice: 20 is three degrees."""
    mine, foe = duel(table, ranks={"fighting": 8, "animal-handling": 2}, **more)
    lance = armed(mine, "war-lance")
    roll(table.ada, mine, lance, foe, *[4] * 8)
    take(table.nora, "wound")
    return mine, foe, lance


def test_an_impaled_foe_cannot_move_until_the_weapon_is_pulled_out(table):
    mine, foe, lance = run_through(table)
    roll(table.ada, mine, "deed:drive-home", foe, 3, 2, 2, 2)
    assert (numbers(foe).movement.value, numbers(foe).sprint.value) == (0, 0)
    assert "cannot move" in table.nora.is_refused("scene-move", part(foe), move="move")
    assert "impaled" in table.nora.is_refused("character-roll", mine, **attack(lance, foe))
    # Against 3 + 5, 7 fails. 18 is two degrees more, each of Animal Handling 2 + 4.
    roll(table.ada, mine, "deed:pull-out", foe, 2, 2, 2, 1, difficulty=0)
    assert ("impaled" in now(foe).states, part(mine).actions_used) == (True, 2)
    roll(table.nora, mine, "deed:pull-out", foe, 5, 5, 4, 4)
    assert ("impaled" in now(foe).states, waiting().amount) == (False, 12)
    strike(table, last_roll())
    assert "impaled" in now(foe).states


def test_failing_to_impale_disarms_unless_the_roll_is_changed(table):
    mine, foe, _ = run_through(table)
    roll(table.ada, mine, "deed:drive-home", foe, 2, 2, 2, 2)
    take(table.ada)
    assert mine.items.get(entry="sifrp/weapons/war-lance").place == "stored"
    assert sorted(now(foe).states) == ["combat", "first-round"]
    strike(table, Event.objects.filter(kind="gear").first())
    table.ada.does("character-amend", mine, event=last_roll().pk, amendment="burn-five")
    assert sorted(now(foe).states) == ["combat", "first-round", "impaled"]
    assert mine.items.get(entry="sifrp/weapons/war-lance").place == "carried"
    assert not Blow.objects.filter(is_answered=False).exists()


def test_pulling_a_weapon_from_a_hidden_foe_does_not_tell_their_armor(table):
    mine, foe, _ = run_through(table, hidden=True)
    roll(table.ada, mine, "deed:drive-home", foe, 3, 2, 2, 2)
    assert "%" not in table.ada.reads("character-panel", mine, test="deed:pull-out")
    roll(table.ada, mine, "deed:pull-out", foe, 2, 2, 2, 2)
    assert "against a hidden number" in last_roll().text


def fumble(table, ones, **sword_is):
    mine, foe = duel(table, ranks={"fighting": ones, "fighting.long-blades": 0})
    mine.items.filter(entry="sifrp/weapons/longsword").update(**sword_is)
    roll(table.ada, mine, sword(mine), foe, *[1] * ones)
    return mine


def test_a_fumble_of_one_die_is_offered_as_a_blow_on_its_maker(table):
    mine, foe = duel(table, ranks={"fighting": 1, "fighting.long-blades": 0})
    mine.items.filter(entry="sifrp/armor/mail").update(entry="sifrp/armor/soft-leather")
    roll(table.ada, mine, sword(mine), foe, 1)
    take(table.ada, "suffer")
    # The sword's 5, less 2 for leather.
    assert "Ser Aldo takes 3 damage from a fumble" in table.ada.reads("scene")
    take(table.ada)
    assert now(mine).damage == 3
    strike(table, Event.objects.get(kind="harm"))
    undo_with_the_rest(table, last_roll())
    assert (now(mine).damage, Blow.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    ("ones", "make", "left"),
    [
        (3, "common", [("stored", 0)]),
        (5, "common", []),
        (5, "superior", [("ready", 1)]),
    ],
)
def test_a_fumble_drops_notches_or_ruins_a_weapon_until_it_is_undone(table, ones, make, left):
    mine = fumble(table, ones, make=make)
    swords = mine.items.filter(entry="sifrp/weapons/longsword").values_list("place", "notches")
    take(table.ada, "suffer")
    assert list(swords.all()) == left
    if left == [("ready", 1)]:
        assert "Damage 4" in table.ada.reads("scene")
    strike(table, Event.objects.filter(kind="gear").first())
    assert (list(swords.all()), waiting().kind) == ([("ready", 0)], "fumble")


def test_an_undone_fumble_takes_its_state_with_it(table):
    mine = fumble(table, 6, make="common")
    take(table.ada, "suffer")
    assert "slipping" in now(mine).states
    undo_with_the_rest(table, last_roll())
    assert "slipping" not in now(mine).states


def test_undoing_a_dropped_weapon_also_undoes_filling_the_hand(table):
    mine = fumble(table, 3)
    take(table.ada, "suffer")
    dropping = Event.objects.filter(kind="gear").first()
    dagger = mine.items.create(entry_id="sifrp/weapons/dagger")
    items.move(mine, dagger.pk, Place.READY, by=table.ada.seat)
    assert len(undo_with_the_rest(table, dropping)) == 1
    assert mine.items.get(entry="sifrp/weapons/longsword").place == "ready"
    assert mine.items.get(pk=dagger.pk).place == "carried"


def test_undoing_shattered_armor_also_undoes_putting_on_another_suit(table):
    mine, foe = duel(table)
    foe.items.filter(entry="sifrp/weapons/shield").delete()
    foe.items.filter(entry="sifrp/armor/mail").update(dents=4)
    roll(table.ada, mine, armed(mine, "crowbill"), foe, *TWO_DEGREES, 1, 1)
    take(table.ben)
    ring = foe.items.create(entry_id="sifrp/armor/ring", place="stored")
    items.move(foe, ring.pk, Place.READY, by=table.ben.seat)
    assert len(undo_with_the_rest(table, Event.objects.get(kind="harm"))) == 1
    suits = foe.items.filter(entry__kind="armor").values_list("entry__slug", "place")
    assert dict(suits) == {"mail": "ready", "ring": "stored"}
