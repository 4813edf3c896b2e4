"""People by name, the Steward, and changing houses."""

from tests.characters.growth_helpers import adjust, now
from tests.characters.households import heir, holding, house_now, member, named
from tests.houses.in_play_helpers import enter_house
from tests.table import RESOURCES, hidden, text


def page(table):
    return table.ben.reads("house-household", table.house)


def test_an_heir_is_one_status_below_a_lord_who_has_what_influence_allows(table):
    named(table, "Lord Edric", "lord")
    heir(table, "Joren", "first-heir")
    assert "Edric Head of House · Status 5 Joren First heir · Status 4 · 20 Influence" in page(
        table
    )
    assert table.house.holdings.get().name == "Joren"


def test_an_heir_is_never_below_status_one_and_the_narrator_may_name_another(table):
    named(table, "Craster", "lord", status=1)
    heir(table, "Gilly", "other-heir")
    named(table, "Dyah", "heir", status=3)
    assert "Gilly Other heir · Status 1 · 5 Influence" in page(table)
    assert "Dyah Heir · Status 3 · no Influence invested" in page(table)


def test_an_heir_who_is_a_character_is_flagged_against_the_heads_real_status(table):
    member(table, "Maren", "head-of-house")
    heir(table, member(table, "Aldo", "heir", player=table.ben), "first-heir")
    assert "20 Influence invested · played by Ben An heir's Status should be 3." in page(table)


def test_only_a_finished_maester_or_sept_brings_a_post_to_fill(table):
    holding(table, "maester")
    holding(table, "sept", months=14)
    assert "No name yet Maester" in page(table)
    assert "Septon" not in page(table)
    named(table, "Orwyn", "maester")
    assert "Orwyn Maester" in page(table)
    assert "No name yet Maester" not in page(table)


def test_a_name_is_linked_to_a_character_later_and_only_once(table):
    person, aldo = named(table, "The smith", "other", title="Armorer"), member(table, "Aldo")
    named(table, "The smith", "other", row=person.pk, title="Armorer", character=aldo.pk)
    assert "Aldo Armorer · Status 4" in page(table)
    again = {"post": "maester", "character": aldo.pk}
    assert "already in the household" in table.nora.is_refused(
        "household-write", table.house, **again
    )
    table.nora.does("household-strike-out", table.house, row=person.pk)
    assert (table.house.positions.count(), now(aldo).house) == (0, table.house)


def test_a_house_has_one_lord_and_a_holding_one_heir(table):
    named(table, "Edric", "lord")
    joren = heir(table, "Joren", "first-heir")
    for entry, why in [
        ({"name": "Wyl", "post": "lord"}, "already has a Head of House: Edric"),
        ({"name": "Wyl", "post": "heir", "holding": joren.holding_id}, "invested in Joren"),
        ({"name": "Wyl", "post": "other", "holding": joren.holding_id}, "only in an heir"),
        ({"name": " ", "post": "other"}, "Type a name"),
    ]:
        assert why in table.nora.is_refused("household-write", table.house, **entry)


def test_a_steward_and_an_acting_steward_relieve_one_another(table):
    aldo = member(table, "Aldo")
    table.nora.does("house-steward", table.house, character=aldo.pk)
    table.nora.does("house-acting-steward", table.house, name="Pate", status=3, stewardship=2)
    assert "Pate is the Steward, with Status 3 and Stewardship 2B." in page(table)
    assert not now(aldo).is_steward
    table.nora.does("house-steward", table.house, character=aldo.pk)
    assert (now(aldo).is_steward, house_now(table).acting_steward) == (True, "")


def test_a_character_who_changes_house_leaves_posts_dice_and_requests_behind(table):
    aldo = member(table, "Aldo", "heir", glory=1, intrigue_dice=1)
    heir(table, aldo, "first-heir")
    table.nora.does("house-steward", table.house, character=aldo.pk)
    table.ada.does("give-glory", aldo, law=1)
    lesser = enter_house("House Reed", "north", RESOURCES | {"influence": 15}, by=table.nora.seat)
    stopped = table.nora.post("narrator-move", aldo, house=lesser.pk)
    said = (
        "Aldo cannot join House Reed. Status cannot be 4. The house's Influence limits Status to 3"
    )
    assert said in text(stopped)
    assert now(aldo).house == table.house
    table.nora.does("waive", aldo, rule=hidden(stopped, "rule"), reason="He keeps his rank")
    table.nora.does("narrator-move", aldo, house=lesser.pk, reason="A marriage")
    moved = now(aldo)
    assert (moved.house, moved.is_steward, moved.intrigue_dice) == (lesser, False, 0)
    assert aldo.requests.last().answer == "withdrawn"
    assert "No name yet First heir · Status 4 · 20 Influence" in page(table)
    table.nora.does("narrator-move", aldo, house="")
    assert now(aldo).house is None


def test_a_hidden_house_is_betrayed_by_no_character(table):
    table.house = enter_house("House Test", "north", RESOURCES, is_hidden=True, by=table.nora.seat)
    draft = table.blank()
    assert draft.house is None
    assert "House Test" not in table.ada.reads("character-builder", draft, "house")
    assert "is hidden" in table.nora.is_refused("draft-house", draft, house=table.house.pk)
    aldo = table.character()
    assert "is hidden" in table.nora.is_refused("narrator-move", aldo, house=table.house.pk)


def test_a_bastard_bears_the_realms_surname_unless_another_was_chosen(table):
    jon = member(table, "Jon", "lucky", "attractive", "bastard-born")
    assert "Uses the surname Snow" in table.ben.reads("character", jon)
    mya = member(table, "Mya", "lucky", "attractive", "bastard-born=Stone")
    assert "Uses the surname Stone" in table.ben.reads("character", mya)
    assert "surname" not in table.ben.reads("character", member(table, "Robb"))


def test_the_household_takes_no_more_queries_as_it_grows(table):
    def queries():
        return table.nora.queries("house-household", table.house)

    heir(table, member(table, "Aldo"), "first-heir")
    few = queries()
    for name in ("Bran", "Cley"):
        character = member(table, name, player=table.ben)
        adjust(table, character, "glory", 1)
        heir(table, character, "other-heir")
        table.ben.does("spend-influence", character, dice=1)
    assert queries() == few


def test_a_refusal_stands_at_its_field(table):
    named(table, "Edric", "lord")
    here = "http://testserver" + table.nora.url("house-household", table.house)
    answer = table.nora.client.post(
        table.nora.url("household-write", table.house),
        {"form": "new", "name": "Joren", "post": "lord"},
        headers={"HX-Request": "true", "HX-Current-URL": here},
    )
    flag = '</select><span class="flag whole" role="alert" data-message>House Test already has a'
    assert answer.status_code == 422
    assert answer.content.decode().replace("\n", "").count(flag) == 1
