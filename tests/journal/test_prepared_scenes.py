import pytest

from campaigns.models import Event, Subject
from journal.models import Page, PreparedScene
from journal.pages import creating, revealing
from journal.prepared import editing, exporting, finding
from scenes.services.setup import scene_setup
from tests.characters.in_play_helpers import improved
from tests.journal.prepared_helpers import now, npc, prepared
from tests.knights.cast import knight
from tests.scenes.scene_helpers import latest, strike, tags_for


@pytest.fixture(scope="module", autouse=True)
def two_people(sifrp_cast):
    sifrp_cast.knight, sifrp_cast.harl = sifrp_cast.character(), npc(sifrp_cast)


def start(table, scene, **more):
    return table.nora.does("journal-prepared-start", scene=scene.pk, **more)


def names(table):
    return [each.name for each in finding.waiting(table.nora.seat)]


def open_scene(table):
    return table.campaign.scenes.filter(is_open=True).first()


def sides(table):
    return {str(each): str(each.side) for each in open_scene(table).participants.all()}


def test_the_party_is_whoever_is_in_play_on_the_day(table):
    form = {"name": "The ford", "kind": "fight", "has_party": "on", "characters": table.harl.pk}
    form |= {f"side-{table.harl.pk}": "gold", "name-gold": "Outlaws", "notes": "He *runs* early"}
    table.nora.does("journal-prepared-create", **form)
    improved(table.character(player=table.ben), name="Ser Bryn")
    start(table, PreparedScene.objects.get())
    assert sides(table) == {"Ser Aldo": "The party", "Ser Bryn": "The party", "Harl": "Outlaws"}
    assert (open_scene(table).name, names(table)) == ("The ford", [])
    assert "He runs early" in table.nora.reads("scene")
    assert "runs early" not in table.ada.reads("scene")


def test_one_undo_takes_back_the_scene_and_its_reveals_and_restores_its_place(table):
    letter = creating.create_page("handout", "A letter", by=table.nora.seat)
    prepared(table, "First")
    more = {"reveals_cast": True, "read_aloud": "It **rains**.", "logs_read_aloud": True}
    scene = prepared(table, "Second", table.harl, kind="intrigue", pages=[letter], **more)
    prepared(table, "Third")
    before = set(Page.objects.seen_by(table.ada.seat))
    start(table, scene)
    assert set(Page.objects.seen_by(table.ada.seat)) - before == {letter, table.harl.page}
    assert Subject.objects.get(pk=table.harl.pk).visibility == "known"
    assert "It rains." in table.ada.reads("log")
    strike(table, latest("Second starts"))
    assert (open_scene(table), names(table)) == (None, ["First", "Second", "Third"])
    assert set(Page.objects.seen_by(table.ada.seat)) == before
    start(table, scene)


def test_preparing_tells_a_player_nothing(table):
    since = Event.objects.first()
    scene = prepared(table, "The ford", table.harl)
    table.nora.does("journal-prepared-copy", scene=scene.pk)
    table.nora.does("journal-prepared-move", down=scene.pk)
    assert Event.objects.first() == since
    table.nora.does("journal-prepared-delete", scene=scene.pk)
    assert names(table) == ["The ford (copy)"]
    strike(table, table.last_event)
    assert names(table) == ["The ford (copy)", "The ford"]
    assert tags_for(table.ada, since) == set()
    assert list(exporting.scenes(table.ada.seat)) == []


def rename(page, title):
    page.title = title
    page.save()


def test_links_follow_a_rename_wherever_the_scene_is_read(table):
    nora = table.nora
    inn = creating.create_page("place", "The Inn", by=nora.seat)
    revealing.reveal(inn, by=nora.seat)
    texts = {"notes": "See [[The Inn]]", "read_aloud": "At [[The Inn]].", "logs_read_aloud": True}
    scene = prepared(table, **texts)
    opened = nora.get("journal-prepared-edit", scene).context["boxes"].values()
    rename(inn, "The Crossed Keys")
    # From the form that was opened before the rename.
    form = {"name": "The ford", "kind": "no-turns", "seen": 0} | texts
    nora.does("journal-prepared-save", scene, version=[each.version for each in opened], **form)
    assert nora.get("journal-prepared-scene", scene).content.count(b">The Crossed Keys</a>") == 2
    assert b"See [[The Crossed Keys]]" in nora.get("journal-prepared-edit", scene).content
    assert "See The Crossed Keys" in nora.reads("search", q="crossed")
    assert "link here The ford" in nora.reads("journal-page", inn)
    assert "The ford" not in table.ada.reads("journal-page", inn)
    start(table, scene)
    assert table.last_event.text == "At The Crossed Keys."


@pytest.mark.parametrize(("is_revealed", "logged"), [(False, "A stranger"), (True, "Lord Varys")])
def test_a_new_name_is_logged_only_if_players_can_see_its_page(table, is_revealed, logged):
    man = creating.create_page("person", "A stranger", by=table.nora.seat)
    more = {"read_aloud": "[[A stranger]] bows.", "logs_read_aloud": True}
    original = prepared(table, pages=[man] * is_revealed, **more)
    rename(man, "Lord Varys")
    scene = editing.copy(original, by=table.nora.seat)
    box = table.nora.get("journal-prepared-edit", scene).context["boxes"]["read_aloud"]
    assert box.text == "[[Lord Varys|A stranger]] bows."
    pages = [man] * is_revealed
    editing.change(
        scene, 0, {}, pages, read_aloud=box.text, versions=[box.version], by=table.nora.seat
    )
    start(table, scene)
    assert table.last_event.text == f"{logged} bows."


def test_a_played_scene_is_copied_whole(table):
    letter = creating.create_page("handout", "A letter", by=table.nora.seat)
    scene = prepared(table, "The ford", table.harl, kind="fight", pages=[letter], notes="Rain")
    start(table, scene)
    assert "already started" in table.nora.is_refused("journal-prepared-start", scene=scene.pk)
    assert "is running" in table.nora.is_refused("journal-prepared-delete", scene=scene.pk)
    table.nora.does("journal-prepared-copy", scene=scene.pk)
    assert next(exporting.scenes(table.nora.seat)) == (
        "The ford (copy)",
        {
            "Kind": "Fight",
            "Cast": "The party and Harl",
            "Sides": "The party: Ser Aldo; Opponents: Harl",
            "Reveals": "A letter",
        },
        "## Notes\n\nRain",
    )


def test_whoever_cannot_take_part_is_left_out_and_named(table):
    dead, archived, hurt, undone = (npc(table, name) for name in ("Ash", "Birch", "Cole", "Dunn"))
    creation = table.last_event
    scene = prepared(table, "The ford", table.harl, dead, archived, hurt, undone, kind="fight")
    strike(table, creation)
    improved(dead, state="dead")
    improved(archived, state="archived")
    improved(hurt, damage=99)
    gone = "Ash is dead, Birch is archived and Dunn was removed"
    assert gone in table.nora.reads("journal-prepared")
    start(table, scene)
    assert sides(table).keys() == {"Ser Aldo", "Harl"}
    assert "Dunn was removed and Cole is defeated." in table.nora.reads("scene")


def test_a_fight_with_too_few_left_is_refused_and_changes_nothing(table):
    letter = creating.create_page("handout", "A letter", by=table.nora.seat)
    scene = prepared(table, "The ford", table.harl, kind="fight", pages=[letter])
    improved(table.harl, state="dead")
    refusal = table.nora.is_refused("journal-prepared-start", scene=scene.pk)
    assert "at least two characters. Harl is dead." in refusal
    assert (names(table), letter in Page.objects.seen_by(table.ada.seat)) == (["The ford"], False)


def test_a_running_scene_is_ended_only_if_the_narrator_was_asked(table):
    fight = scene_setup.begin("fight", "", [table.knight, table.harl], by=table.nora.seat)
    scene = prepared(table, "Parley", table.harl, kind="intrigue")
    assert "still running" in table.nora.is_refused("journal-prepared-start", scene=scene.pk)
    assert b"this will end it" in table.nora.get("journal-prepared").content
    start(table, scene, ending=fight.pk)
    assert open_scene(table).name == "Parley"
    strike(table, latest("Parley starts"))
    assert (open_scene(table), names(table)) == (fight, ["Parley"])


def test_the_words_read_aloud_are_not_filed_under_the_fight_that_ends(table):
    fight = scene_setup.begin("fight", "", [table.knight, table.harl], by=table.nora.seat)
    start(table, prepared(table, read_aloud="It rains.", logs_read_aloud=True), ending=fight.pk)
    assert (table.last_event.text, table.last_event.scene_id) == ("It rains.", None)


def test_the_party_fights_itself_only_if_its_characters_are_chosen_by_name(table):
    bryn = table.character(player=table.ben)
    scene = prepared(table, kind="fight")
    assert "Needs an opponent" in table.nora.reads("journal-prepared")
    assert "needs an opponent" in table.nora.is_refused("journal-prepared-start", scene=scene.pk)
    start(table, prepared(table, "A duel", bryn, kind="fight"))
    assert open_scene(table).name == "A duel"


def test_the_notes_last_when_an_intrigue_comes_to_blows(table):
    start(table, prepared(table, "Parley", table.harl, kind="intrigue", notes="A knife"))
    table.nora.does("scene-come-to-blows")
    assert "A knife" in table.nora.reads("scene")


def test_an_old_tab_cannot_overwrite_newer_work(table):
    scene, form = prepared(table), {"kind": "no-turns", "seen": 0}
    table.nora.does("journal-prepared-save", scene, name="Newer", **form)
    assert "another tab" in table.nora.is_refused(
        "journal-prepared-save", scene, name="Old", **form
    )
    assert names(table) == ["Newer"]


def test_two_sides_cannot_share_a_name(table):
    form = {"name": "x", "kind": "fight", "has_party": "on", "characters": table.harl.pk}
    form["name-red"] = "the party"
    assert "Two sides are named" in table.nora.is_refused("journal-prepared-create", **form)


def test_the_limits(table):
    def refusal(**more):
        return table.nora.is_refused("journal-prepared-create", name="x", kind="fight", **more)

    assert "at most 10000 characters" in refusal(notes="x" * 10_001)
    assert "at most 2000 characters" in refusal(read_aloud="x" * 2_001)
    pages = Page.objects.bulk_create(
        Page(campaign=table.campaign, kind="note", title="x") for _ in range(21)
    )
    assert "at most 20 pages" in refusal(pages=[each.pk for each in pages])
    crowd = Subject.objects.bulk_create(
        Subject(campaign=table.campaign, kind="character", name="x") for _ in range(31)
    )
    assert "at most 30 characters" in refusal(characters=[each.pk for each in crowd])
    assert "This one has 31" in refusal(characters=[e.pk for e in crowd[1:]], has_party="on")
    PreparedScene.objects.bulk_create(
        PreparedScene(campaign=table.campaign, name="x", kind="fight")
        for _ in range(editing.MOST_WAITING)
    )
    assert "at most 50 prepared scenes" in refusal()


def test_a_cast_that_has_grown_too_large_is_flagged(table):
    crowd = Subject.objects.bulk_create(
        Subject(campaign=table.campaign, kind="character", name="x", state="approved")
        for _ in range(29)
    )
    prepared(table, "The ford", *crowd, kind="fight")
    assert "too large" not in table.nora.reads("journal-prepared")
    table.character(player=table.ben)
    assert "too large to start. Remove 1 character." in table.nora.reads("journal-prepared")


def test_hidden_pages_are_found_by_name_and_ticked_ones_stay(table):
    letter, _ = (
        creating.create_page("handout", name, by=table.nora.seat) for name in ("Letter", "Épée")
    )
    creating.create_page("note", "Epee of my own", by=table.ada.seat)
    found = table.nora.reads("journal-prepared-pages", find="epee", pages=letter.pk)
    assert found == "LetterHandout ÉpéeHandout"


def test_more_scenes_take_no_more_queries(table):
    prepared(table, "The ford", table.harl)
    table.nora.reads("narrator")
    few = [table.nora.queries(each) for each in ("journal-prepared", "narrator")]
    for name in ("Ash", "Birch"):
        prepared(table, name, table.harl, npc(table, name))
    assert [table.nora.queries(each) for each in ("journal-prepared", "narrator")] == few


def test_in_pendragon_a_scene_can_have_no_turns_and_is_never_an_intrigue(round_table):
    table, mine = round_table, knight(round_table)
    table.nora.does("cast-from-template", source="knight", name="Sir Quill")
    foe = Subject.objects.get(name="Sir Quill")
    assert "Kind" in table.nora.is_refused("journal-prepared-create", name="x", kind="intrigue")
    assert "Intrigue" not in table.nora.reads("journal-prepared-new")
    court, hunt = (prepared(table, name, foe, read_aloud="Horns") for name in ("Court", "Hunt"))
    page = table.nora.client.get(start(table, court).headers["HX-Redirect"]).content.decode()
    assert all(f'href="{each.get_absolute_url()}"' in page for each in (mine, foe))
    log = table.ada.reads("log")
    assert "The scene “Court” starts." in log
    assert "Quill" not in log
    assert "Horns" not in log
    start(table, hunt)
    assert [now(each).is_running for each in (court, hunt)] == [False, True]
    table.nora.does("journal-prepared-end", scene=hunt.pk)
    strike(table, table.last_event)
    assert now(hunt).is_running
    table.nora.does("pass-time", span="day")
    assert not now(hunt).is_running
