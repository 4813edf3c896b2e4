"""The family tree's page, and the panel that a tap opens."""

import html
import re
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

from campaigns.models import Subject
from families.models import Person
from tests.characters.households import listed
from tests.factories import HouseFactory
from tests.families.factories import make_marriage, make_person, make_ward, on_the_tree
from tests.knights.cast import knight
from tests.table import RESOURCES, Table

ARMS = {"field": "gules", "charge": "wolf", "tincture": "or"}


def drawing(reader, **query):
    page = reader.get("family-tree", **query).content.decode()
    return re.search(r'<svg id="tree-svg".*?</svg>', page, re.DOTALL)[0]


def shown(reader, **query):
    """What a screen reader says of each person, by name."""
    labels = re.findall(r'<a href="/[^"]*" aria-label="(.*?)"', drawing(reader, **query))
    return {each.split(". ")[0]: each for each in map(html.unescape, labels)}


def aldos_family(table):
    father = make_person(table.campaign, "Harys", born=240, is_dead=True, died=290, sex="male")
    aldo = on_the_tree(table.character(), father=father, born=270)
    wife = make_person(table.campaign, "Alys", sex="female")
    make_marriage(aldo, wife, 292)
    return aldo, wife, make_person(table.campaign, "Edda", father=aldo, mother=wife, born=293)


def test_an_empty_tree_says_what_to_do_first(table):
    assert "Add one person" in table.nora.reads("family-tree")
    assert "once the Narrator approves" in table.ada.reads("family-tree")


def test_a_character_who_has_no_family_yet_is_drawn_and_nothing_is_stored(table):
    sheet = table.character()
    stored = Person.objects.count()

    assert list(shown(table.ada)) == ["Ser Aldo"]
    assert "Tap the portrait" in table.ada.reads("family-tree")
    assert "Add a spouse" in table.ada.reads("family-tree-person", person=sheet.pk)
    assert Person.objects.count() == stored


def test_a_player_starts_at_their_own_family_with_everyone_a_tap_away(table):
    aldos_family(table)
    make_person(table.campaign, "Stranger")

    assert set(shown(table.ada)) == {"Harys", "Ser Aldo", "Alys", "Edda"}
    assert "Everyone 5" in table.ada.reads("family-tree")
    assert "Stranger" in shown(table.ada, of="everyone")


def test_a_screen_reader_hears_what_the_lines_show(table):
    aldo, _, edda = aldos_family(table)
    make_ward(edda, aldo.father)
    said = shown(table.ada)

    assert said["Ser Aldo"] == "Ser Aldo. born 270, age 28. Child of Harys. Married Alys. 1 child"
    assert said["Edda"] == "Edda. born 293, age 5. Ward. Child of Ser Aldo and Alys. Ward of Harys"


def test_a_house_shows_its_people_with_its_arms_and_a_bride_with_her_own(table):
    ours = table.house
    table.character()
    theirs = HouseFactory(name="House Reed", resources=RESOURCES, by=table.nora.seat)
    type(ours).objects.update(arms=ARMS)
    son = make_person(table.campaign, "Tomas", house=ours)
    make_marriage(son, make_person(table.campaign, "Jyana", house=theirs))
    make_person(table.campaign, "Howland", house=theirs)

    assert set(shown(table.ben, of=ours.pk)) == {"Tomas", "Jyana", "Ser Aldo"}
    for house in (ours, theirs):
        assert f"#tree-arms-{house.pk}" in drawing(table.ben, of=ours.pk)

    Subject.objects.filter(pk=theirs.pk).update(visibility="hidden")
    page = table.ben.get("family-tree", of="everyone").content.decode()
    page = page[page.index("<main") : page.index("</main>")]  # The log has its old lines.
    assert "Reed" not in page
    assert str(theirs.pk) not in page


def test_a_household_is_on_its_houses_tree_but_players_see_posts_only_in_an_open_house(table):
    house = table.house
    listed(house, "Lord Harys", "lord")

    assert shown(table.ada, of=house.pk) == {"Lord Harys": "Lord Harys. Head of House"}

    Subject.objects.filter(pk=house.pk).update(visibility="known")
    assert "Head of House" in shown(table.nora, of=house.pk)["Lord Harys"]
    assert "Head of House" not in shown(table.ada, of="everyone")["Lord Harys"]


def test_a_knight_bears_their_own_arms(db):
    table = Table("pendragon")
    sheet = knight(table, arms=ARMS)

    assert f"#tree-arms-{sheet.pk}" in drawing(table.ada)


def test_secrets_change_nothing_in_a_players_drawing(table):
    aldo, wife, edda = aldos_family(table)
    views = [{}, {"of": "everyone"}, {"of": edda.pk}]
    before = [drawing(table.ada, **each) for each in views]

    lover = make_person(table.campaign, "Lover", is_hidden=True, father=aldo.father, born=260)
    make_marriage(lover, wife, 280)
    make_ward(edda, lover)
    Person.objects.filter(pk=edda.pk).update(true_father=aldo.father)

    assert [drawing(table.ada, **each) for each in views] == before
    assert "In secret the child of Harys" in shown(table.nora, of=edda.pk)["Edda"]
    assert "Hidden" in shown(table.nora, of=edda.pk)["Lover"]
    assert "True parents (secret) Harys" in panel_of(table.nora, edda)
    assert "Harys" not in panel_of(table.ada, edda)


def panel_of(reader, person):
    page = reader.get("family-tree-person", person=person.pk).content.decode()
    return " ".join(re.sub(r"<[^>]*>", " ", page).split())


def test_someone_hidden_is_answered_as_someone_who_never_was(table):
    aldos_family(table)
    hidden = make_person(table.campaign, "Lover", is_hidden=True)
    pages = {table.ada.reads("family-tree", of=each) for each in (hidden.pk, uuid4(), "what")}

    [page] = pages
    assert "is not on the tree" in page
    assert table.ada.get("family-tree-person", person=hidden.pk).status_code == 404


def test_the_panel_offers_forms_only_to_those_who_keep_the_family_and_they_lead_back(table):
    aldo, wife, _ = aldos_family(table)
    panel = table.ada.get("family-tree-person", person=wife.pk, of=aldo.pk).content.decode()
    link = html.unescape(re.search(r'href="([^"]*)">Add a child', panel)[1])

    assert parse_qs(urlsplit(link).query)["next"] == [
        f"{table.ada.url('family-tree')}?of={aldo.pk}"
    ]
    assert table.ada.client.get(link).status_code == 200
    assert "Add a child" not in panel_of(table.ben, wife)


def test_two_hundred_people_take_no_more_queries_than_four(table):
    _, _, edda = aldos_family(table)
    table.nora.reads("family-tree")
    few = table.nora.queries("family-tree", of="everyone")
    people = [edda]
    for number in range(196):
        people.append(make_person(table.campaign, f"Kin {number}", father=people[number // 3]))

    assert table.nora.queries("family-tree", of="everyone") == few
    assert len(shown(table.nora, of="everyone")) == 200


def test_a_known_npc_does_not_appear_to_players_by_becoming_a_true_father(table):
    _, _, edda = aldos_family(table)
    table.nora.does("cast-from-template", source="guard", name="Hodge")
    hodge = table.campaign.subjects.get(name="Hodge")
    table.nora.does("cast-visibility", hodge, visibility="known")
    before = drawing(table.ada, of="everyone")

    table.nora.does("person-add-relative", edda, "true-father", who=hodge.pk)

    assert drawing(table.ada, of="everyone") == before
    assert "Hodge" in shown(table.nora, of="everyone")
    assert list(shown(table.ada, of=hodge.pk)) == ["Hodge"]


def test_the_narrator_prints_the_players_own_drawing_unless_asking_for_secrets(table):
    aldo, _, edda = aldos_family(table)
    assert "with secrets" not in table.nora.reads("family-tree")
    lover = make_person(table.campaign, "Lover", is_hidden=True)
    Person.objects.filter(pk=edda.pk).update(true_father=lover)
    handout = {"of": aldo.pk, "for": "players"}

    assert "Print for the players Print with secrets" in table.nora.reads("family-tree")
    assert "secrets" not in table.ada.reads("family-tree")
    assert drawing(table.nora, **handout) == drawing(table.ada, of=aldo.pk)
    assert "Lover" not in table.nora.reads("family-tree", **handout | {"of": lover.pk})


def test_the_next_in_line_is_marked_for_those_who_see_the_household(table):
    house = table.house
    listed(house, "Lord Harys", "lord")
    harys = Person.objects.get(name="Lord Harys")
    make_person(table.campaign, "Elder", father=harys, sex="male", born=270, is_hidden=True)
    make_person(table.campaign, "Younger", father=harys, sex="male", born=272, house=house)

    def marked(reader):
        return [who for who, said in shown(reader, of=house.pk).items() if "ext in line" in said]

    assert (marked(table.nora), marked(table.ada)) == (["Elder"], ["Younger"])
    Subject.objects.filter(pk=house.pk).update(visibility="known")
    assert marked(table.ada) == []


def test_the_campaign_page_links_the_tree_once_the_reader_knows_of_a_family(table):
    def linked():
        return [b"to-the-tree" in each.get("campaign").content for each in (table.nora, table.ada)]

    aldo = on_the_tree(table.character())
    assert linked() == [False, False]
    make_marriage(aldo, make_person(table.campaign, "Mab", is_hidden=True))
    assert linked() == [True, False]
    make_person(table.campaign, "Edda", father=aldo)
    assert linked() == [True, True]


def test_search_finds_the_tree(table):
    def found(words):
        groups = table.ada.get("search", q=words).context["groups"]
        return [hit.url for each in groups if each.key == "families" for hit in each.hits]

    assert found("family tree") == found("tree") == [table.ada.url("family-tree")]
    assert found("family feud") == []


def test_edit_is_in_sight_and_a_second_spouse_is_under_more(table):
    _, wife, edda = aldos_family(table)

    assert "Full details Edit" in panel_of(table.ada, wife)
    assert "More Add a spouse" in panel_of(table.ada, wife)
    assert "Add a spouse Add a child" in panel_of(table.ada, edda)
    assert "Edit" not in panel_of(table.ben, wife)


def test_a_family_stays_a_tap_away_when_its_character_dies(table):
    aldo, _, _ = aldos_family(table)
    table.nora.does("person-die", aldo, year=298)

    assert aldo.pk in [each.pk for each in table.ben.get("family-tree").context["choices"]]
