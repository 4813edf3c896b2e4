from campaigns.models import Visibility
from families.kin import Kin
from families.models import Marriage
from knights.models import Wound
from knights.services.creation import cast
from tests.families.factories import make_marriage, make_person, on_the_tree
from tests.knights.cast import knight
from tests.knights.households import fresh, wife_of
from tests.knights.play_helpers import undo_listed
from tests.knights.winters import NO_EVENT, Wintering, next_winter

POUND = 240


def spouse(who):
    kin = Kin.whole(who.campaign)
    return (own := kin.find(who.pk)) and kin.spouse(own.id)


def test_marrying_below_class_takes_loyalty_and_leaves_the_passion_alone(round_table, elad):
    it = Wintering(round_table, elad, "family")
    assert "75% chance. A marriage brings £1d6 and 10 Glory." in it.page
    assert "successful courtship" in it.is_refused("marry")
    it.takes("court", 16, way="below")
    assert (elad.passions["Loyalty (lord)"], elad.affliction) == (15, "")
    assert "successful courtship" in it.is_refused("marry")
    assert "already courted" in it.is_refused("court", way="within")

    it = next_winter(it, round_table, "family")
    it.takes("court", 15, way="below")
    it.takes("marry", 4, name="Adwen", age=20)
    wife, year = spouse(elad), fresh(elad.campaign).month // 12
    assert (wife.name, wife.sex, wife.born) == (
        "Adwen",
        "female",
        year - 20,
    )
    assert (elad.money, elad.glory, elad.manors.count()) == (4 * POUND, 10, 0)
    assert "already married" in it.is_refused("marry")


def test_each_successful_year_of_waiting_adds_1_and_the_wedding_undoes_whole(round_table, elad):
    it = Wintering(round_table, elad, "family")
    for face in (5, 6, 2):  # Courtesy is 5.
        it.takes("court", face, way="within")
        it.takes("family", NO_EVENT)
        it = next_winter(it, round_table, "family")
    assert "+2 for waiting" in it.page
    it.takes("court", 1, way="within")
    it.takes("marry", 16, 3)
    assert (elad.money, elad.glory, elad.manors.count()) == (9 * POUND, 100, 2)
    assert f"Rename {spouse(elad)}" in it.page

    undo_listed(round_table, elad.events.filter(kind="wedding").get())
    assert (fresh(elad).money, elad.glory, elad.manors.count()) == (0, 0, 0)
    assert not spouse(elad)
    assert "Chances on a d20+2" in it.page


def test_a_lady_finds_a_husband_and_is_the_one_who_gives_birth(round_table):
    lady = knight(round_table, name="Lady Nia", role="lady")
    it = Wintering(round_table, lady, "family")
    it.takes("court", 1, way="below")
    it.takes("marry", 1)
    assert spouse(lady).sex == "male"
    assert "Childbirth for Lady Nia" in it.page


def test_afflictions_and_wounds_reach_the_roll(round_table):
    it = Wintering(round_table, knight(round_table, affliction="disheartened"), "family")
    assert "Roll Loyalty (lord) 10" in it.page
    Wound.objects.create(knight=it.knight, dealt=25, left=25)
    assert "is unconscious" in it.page
    assert "is unconscious" in it.is_refused("court", way="within")


def test_only_a_free_adult_who_is_no_near_kin_can_be_chosen(round_table, elad):
    campaign, year = elad.campaign, elad.campaign.month // 12
    father = make_person(campaign, "Cador", sex="male")
    on_the_tree(elad, father=father)
    barred = [
        father,
        make_person(campaign, "Sister", father=father),
        make_person(campaign, "Girl", born=year - 17),
        make_person(campaign, "Ghost", is_dead=True),
        make_person(campaign, "Secret", is_hidden=True),
        wife_of(knight(round_table, round_table.ben, name="Sir Rhun")),
    ]
    it = Wintering(round_table, elad, "family")
    it.takes("court", 1, way="below")
    for each in barred:
        assert "not free to marry" in it.is_refused("marry", who=each.pk)
        assert "not free to marry" in it.is_refused("propose", who=each.pk)
    it.takes("marry", 2, who=make_person(campaign, "Elen", born=year - 18).pk)
    assert (spouse(elad).name, elad.money) == ("Elen", 2 * POUND)


def test_another_players_character_agrees_and_each_gains_the_others_glory(round_table):
    elad = knight(round_table, glory=1800)
    nia = knight(round_table, round_table.ben, name="Lady Nia", role="lady", glory=300)
    it = Wintering(round_table, elad, "family")
    it.takes("propose", who=nia.pk)
    assert not Marriage.objects.exists()
    assert "Marriage of Sir Elad and Lady Nia" in round_table.ben.reads("campaign")
    it.takes("family", NO_EVENT)

    answer = {"answer": "grant", "version": elad.version}
    assert round_table.ada.post("answer", elad.requests.get(), **answer).status_code == 403
    round_table.ben.does("answer", elad.requests.get(), **answer)
    assert (fresh(elad).glory, fresh(nia).glory, spouse(elad).name) == (2100, 1300, "Lady Nia")

    undo_listed(round_table, round_table.last_event)
    assert (fresh(elad).glory, fresh(nia).glory, Marriage.objects.count()) == (1800, 300, 0)


def test_a_proposal_shows_in_the_winter_of_the_player_who_is_asked(round_table, elad):
    nia = knight(round_table, round_table.ben, name="Lady Nia", role="lady")
    hers = Wintering(round_table, nia, "family", by=round_table.ben)
    his = Wintering(round_table, elad, "family")
    his.takes("propose", who=nia.pk)
    assert round_table.last_event.text == "Asked Ben: Marriage of Sir Elad and Lady Nia"
    assert "Marriage of Sir Elad and Lady Nia: do you agree?" in hers.page
    assert "do you agree?" not in his.page
    assert "Waiting for others to answer" in round_table.ada.reads("requests")

    round_table.ben.does("answer", elad.requests.get(), answer="grant", version=elad.version)
    assert "Sir Elad is married to Lady Nia." in his.page
    assert "do you agree?" not in hers.page


def test_a_wedding_does_not_give_away_a_known_characters_glory(round_table, elad):
    nia = knight(round_table, name="Lady Nia", glory=777, visibility=Visibility.KNOWN)
    nia.player = None
    nia.save()
    Wintering(round_table, elad, "family").takes("propose", who=nia.pk)
    round_table.nora.does("answer", elad.requests.get(), answer="grant", version=elad.version)
    assert (spouse(elad).name, fresh(elad).glory) == ("Lady Nia", 0)


def sister_of_bens_knight(table):
    father = make_person(table.campaign, "Bryn", sex="male", is_dead=True)
    on_the_tree(knight(table, table.ben, name="Sir Rhun"), father=father)
    born = table.campaign.month // 12 - 20
    return make_person(table.campaign, "Elen", sex="female", father=father, born=born)


def test_another_players_relative_marries_only_if_that_player_agrees(round_table, elad):
    elen, it = sister_of_bens_knight(round_table), Wintering(round_table, elad, "family")
    assert "Elen, aged 20, daughter of Bryn" in it.page
    it.takes("court", 1, way="below")
    assert "Elen is of Sir Rhun’s family" in it.is_refused("marry", who=elen.pk)
    it.takes("propose", who=elen.pk)
    assert not Marriage.objects.exists()
    assert "Marriage of Sir Elad and Elen" in round_table.ben.reads("campaign")

    asked, answer = elad.requests.get(), {"answer": "grant", "version": elad.version}
    assert round_table.ada.post("answer", asked, **answer).status_code == 403
    round_table.ben.does("answer", asked, **answer)
    assert spouse(elad).name == "Elen"
    undo_listed(round_table, round_table.last_event)
    assert not Marriage.objects.exists()

    make_marriage(elen, make_person(elad.campaign, "Cai"))
    assert "no longer free" in round_table.ben.is_refused("answer", asked, **answer)


def test_a_ready_made_foe_is_offered_only_from_the_tree(round_table, elad):
    (foe,) = cast.create_from_template("saxon-warrior", "Wulf", 1, by=round_table.nora.seat)
    foe.visibility = Visibility.OPEN
    foe.save()
    it = Wintering(round_table, elad, "family")
    assert "not free to marry" in it.is_refused("propose", who=foe.pk)
    on_the_tree(foe)
    it.takes("propose", who=foe.pk)
    assert elad.requests.get().title == "Marriage of Sir Elad and Wulf"


def test_only_someone_unmarried_is_offered_a_spouse(round_table, elad):
    assert "Add a spouse" in round_table.ada.reads("knight-belongings", elad)
    wife = wife_of(elad)
    assert "Add a spouse" not in round_table.ada.reads("knight-belongings", elad)
    round_table.nora.does("person-die", wife, year=round_table.campaign.year)
    assert "Add a spouse" in round_table.ada.reads("knight-belongings", elad)
