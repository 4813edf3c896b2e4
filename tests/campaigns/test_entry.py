from campaigns.models import Request, Subject
from campaigns.services import approval, requests
from characters.models import Character
from characters.services import builder, leaving_play
from characters.standing import Standing
from houses import standing
from houses.models import House
from knights.models import Knight
from rules.store import pendragon, rulebook
from tests.table import RESOURCES, Table

VETERAN = {
    **{"name": "Ser Oswin", "age": "middle-age", "fighting": 6, "athletics": 6, "status": 7},
    **{"will": 6, "fighting.axes": 3, "agility.dodge": 4, "tongues": "Braavosi 2"},
    **{"benefits": "tough, Talented (Will)\nExpertise (Axes)", "drawbacks": "Flaw (Thievery)"},
    **{"arms": "Superior Longsword, Dagger x2, hard leather", "gear": "3 Sealed letter"},
    **{"xp": 25, "glory": 3, "destiny": 1, "injuries": 1, "gd": 2, "ss": 5},
}


def waiting():
    return Request.objects.get(answer="waiting")


def answer(table, verdict, reply=""):
    asked = waiting()
    table.nora.does("answer", asked, answer=verdict, version=asked.subject.version, reply=reply)


def sends_back_and_resends(table, person):
    """Sending the page again untouched must change nothing."""
    subject = waiting().subject
    answer(table, "refuse", "Look again.")
    assert "Look again." in person.reads("entry", subject)
    form = person.get("entry", subject).context["form"]
    person.does("entry-correct", subject, **{f.name: f.value() for f in form if f.value()})
    assert waiting().subject.entry == subject.entry


def test_a_veteran_is_waived_in_one_step_and_reopens_without_budgets(table):
    table.ada.does("bring-in-send", "character", **VETERAN)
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
    assert oswin.items.get(good="weapons/longsword").make == "superior"
    assert oswin.items.filter(good="weapons/dagger").count() == 2
    assert Standing(oswin, book).problems == []
    assert "Ser Oswin" in table.ada.reads("character", oswin)

    leaving_play.reopen(oswin, by=table.nora.seat)
    builder.set_rank(oswin, "will", 5, by=table.ada.seat)
    table.ada.reads("character-builder", oswin, "abilities")
    asked = approval.submit(oswin, by=table.ada.seat)
    requests.grant(asked, by=table.nora.seat, version=oswin.version)
    oswin.refresh_from_db()
    assert (oswin.in_play, oswin.destiny, oswin.coin) == (True, 1, (2 * 210 + 5) * 56)


def test_what_no_waiver_could_mend_is_refused_and_leaves_nothing(table):
    for typed, said in (
        ({"arms": "Longswrod"}, "The nearest is Longsword"),
        ({"benefits": "Talented"}, "needs a choice"),
        ({"tongues": "Braavosi"}, "needs its number"),
        ({"gear": "x" * 81}, "at most 80"),
    ):
        assert said in table.ada.is_refused("bring-in-send", "character", name="Wyl", **typed)
    assert not Subject.objects.exists()


def test_a_house_comes_with_its_holdings_units_and_banners(table):
    holdings = {
        **{"stronghold": "Castle (Greywatch)", "heir": "First (Edda)", "banner": "House Marsh"},
        **{"domain": "Hills: Stream, Mine\nPlains", "unit": "Trained Infantry x2"},
    }
    table.ada.does("bring-in-send", "house", name="Reed", realm="north", **RESOURCES, **holdings)
    sends_back_and_resends(table, table.ben)
    assert "Defense is 30, with 40 invested." in table.nora.reads("request", waiting())
    answer(table, "grant")
    house = House.objects.get()
    assert (house.defense, house.is_active, house.holdings.count()) == (30, True, 9)
    assert house.holdings.get(slug="mine").domain.slug == "hills"
    assert standing.problems(house, rulebook(table.campaign)) == []
    assert "Greywatch" in table.ben.reads("house", house)


def test_a_knight_comes_with_todays_numbers_and_no_starting_kit(db):
    table = Table("pendragon")
    sheet = {
        **{"name": "Sir Bryn", "siz": 18, "trait-lazy": 22, "skill-sword": 19, "age": 34},
        **{"passions": "honor 15, Hate (Saxons) 12", "glory": 4200, "pounds": 3, "wounds": "5, 3"},
        **{"armor": "Chain mail 10", "horse": "Charger 6d6"},
    }
    clash = sheet | {"trait-energetic": 5}
    assert "do not make a pair" in table.ada.is_refused("bring-in-send", "knight", **clash)
    table.ada.does("bring-in-send", "knight", **sheet)
    sends_back_and_resends(table, table.ada)
    assert "Sword 19" in table.nora.reads("request", waiting())
    answer(table, "grant")
    bryn = Knight.objects.get()
    assert (bryn.glory, bryn.money, bryn.age, bryn.passions["Honor"]) == (4200, 720, 34, 15)
    assert bryn.sheet(pendragon(table.campaign)).trait("lazy") == 22
    assert sorted(bryn.belongings.values_list("number", flat=True)) == [6, 10]
    assert sorted(each.left for each in bryn.wounds.all()) == [3, 5]
    assert "Sir Bryn" in table.ada.reads("knight", bryn)
