import pytest

from campaigns.models import Event, Subject
from campaigns.problems import Refusal
from campaigns.services import approval, entries, requests
from characters.entry import CharacterEntry
from characters.models import Character
from characters.services.builder import editing
from characters.services.builder.entry import enter_existing_character
from characters.services.narrator import leaving_play
from characters.validation import CharacterValidation
from families.kin import Kin
from houses import validation
from houses.models import House
from knights.models import Knight
from rules.pendragon.sheet import DirectedTrait
from rules.services.house_rules import add_entries
from rules.shipped import shipped_rows
from rules.sifrp.house_rules.adding import Custom
from rules.store import pendragon, rulebook
from tests.campaigns.entry_helpers import (
    answer,
    enter,
    messages,
    named,
    posted,
    sent_again,
    waiting,
)
from tests.table import RESOURCES, Table

VETERAN = {
    **{"name": "Ser Oswin", "age": "middle-age", "fighting": 6, "athletics": 6, "status": 7},
    **{"will": 6, "fighting.axes": 3, "agility.dodge": 4},
    **{"xp": 25, "glory": 3, "destiny": 1, "injuries": 1, "gd": 2, "ss": 5},
    "tongues": [{"name": "Braavosi", "rank": 2}],
    "benefits": [*named("tough", "Talented (Will)"), {"name": "Expertise", "choice": "Axes"}],
    "drawbacks": [{"name": "Flaw", "choice": "Thievery"}],
    "arms": [*named("Superior Longsword", "hard leather"), {"name": "Dagger", "quantity": 2}],
    "gear": [{}, {"name": "Sealed letter", "quantity": 3}],
    "virtue": [{"text": "Honest, mostly"}],
}


def sends_back_and_resends(table, person):
    """Sending the page again untouched must change nothing."""
    before = waiting().subject.entry
    assert sent_again(table, person) == before


def test_a_veteran_is_waived_in_one_step_and_reopens_without_budgets(table):
    enter(table.ada, "character", **VETERAN)
    sends_back_and_resends(table, table.ada)
    assert [
        each.rule
        for each in approval.review(waiting().subject).problems
        if each.rule != "requirement"
    ] == ["specialty-cap"]
    assert "Waive all and approve" in table.nora.reads("request", waiting())
    answer(table, "grant")
    oswin, book = Character.objects.get(), rulebook(table.campaign)
    assert (oswin.xp, oswin.glory, oswin.destiny, oswin.injuries) == (25, 3, 1, 1)
    assert (oswin.coin, oswin.player) == ((2 * 210 + 5) * 56, table.ada.seat)
    assert oswin.items.get(entry="sifrp/weapons/longsword").make == "superior"
    assert oswin.items.filter(entry="sifrp/weapons/dagger").count() == 2
    assert oswin.concept == {"virtue": ["Honest, mostly"]}
    assert CharacterValidation(oswin, book).problems == []
    assert "Ser Oswin" in table.ada.reads("character", oswin)

    leaving_play.reopen(oswin, by=table.nora.seat)
    editing.set_rank(oswin, "will", 5, by=table.ada.seat)
    table.ada.reads("character-builder", oswin, "abilities")
    asked = approval.submit(oswin, by=table.ada.seat)
    requests.grant(asked, by=table.nora.seat, version=oswin.version)
    oswin.refresh_from_db()
    assert (oswin.in_play, oswin.destiny, oswin.coin) == (True, 1, (2 * 210 + 5) * 56)


def test_gear_is_kept_as_typed(table):
    typed = ["50 ft rope", "3 days of rations", "1,000 arrows", "A letter, sealed", "Map x2"]
    enter(table.ada, "character", name="Wyl", gear=named(*typed))
    sends_back_and_resends(table, table.ada)
    answer(table, "grant")
    owned = Character.objects.get().items.values_list("given_name", "quantity")
    assert sorted(owned) == sorted((name, 1) for name in typed)


def test_every_fault_is_named_at_its_field_and_nothing_is_saved(table):
    said = messages(
        table.ada,
        "character",
        **{"name": "", "fighting.axes": 99, "xp": "1.000", "glory": "1,000", "age": "ancient"},
        benefits=[*named("Talented", "Tuogh"), {"name": "Tough", "choice": "Very"}],
        drawbacks=[{"name": "Flaw", "choice": "Theivery"}],
        tongues=[{"name": "Braavosi"}, {"name": "Common Tongue", "rank": 3}],
        arms=named("Longswrod"),
        gear=[{"name": "x" * 81}, {"quantity": 2}, {"name": "Torch", "quantity": 0}],
    )
    assert "The nearest is Tough." in said.pop("benefits-1-name")
    assert "The nearest is Thievery." in said.pop("drawbacks-0-choice")
    assert "The nearest is Longsword." in said.pop("arms-0-name")
    assert said.pop("benefits-0-choice").startswith("Talented needs a choice")
    assert said == {
        "name": "Fill this in.",
        "age": "That is not one of the choices.",
        "fighting.axes": "Axes: Enter a whole number from 0 to 10.",
        "xp": "XP: Enter a whole number from 0 to 1,000,000.",
        "benefits-2-choice": "Tough has nothing to choose. Enter only its name.",
        "tongues-0-rank": "Rank: Enter a whole number from 1 to 10.",
        "tongues-1-name": "The Common Tongue is the ability Language.",
        "gear-0-name": "Use at most 80 characters. This has 81.",
        "gear-1-name": "Fill this in, or remove the row.",
        "gear-2-quantity": "How many: Enter a whole number from 1 to 1,000.",
    }
    assert not Subject.objects.exists()


def test_too_long_a_choice_in_brackets_is_named(table):
    said = messages(table.ada, "character", name="Wyl", benefits=named(f"Sponsor ({'x' * 81})"))
    assert said == {"benefits-0-name": "A choice can be at most 80 characters."}


def test_a_language_given_twice_is_marked_at_the_second(table):
    twice = [{"name": "Braavosi", "rank": 2}, {"name": "braavosi", "rank": 3}]
    said = messages(table.ada, "character", name="Wyl", tongues=twice)
    assert said == {"tongues-1-name": "This is listed twice. Keep one."}


def test_a_form_with_faults_does_not_use_up_its_key(table):
    for _ in range(2):
        assert "name" in messages(table.ada, "character", key="once")


@pytest.mark.parametrize(
    ("sent", "said"),
    [
        ({"gear": "Torch, Rope"}, "This page is out of date"),
        ({"gear-TOTAL_FORMS": "+1", "gear-INITIAL_FORMS": 0}, "This page is out of date"),
        (posted({"gear": [{}] * 201}), "at most 200 rows"),
        ({"gear-TOTAL_FORMS": 10**8, "gear-INITIAL_FORMS": 0}, "at most 600 rows"),
    ],
)
def test_a_list_that_cannot_be_read_whole_is_refused(table, sent, said):
    assert said in table.ada.is_refused("enter-existing-send", "character", name="Wyl", **sent)


def test_a_house_comes_with_its_holdings_units_and_banners(table):
    land = [{"holding": "stream"}, {"holding": "mine"}]
    holdings = {
        "stronghold": [{"holding": "castle", "name": "Greywatch"}],
        "heir": named("Edda"),
        "banner": named("House Marsh"),
        "domain": [{"holding": "hills", "contents": land}, {"holding": "plains"}],
        "unit": [{"training": "trained", "count": 2, "types": [{"type": "infantry"}]}],
    }
    enter(table.ada, "house", name="Reed", realm="north", **RESOURCES, **holdings)
    sends_back_and_resends(table, table.ben)
    assert "Defense is 30, but 40 points are invested." in table.nora.reads("request", waiting())
    answer(table, "grant")
    house = House.objects.get()
    assert (house.defense, house.is_active, house.holdings.count()) == (30, True, 9)
    assert house.holdings.get(entry__slug="mine").domain.slug == "hills"
    assert validation.problems(house, rulebook(table.campaign)) == []
    assert "Greywatch" in table.ben.reads("house", house)


def test_heirs_without_a_place_take_the_free_ones_in_order(table):
    heirs = [*named("Tom", "Wat, the Younger"), {"name": "Edda", "holding": "first-heir"}]
    held = enter(table.ada, "house", name="Reed", heir=heirs).entry["holdings"]
    assert {each["name"]: each["slug"] for each in held} == {
        "Edda": "first-heir",
        "Tom": "second-heir",
        "Wat, the Younger": "other-heir",
    }


def test_a_holding_that_lacks_a_part_says_which(table):
    said = messages(
        table.ada,
        "house",
        name="Reed",
        stronghold=named("Greywatch"),
        domain=[{"contents": [{"holding": "mine"}, {"name": "Oldstones"}]}],
        unit=[{"training": "green"}],
    )
    assert said == {
        "stronghold-0-holding": "Kind: Choose one.",
        "domain-0-holding": "Terrain: Choose one.",
        "domain-0-contents-1-holding": "Feature: Choose one.",
        "unit-0-training": "A unit needs at least one type. Choose it below.",
    }


def test_a_knight_comes_with_todays_numbers_and_no_starting_kit(round_table):
    sheet = {
        **{"name": "Sir Bryn", "siz": 18, "trait-lazy": 22, "skill-sword": 19, "age": 34},
        **{"religion": "roman-christian", "glory": "4,200", "pounds": 3},
        "passions": [{"name": "honour", "value": 15}, {"name": "Hate (Saxons)", "value": 12}],
        "wounds": [{"left": 5}, {"left": 3}],
        "armor": [{"name": "Chain mail", "number": 10}],
        "horse": [{"name": "Charger", "number": "6d6"}],
    }
    clash = messages(round_table.ada, "knight", **sheet | {"trait-energetic": 5})
    assert "do not make a pair" in clash["trait-energetic"]
    enter(round_table.ada, "knight", **sheet)
    sends_back_and_resends(round_table, round_table.ada)
    assert "Sword 19" in round_table.nora.reads("request", waiting())
    answer(round_table, "grant")
    bryn = Knight.objects.get()
    assert (bryn.glory, bryn.money, bryn.age, bryn.passions["Honor"]) == (4200, 720, 34, 15)
    assert bryn.sheet(pendragon(round_table.campaign)).trait("lazy") == 22
    assert sorted(bryn.belongings.values_list("number", flat=True)) == [6, 10]
    assert sorted(each.left for each in bryn.wounds.all()) == [3, 5]
    assert "Sir Bryn" in round_table.ada.reads("knight", bryn)


def test_a_knights_family_features_checks_and_directed_traits_come_as_meant(round_table):
    enter(
        round_table.ada,
        "knight",
        **{"name": "Sir Bryn", "religion": "british-christian", "skill-recognize": 3},
        spouse=named("Elen, Lady of Tisbury"),
        child=[{"name": "Non", "number": 490}],
        passions=[{"name": "Hate (Saxons)", "value": 12}],
        directed=[{"trait": "suspicious", "target": "Silchester", "value": 6}],
        features=[{"text": "Tall, and stooped"}],
        checks=named("Recognise", "valorous", "hate (saxons)", "Play (Harp)"),
    )
    sends_back_and_resends(round_table, round_table.ada)
    answer(round_table, "grant")
    bryn = Knight.objects.get()
    kin = Kin.whole(round_table.campaign)
    wife = kin.spouse(bryn.person.pk)
    assert wife.name == "Elen, Lady of Tisbury"
    assert [(each.name, each.born) for each in kin.children(wife.id)] == [("Non", 490)]
    assert bryn.features == ["Tall, and stooped"]
    assert bryn.checks == [
        "passion:Hate (Saxons)",
        "skill:play",
        "skill:recognize",
        "trait:valorous",
    ]
    assert bryn.directed_traits == (DirectedTrait("suspicious", "Silchester", 6),)


def test_what_would_count_for_nothing_on_a_knights_sheet_is_asked_about(round_table):
    said = messages(
        round_table.ada,
        "knight",
        name="Sir Bryn",
        horse=named("Charger (6d6)"),
        child=named("Non (b. 490)"),
        armor=named("Chain mail"),
        passions=[{"name": "Suspicious (Silchester)", "value": 6}],
        checks=named("Swrod"),
    )
    assert "The nearest is Sword." in said.pop("checks-0-name")
    assert said == {
        "religion": "Religion: Choose one.",
        "horse-0-number": "Damage dice: The name has “6d6”. Enter the number here.",
        "child-0-number": "Year born: The name has “490”. Enter the number here.",
        "armor-0-number": "Protection: Enter a whole number from 0 to 9,999.",
        "passions-0-name": "Suspicious is a trait. Enter this under Directed traits.",
    }


def test_a_check_of_nothing_on_the_sheet_stops_an_otherwise_sound_knight(round_table):
    sheet = {"name": "Sir Bryn", "religion": "wotanic", "checks": named("Honor")}
    assert list(messages(round_table.ada, "knight", **sheet)) == ["checks-0-name"]


@pytest.mark.parametrize(
    ("game", "kind", "more"),
    [("sifrp", "character", {"fighting": 5}), ("pendragon", "knight", {"religion": "wotanic"})],
)
def test_the_narrators_own_is_hidden_from_the_first_moment(db, game, kind, more):
    table = Table(game)

    def shown_to_ada():
        seen = Event.objects.seen_by(table.ada.seat).filter(subject=subject).exists()
        return seen or any(
            "Morcant" in table.ada.reads(each) for each in ("campaign", "requests", "log")
        )

    subject = enter(table.nora, kind, name="Morcant", gear=named("Morcant’s seal"), **more)
    assert subject.in_play  # It waits for no approval.
    assert not shown_to_ada()
    assert Subject.objects.get().visibility == "hidden"


@pytest.mark.parametrize("whose", ["a player's", "unticked"])
def test_the_narrator_can_enter_one_that_the_players_see(table, whose):
    said = {"player": table.ada.seat.pk, "is_hidden": "true"}
    said = {"is_hidden": "false"} if whose == "unticked" else said
    assert enter(table.nora, "character", name="Wyl", **said).is_open


def test_the_first_house_is_the_players_and_the_narrators_next_is_hidden(table):
    for name in ("Ours", "Theirs"):
        table.nora.does("enter-existing-send", "house", name=name)
    assert dict(House.objects.values_list("name", "visibility")) == {
        "Ours": "open",
        "Theirs": "hidden",
    }


def test_only_so_many_sheets_can_wait(table, monkeypatch):
    for at in range(10):
        table.ada.does("enter-existing-send", "house", name=f"House {at}")
    assert "You have 10 unapproved sheets" in table.ada.is_refused(
        "enter-existing-send", "house", name="More"
    )
    monkeypatch.setattr(entries, "MOST_IN_A_CAMPAIGN", 11)
    table.ben.does("enter-existing-send", "house", name="Ben’s")
    assert "has 11 unapproved sheets" in table.nora.is_refused(
        "enter-existing-send", "house", name="More"
    )


def test_too_large_a_sheet_is_refused(table):
    entry = CharacterEntry(name="Wyl", notes="é" * 250_001)
    with pytest.raises(Refusal, match="over 500 KB"):
        enter_existing_character(entry, table.ada.seat, by=table.ada.seat)


def test_a_secret_benefit_or_weapon_is_neither_suggested_nor_found(table):
    for kind, like, name in (("qualities", "tough", "Nightborn"), ("weapons", "longsword", "Dusk")):
        data = next(each.data for each in shipped_rows() if (each.kind, each.slug) == (kind, like))
        custom = Custom(kind=kind, slug=name.lower(), data={**data, "name": name})
        add_entries([custom], by=table.nora.seat, is_secret=True)
    page = table.ada.get("enter-existing", "character").content.decode()
    assert '<option value="Tough">' in page
    assert "Nightborn" not in page
    assert "Dusk" not in page
    said = messages(
        table.ada, "character", name="Wyl", benefits=named("Nightborn"), arms=named("Dusk")
    )
    assert [each[:11] for each in said.values()] == ["There is no"] * 2


def test_a_narrator_is_shown_broken_rules_and_waives_only_those_shown(table):
    def send(**sheet):
        return table.nora.post("enter-existing-send", "character", name="Wyl", **sheet)

    events, slip = Event.objects.count(), {"agility.dodge": 4}
    shown = send(**slip)
    assert shown.status_code == 422
    assert "This sheet breaks 1 rule" in shown.content.decode()
    seen = shown.context["digest"]
    assert send(**{"agility.dodge": 5}, waive=seen).status_code == 422
    assert (Subject.objects.filter(name="Wyl").count(), Event.objects.count()) == (0, events)

    assert send(**slip, waive=seen).status_code < 400
    wyl = Character.objects.get(name="Wyl")
    assert (wyl.in_play, wyl.waivers.count()) == (True, 1)
