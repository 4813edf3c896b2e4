"""A horse that a character owns. A destrier has Endurance 5, Health 15 and Movement 8."""

import pytest

from campaigns.actions import one_action
from characters.models import Character
from characters.services.household import inheritance
from rules.sifrp.character.horses import horses_of
from tests.characters.horse_helpers import again, barding_for, horse_for, is_mounted, numbers
from tests.characters.in_play_helpers import improved, now, roll_options, sword
from tests.characters.undo_helpers import every_row, undo
from tests.coins import STAG
from tests.files.uploads import bring_in, exported
from tests.table import rolling, validation


@pytest.fixture
def knight(table):
    return improved(table.character(), coin=1500 * STAG)


@pytest.fixture
def horse(knight):
    return horse_for(knight, price=1000 * STAG)


def test_a_horse_is_ridden_until_its_rider_dismounts(table, knight, horse):
    assert "Mount Destrier" in table.ada.reads("character", knight)
    table.ada.does("character-mount", knight, horse=horse.pk)
    table.nora.does("pass-time", span="day")
    assert numbers(knight)["movement"] == 8
    assert "Dismount from Destrier" in table.ada.reads("character", knight)
    assert "Dismount" not in table.ben.reads("character", knight)
    table.ada.does("character-state", knight, set="mounted=false")
    assert numbers(knight)["movement"] == 3


def test_a_horse_costs_the_sheet_no_query(table, knight):
    table.ada.reads("character", knight)
    on_foot = table.ada.queries("character", knight)
    barding_for(horse_for(knight, place="ready"))
    assert table.ada.queries("character", knight) == on_foot


def test_mounting_leaves_the_last_horse_and_a_borrowed_one(table, knight, horse):
    improved(knight, states={"mounted": 1})
    pony = horse_for(knight, "pony")
    for each in (horse, pony):
        table.ada.does("character-mount", knight, horse=each.pk)
    assert (again(horse).place, again(pony).place, now(knight).states) == ("carried", "ready", {})


def test_ticking_mounted_on_a_roll_mounts_the_best_horse(table, knight, horse):
    horse_for(knight, "palfrey")
    lance = knight.items.create(entry_id="sifrp/weapons/war-lance")
    table.ada.does("character-roll", knight, test=f"attack:{lance.pk}/0", **roll_options(mounted=1))
    assert (again(horse).place, now(knight).states) == ("ready", {})


def test_one_of_several_horses_on_a_line_is_ridden_and_hurt_alone(table, knight):
    pile = horse_for(knight, "rounsey", quantity=3)
    table.ada.does("character-mount", knight, horse=pile.pk)
    table.ada.does("horse-track", knight, pile, set="damage=4")
    lines = knight.items.filter(entry=pile.entry_id).values_list("quantity", "place", "damage")
    assert list(lines) == [(1, "ready", 4), (2, "carried", 0)]


@pytest.mark.parametrize("way", ["sell", "discard", "hand"])
def test_parting_with_a_horse_dismounts_and_keeps_the_barding(table, knight, horse, way):
    other, barding = table.character(player=table.ben), barding_for(horse)
    table.ada.does("character-mount", knight, horse=horse.pk)
    table.ada.does("horse-track", knight, horse, set="injuries=2")
    before = every_row()
    table.ada.does("gear-part-with", knight, row=horse.pk, quantity=1, way=way, to=other.pk)
    assert not is_mounted(knight)
    assert again(barding).worn_by is None
    theirs = other.items.filter(entry=horse.entry_id).values_list("place", "injuries")
    assert list(theirs) == [("carried", 2)] * (way == "hand")
    undo(table, table.last_event)
    assert every_row() == before


def test_barding_is_bought_worn_and_taken_off(table, knight, horse):
    table.ada.does("horse-buy-barding", knight, horse, armor="mail", times=2)
    assert now(knight).coin == 500 * STAG
    page = table.ada.reads("horse", knight, horse)
    assert ("2 gd 80 ss, which is 500 ss" in page, "takes 1 action" in page) == (True, True)
    table.ada.does("character-mount", knight, horse=horse.pk)
    assert (numbers(knight)["movement"], numbers(knight)["armor_rating"]) == (7, 5)
    table.ada.does("horse-hit", knight, horse, amount=7, less_armor="on")
    assert again(horse).damage == 2
    barding = knight.items.get(is_barding=True)
    assert "Combat tab" in table.ada.is_refused(
        "character-place", knight, set=f"{barding.pk}=ready"
    )
    assert "Mail barding On a horse" in table.ada.reads("character-gear", knight)
    table.ada.does("horse-barding", knight, horse, barding="")
    assert numbers(knight)["movement"] == 8


def test_barding_is_refused_with_the_reason(table, knight, horse):
    def refused(which, **given):
        order = {"armor": "mail", "times": 2} | given
        return table.ada.is_refused("horse-buy-barding", knight, which, **order)

    assert "A sand steed cannot wear barding" in refused(horse_for(knight, "sand-steed"))
    assert "That needs" in refused(horse, armor="full-plate")
    assert "cannot be made as barding" in refused(horse, armor="robes")
    assert "Robes" not in table.ada.reads("horse", knight, horse)
    assert "prices have changed" in refused(horse, times=1)
    assert "Only the Narrator" in refused(horse, is_free="on")
    suit = knight.items.get(entry="sifrp/armor/mail")
    assert "is not barding" in table.ada.is_refused("horse-barding", knight, horse, barding=suit.pk)
    assert now(knight).coin == 1500 * STAG


def test_a_horse_with_no_health_throws_its_rider_and_is_rested_after_the_scene(
    table, knight, horse
):
    table.ada.does("character-mount", knight, horse=horse.pk)
    table.ada.does("horse-hit", knight, horse, amount=20, injuries=1)
    assert (again(horse).damage, horse.injuries, is_mounted(knight)) == (15, 1, False)
    assert "no Health left" in table.ada.is_refused("character-mount", knight, horse=horse.pk)
    table.nora.does("pass-time", span="scene")
    assert (again(horse).damage, horse.injuries) == (0, 1)
    table.ada.does("character-mount", knight, horse=horse.pk)


def test_a_dead_horse_can_only_be_discarded(table, knight, horse):
    table.ada.does("horse-track", knight, horse, set="wounds=5")
    assert "Destrier is dead" in table.last_event.text
    lot = {"row": horse.pk, "quantity": 1}
    assert "only be discarded" in table.ada.is_refused("gear-part-with", knight, way="sell", **lot)
    assert "recovery roll" in table.ada.is_refused("horse-track", knight, horse, set="wounds=4")
    table.ada.does("gear-part-with", knight, way="discard", **lot)
    assert table.ada.get("horse", knight, horse).status_code == 302


def test_injuries_heal_by_a_roll_after_a_day_alone_or_tended(table, knight, horse):
    maester = improved(table.character(player=table.ben), ranks={"healing": 3}, name="Maester")
    table.ada.does("horse-track", knight, horse, set="injuries=3")
    rest = {"recovery": "recover-injuries", "difficulty": 6}
    assert "wait 1 more day" in table.ada.is_refused("horse-recover", knight, horse, **rest)
    assert "Maester: 3D" in table.ada.reads("horse", knight, horse)
    table.nora.does("pass-time", span="day")
    with rolling(3, 3, 3, 3, 2):  # 14, less 3 for the injuries, is two degrees.
        table.ada.does("horse-recover", knight, horse, **rest)
    assert again(horse).injuries == 1
    table.nora.does("pass-time", span="day")
    with rolling(2, 2, 2):
        table.ada.does("horse-recover", knight, horse, healer=maester.pk, **rest)
    assert again(horse).injuries == 0


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("horse-hit", {"amount": 30, "injuries": 2}),
        ("horse-track", {"set": "wounds=5"}),
        ("horse-barding", {"barding": ""}),
        ("horse-buy-barding", {"armor": "padded", "times": 2}),
        ("horse-recover", {"recovery": "recover-injuries"}),
    ],
)
def test_each_action_undoes_whole(table, knight, name, given):
    horse = horse_for(knight, place="ready", injuries=1)
    barding_for(horse)
    before = every_row()
    table.ada.does(name, knight, horse, **given)
    assert every_row() != before
    undo(table, table.last_event)
    assert every_row() == before


def test_undoing_a_cure_takes_the_mounting_that_needed_it(table, knight):
    horse = horse_for(knight, damage=15)
    table.ada.does("horse-track", knight, horse, set="damage=14")
    cure = table.last_event
    table.ada.does("character-mount", knight, horse=horse.pk)
    assert undo(table, cure) == ["Ser Aldo mounts Destrier."]
    assert not is_mounted(knight)


def test_a_file_and_a_copy_keep_the_horse_its_barding_and_its_rider(table, knight):
    barding_for(horse_for(knight, place="ready", given_name="Thunder", damage=3, wounds=1))
    document = exported(table.nora, knight)
    twin = bring_in(table.nora, document)
    assert exported(table.nora, twin)["possessions"] == document["possessions"]
    table.nora.does("npc-create", source=knight.pk, name="Twin")
    copy = Character.objects.get(name="Twin")
    for each, wounds in ((Character.objects.get(pk=twin.pk), 1), (copy, 0)):
        barding = each.items.get(is_barding=True)
        assert (barding.worn_by.character, barding.worn_by.wounds) == (each, wounds)
        assert numbers(each)["movement"] == 7


def test_someone_prone_cannot_tick_mounted(table, knight, horse):
    improved(knight, states={"prone": 1})
    given = {"test": sword(knight), **roll_options(from_the_saddle=1)}
    assert "while prone" in table.ada.is_refused("character-roll", knight, **given)
    assert not is_mounted(knight)


def test_undoing_a_sale_never_doubles_the_horse_that_is_ridden(table, knight):
    pile = horse_for(knight, "courser", quantity=2, price=100 * STAG)
    table.ada.does("gear-part-with", knight, way="sell", row=pile.pk, quantity=1)
    sale = table.last_event
    table.ada.does("character-mount", knight, horse=pile.pk)
    assert undo(table, sale) == ["Ser Aldo mounts Courser."]
    assert (again(pile).quantity, pile.place) == (2, "carried")


def test_the_narrators_adjustments_count_in_the_saddle(knight):
    horse_for(knight, place="ready")
    knight.adjustments.create(number="movement", amount=-2, reason="Mud")
    knight.adjustments.create(number="sprint", amount=-1, reason="Mud")
    assert (numbers(knight)["movement"], numbers(knight)["sprint"]) == (6, 23)


def test_a_dead_horse_is_neither_rested_nor_inherited(table, knight):
    dead, heir = horse_for(knight, damage=15, wounds=5), table.character(player=table.ben)
    horse_for(knight, "palfrey")
    table.nora.does("pass-time", span="scene")
    assert again(dead).damage == 15
    with one_action():
        inheritance.pass_possessions(knight, heir, follows=table.last_event, by=table.nora.seat)
    assert [each.beast.slug for each in horses_of(validation(heir).sheet)] == ["palfrey"]
