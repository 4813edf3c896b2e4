"""Beasts in the Cast, and the Animal Cohort."""

import pytest

from campaigns.services import archive, seats
from characters.models import Character
from characters.services.narrator import adjustments, leaving_play
from characters.services.play import calls
from journal.models import Page
from journal.prepared.dispositions import has_dispositions
from rules.services import house_rules
from rules.sifrp.character.horses import mount_of
from rules.sifrp.rolling.plans import SPECIAL_TEST
from rules.store import rulebook
from tests.characters.horse_helpers import (
    beast,
    benefit_of,
    horse_for,
    is_mounted,
    numbers,
    with_animal,
)
from tests.characters.in_play_helpers import improved, now, veteran
from tests.characters.undo_helpers import every_row, undo
from tests.files.uploads import bring_in, exported, file_of
from tests.table import rolling, text, validation


def test_the_narrator_adds_hidden_beasts_with_no_gear_or_house(table):
    table.nora.does("npc-create", source="beast:bear", count=2, house=table.house.pk, age="old")
    bears = Character.objects.filter(beast="bear")
    assert [(e.name, e.visibility, e.house, e.items.count()) for e in bears] == [
        ("Bear 1", "hidden", None, 0),
        ("Bear 2", "hidden", None, 0),
    ]
    sheet = table.nora.reads("character", bears[0])
    assert "Claws Damage 8" in sheet
    assert "Unconfirmed" in sheet
    for human in ("Status", "Composure", "Destiny", "Possessions", "Growth", "Fist", "Heal some"):
        assert human not in sheet
    assert "Bear Combat Defense 8 Armor 2 Health 15/15 Movement 5" in table.nora.reads("cast")
    assert "Bear" not in table.ada.reads("cast")
    assert "Reopen" not in table.nora.reads("character-narrator", bears[0])


def test_a_beast_is_refused_what_is_for_people(table):
    wolf, nora = beast(table), table.nora
    loot = {"name": "Dirk", "good": "weapons/dirk", "make": "common", "quantity": 1}
    refusals = [
        nora.is_refused("gear-loot", wolf, **loot),
        nora.is_refused("gear-pay", wolf, way="in", gd=1, reason="Found"),
        nora.is_refused("narrator-impose", wolf, quality="craven"),
        nora.is_refused("narrator-move", wolf, house=table.house.pk),
        nora.is_refused("narrator-reopen", wolf),
        nora.is_refused("character-influence", wolf, amount=3),
        nora.is_refused("character-roll", wolf, test="persuasion"),
    ]
    assert all("a beast" in each for each in refusals), refusals
    assert nora.get("character-gear", wolf).status_code == 302


def test_a_copy_and_a_file_are_the_same_beast(table):
    cat = beast(table, "shadowcat")
    table.nora.does("npc-rank", cat, set="endurance=4")
    table.nora.does("npc-create", source=cat.pk)
    document = exported(table.nora, cat)
    assert (document["beast"], "Status" in document["abilities"]) == ("Shadowcat", False)
    bring_in(table.nora, document)
    made = Character.objects.filter(beast="shadowcat")
    assert [numbers(each)["health"] for each in made] == [12, 12, 12]
    table.nora.does("import-read", file=file_of(document | {"weapons": ["Dirk"]}))
    assert "is a beast, and cannot have Dirk" in table.nora.reads("import")


def test_the_catalog_lists_the_beasts_and_the_narrators_numbers_reach_a_horse(table):
    listed = table.ada.reads("catalog", q="direwolf")
    assert "Combat Defense 11, Health 12, Armor Rating 1, Movement 8" in listed
    assert "Bite: damage 5, Powerful, Vicious; Claws: damage 3" in listed
    assert "Movement, in yards" in table.nora.reads("house-rule", "beasts", "destrier")
    knight = table.character()
    horse_for(knight, place="ready")
    was = house_rules.existing(table.campaign, "beasts", "destrier")
    answers, version = was.answers() | {"movement": "11"}, house_rules.version_of(was)
    house_rules.change("beasts", "destrier", answers, version, by=table.nora.seat)
    assert "Movement 11" in table.ada.reads("log")
    assert numbers(knight)["movement"] == 11


def test_an_animal_cohort_gets_one_sheet_that_its_player_runs(table):
    knight = veteran(table, "animal-cohort=Wolf")
    row = benefit_of(knight).pk
    table.ada.does("growth-companion", knight, row=row, name="Ash")
    assert "Create its sheet" in table.ada.reads("character", knight)
    for _ in range(2):
        table.ada.does("character-animal", knight, row=row)
    wolf = Character.objects.get(beast="wolf")
    assert "Animal Cohort: Ash" in table.ada.reads("character", knight)
    assert "Animal Cohort of Ser Aldo" in table.ada.reads("character", wolf)
    with rolling(4, 4, 4):
        table.ada.does("character-roll", wolf, test="attack:bite/0", difficulty=9)
    assert table.ben.post("character-roll", wolf, test="fighting").status_code == 403
    table.ada.does("growth-companion", knight, row=row, name="Smoke")
    assert now(wolf).name == "Smoke"


def test_an_animal_cohort_is_no_member_of_the_party(table):
    knight, wolf = with_animal(table)
    for person, page in ((table.ada, "campaign"), (table.ada, "group"), (table.nora, "narrator")):
        context = person.get(page).context
        listed = {
            "campaign": lambda c: c["people"],
            "group": lambda c: [who for _, played in c["members"] for who in played],
            "narrator": lambda c: [*(e.subject for e in c["party_summary_rows"]), *c["called_on"]],
        }[page](context)
        assert {each.pk for each in listed} == {knight.pk}
    assert "Wolf · Animal Cohort" in table.ben.reads("cast")
    table.nora.does("party-award", whole_party="on", xp=4, glory=1)
    assert [(now(each).xp, now(each).glory) for each in (knight, wolf)] == [(4, 1), (0, 0)]
    table.nora.does("narrator-leave", knight, state="retired")
    assert table.ada.get("my-sheet").url == table.campaign.get_absolute_url()


def test_an_animal_cohort_follows_the_party_in_a_scenes_picker_and_is_not_ticked(table):
    knight, wolf = with_animal(table)
    bear, squire = beast(table, "bear"), improved(table.character(player=table.ben), name="Zed")
    shown = table.nora.get("scene").context
    assert list(shown["scene_cast"]) == [knight, squire, wolf, bear]
    assert set(shown["scene_ticked"]) == {knight.pk, squire.pk}


def test_an_animal_changes_hands_with_its_master_and_never_alone(table):
    knight, wolf = with_animal(table)
    ben = table.ben.seat
    assert "whoever plays Ser Aldo" in table.nora.is_refused("hand-over", wolf, player=ben.pk)
    table.nora.does("hand-over", knight, player=ben.pk)
    assert now(wolf).player == ben


def test_its_death_costs_the_benefit_and_the_point(table):
    knight, horse = with_animal(table, "Horse")
    before = every_row()
    table.nora.does("narrator-leave", horse, state="dead")
    assert not knight.qualities.filter(entry__slug="animal-cohort").exists()
    assert not knight.items.filter(is_cohort=True).exists()
    assert now(knight).destiny == knight.destiny
    undo(table, table.last_event)
    assert every_row() == before


def test_without_the_benefit_the_animal_is_the_narrators(table):
    knight, wolf = with_animal(table)
    table.ada.does("growth-give-up", knight, row=benefit_of(knight).pk)
    assert table.ada.post("character-roll", wolf, test="fighting").status_code == 403


def test_undoing_its_sheet_lets_another_be_made(table):
    knight, horse = with_animal(table, "Horse")
    undo(table, table.last_event)
    assert (now(horse).state, knight.items.filter(is_cohort=True).count()) == ("abandoned", 0)
    assert "Create its sheet" in table.ada.reads("character", knight)


def test_a_cohort_horse_is_ridden_and_barded_and_has_one_health(table):
    knight, horse = with_animal(table, "Horse")
    item = knight.items.get(is_cohort=True)
    table.ada.does("character-mount", knight, horse=item.pk)
    table.nora.does("horse-buy-barding", knight, item, armor="mail", times=2, is_free="on")
    assert (numbers(knight)["movement"], numbers(horse)["armor_rating"]) == (7, 5)
    table.ada.does("horse-hit", knight, item, amount=9, less_armor="on")
    assert now(horse).damage == 4
    assert "Health 8/12" in table.ada.reads("character", knight)
    assert "its own sheet" in table.ada.reads("horse", knight, item)
    table.ada.does("character-hit", horse, amount=8)
    assert not is_mounted(knight)


def test_the_narrator_links_another_beast_in_its_place(table):
    knight, horse = with_animal(table, "Horse")
    direwolf, given = beast(table, "direwolf"), {"row": benefit_of(knight).pk}
    assert (
        table.ada.post("character-animal", knight, animal=direwolf.pk, **given).status_code == 403
    )
    assert "not a beast" in text(
        table.nora.post("character-animal", knight, animal=knight.pk, **given)
    )
    table.nora.does("character-animal", knight, animal=direwolf.pk, **given)
    assert (now(direwolf).player, now(direwolf).visibility) == (table.ada.seat, "open")
    assert (now(horse).player, knight.items.filter(is_cohort=True).count()) == (None, 0)


def ridden_cohort(table):
    knight, horse = with_animal(table, "Horse")
    item = knight.items.get(is_cohort=True)
    table.ada.does("character-mount", knight, horse=item.pk)
    return knight, horse, item


@pytest.mark.parametrize("visibility", ["known", "hidden"])
def test_an_npcs_animal_is_hidden_with_his_sheet(table, visibility):
    knight, horse, _ = ridden_cohort(table)
    seats.hand_over(knight, None, by=table.nora.seat)
    table.nora.does("cast-visibility", knight, visibility=visibility)
    assert now(horse).visibility == "hidden"
    assert mount_of(validation(now(knight)).sheet).sheet.name == "Ser Aldo’s horse"
    table.nora.does("cast-visibility", knight, visibility="open")
    assert now(horse).is_open


def test_a_known_npcs_animal_starts_hidden(table):
    npc = improved(veteran(table, "animal-cohort=Wolf"), player=None, visibility="known")
    table.nora.does("character-animal", npc, row=benefit_of(npc).pk)
    assert Character.beasts().get().visibility == "hidden"


def test_a_horse_that_has_left_play_is_not_ridden_and_still_changes_hands(table):
    knight, horse, item = ridden_cohort(table)
    archive.archive(horse, by=table.nora.seat)
    assert not is_mounted(knight)
    assert "not in play" in table.ada.is_refused("character-mount", knight, horse=item.pk)
    table.ada.is_refused("horse-hit", knight, item, amount=3)
    table.nora.does("hand-over", knight, player=table.ben.seat.pk)
    assert (now(horse).player, now(horse).damage) == (table.ben.seat, 0)


def test_an_animal_that_is_brought_back_is_the_narrators(table):
    _, wolf = with_animal(table)
    table.nora.does("narrator-leave", wolf, state="dead")
    leaving_play.bring_back(wolf, by=table.nora.seat)
    table.nora.does("cast-visibility", wolf, visibility="hidden")
    assert (now(wolf).player, now(wolf).companion_of) == (None, None)


def test_an_adjustment_that_kills_a_cohort_horse_throws_its_rider(table):
    knight, horse, _ = ridden_cohort(table)
    adjustments.adjust(horse, "wounds", 4, "A fall", by=table.nora.seat)
    assert not is_mounted(knight)


def test_a_recovery_that_kills_a_cohort_horse_throws_its_rider(table):
    knight, horse, _ = ridden_cohort(table)
    improved(horse, wounds=3)
    book = rulebook(table.campaign)
    recovery = next(each for each in book.special_tests.values() if each.mends == "wounds")
    given = {"test": SPECIAL_TEST + recovery.slug, "modifier": -30}
    table.nora.does("character-roll", horse, **given)
    assert (now(horse).wounds, is_mounted(knight)) == (4, False)


def test_a_beast_has_no_player_of_its_own_and_no_part_in_persuasion(table):
    wolf, nora = beast(table), table.nora
    assert "as an Animal Cohort" in nora.is_refused("hand-over", wolf, player=table.ada.seat.pk)
    assert "Who plays" not in nora.reads("character-narrator", wolf)
    assert [calls.can_roll(wolf, each) for each in ("persuasion", "awareness")] == [False, True]
    assert not has_dispositions(Page(kind=Page.Kind.PERSON, subject=wolf), nora.seat)


def test_an_imported_animal_is_an_npc_until_it_is_linked(table):
    knight, wolf = with_animal(table)
    bring_in(table.nora, exported(table.nora, wolf), player=table.ada.seat.pk)
    imported = Character.beasts().exclude(pk=wolf.pk).get()
    assert (imported.in_play, imported.player) == (True, None)
    table.nora.does("character-animal", knight, animal=imported.pk, row=benefit_of(knight).pk)
    assert now(imported).player == table.ada.seat
