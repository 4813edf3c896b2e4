from dataclasses import replace

from campaigns.models import State, Subject
from campaigns.services import calendar, log
from characters.services.gear import trading
from characters.services.narrator import cast, leaving_play, rewards
from families.models import Person
from families.services import marriages
from journal.pages import revealing
from journal.pages.creating import add_secret, create_page
from journal.text.rendering import text_as_html
from knights.services import rewards as glory
from knights.services import sheet_edits, year
from rules.store import rulebook
from scenes.services import defeats
from scenes.services.setup import scene_setup
from tests.characters.households import member, succeed
from tests.characters.in_play_helpers import improved, now
from tests.families.factories import on_the_tree
from tests.houses import months
from tests.journal.session_helpers import draft, end, start
from tests.knights.cast import knight
from tests.scenes.scene_helpers import part, strike
from tests.table import KNIGHT


def buy(table, character, good, quantity=1):
    book = rulebook(table.campaign)
    wares = book.goods[good], book.makes["common"]
    return trading.buy(character, *wares, quantity=quantity, factor=1, by=character.player)


def foes(table, name, count, visibility):
    made = cast.create_from_template("bandit", name, count, by=table.nora.seat)
    return [improved(each, visibility=visibility) for each in made]


def test_a_fight_is_one_line_with_no_hidden_name(table):
    nora, aldo = table.nora.seat, table.character()
    beaten = [*foes(table, "Hound", 2, "known"), *foes(table, "Quillon", 1, "hidden")]
    start(table)
    scene_setup.begin("fight", "The kennel", [aldo, *beaten], by=nora)
    for each in beaten:
        defeats.declare(part(each), victor=part(aldo), by=nora)
    assert draft(table) == (
        "## Fights and intrigues\n\n- **Fight: The kennel.** [[Ser Aldo]] defeats "
        "[[Hound 1]], [[Hound 2]] and an opponent. It is not over yet."
    )
    end(table)
    calendar.end_scene(by=nora)
    assert "The fight ends" in draft(table)
    assert "defeats" not in draft(table)


def test_a_hidden_fighter_is_not_named_as_the_winner(table):
    nora, hounds = table.nora.seat, foes(table, "Hound", 2, "known")
    [spy] = foes(table, "Quillon", 1, "hidden")
    scene_setup.begin("fight", "", [spy, *hounds], by=nora)
    for each in hounds:
        defeats.declare(part(each), victor=part(spy), by=nora)
    calendar.end_scene(by=nora)
    assert table.campaign.events.filter(scene_part="end", text__contains="Quillon")
    assert draft(table).endswith("Defeated: [[Hound 1]] and [[Hound 2]].")


def test_a_succession_names_no_hidden_head(table):
    maren, aldo = member(table, "Maren", "head-of-house", status=1), member(table, "Aldo", "heir")
    succeed(table, maren, head=aldo)
    improved(maren, visibility="hidden", player=None)
    assert "succeeds someone as Head" in draft(table)
    assert "Maren" not in draft(table)


def test_the_narrators_public_words_stay_though_a_hidden_npc_has_one_for_a_name(table):
    nora, aldo, [guard] = table.nora.seat, table.character(), foes(table, "Guard", 1, "hidden")
    log.write_note("Guard duty starts", "public", by=nora)
    scene_setup.begin("fight", "Guard the gate", [aldo, guard], by=nora)
    assert "**Fight: Guard the gate.** With [[Ser Aldo]] and an opponent." in draft(table)
    assert "- Guard duty starts" in draft(table)


def test_only_what_is_public_and_not_undone_gets_in(table):
    nora = table.nora.seat
    aldo = improved(table.character(), coin=10**6)
    buy(table, aldo, "weapons/spear")
    (spy,), (guest,) = foes(table, "Quillon", 1, "open"), foes(table, "Wat", 1, "open")
    start(table)
    assert draft(table) == ""
    for _ in range(2):
        buy(table, aldo, "weapons/dagger")
    strike(table, buy(table, aldo, "weapons/mace"))
    log.write_note("Nightjar", "secret", by=nora)
    log.write_note("Who has the crisps?", "public", by=table.ada.seat)
    for each in (spy, guest):
        rewards.award([each], xp=0, glory=86, pennies=0, reason="Spying", by=nora)
        leaving_play.leave(each, State.DEAD, "At 0 of 93 Health.", by=nora)
    improved(spy, visibility="hidden")
    improved(guest, visibility="known")
    assert draft(table) == (
        "## Deaths and departures\n\n- [[Wat]] is dead.\n\n"
        "## Purchases and gains\n\n- [[Ser Aldo]] buys Dagger ×2."
    )


def test_reveals_get_in_only_while_everyone_can_read_them(table):
    nora = table.nora.seat
    start(table)
    keep, mine, letter = (create_page("place", each, by=nora) for each in ("Keep", "Mine", "Cave"))
    for each in (keep, mine):
        revealing.reveal(each, by=nora)
    revealing.hide(mine, by=nora)
    revealing.reveal(letter, [table.ada.seat], by=nora)
    revealing.reveal_secret(add_secret(keep, "A drain", by=nora), [table.ada.seat], by=nora)
    (wat,) = foes(table, "Wat", 1, "hidden")
    revealing.reveal(Subject.objects.get(pk=wat.pk).page, by=nora)
    assert draft(table) == (
        "## Revealed\n\n- The party learns of [[Wat]].\n- New in the journal: [[Keep]]."
    )


def test_a_fortune_and_a_new_character_are_told(table):
    assert table.house
    start(table)
    months.settle(table, months.rolled(table, *months.GROWTH), first="wealth", first_by=1)
    table.character()
    told = draft(table)
    assert f"- Growth for [[{table.house}]]. (Wealth +1)" in told
    assert "- [[Ser Aldo]] joins the party." in told


def test_names_and_notes_stay_text(table):
    nora = table.nora.seat
    start(table)
    names = ["*Star* <b>_x_</b>", "1. [a](/b)", "]] | # `q` ![[Keep"]
    for name in names:
        aldo = table.character(replace(KNIGHT, name=name))
        leaving_play.leave(now(aldo), State.DEAD, "- **so** &amp;", by=nora)
    html = text_as_html(draft(table), table.ada.seat)
    for tag in ("<em", "<b>", "<code", "<ol", "<img", "<strong", 'href="/b'):
        assert tag not in html
    for text in ("*Star* &lt;b&gt;_x_&lt;/b&gt;", *names[1:], "- **so** &amp;amp;"):
        assert text in html


def test_a_huge_evening_gives_a_short_draft(table):
    for number in range(30):
        log.write_note(f"News {number} " + "long " * 95, "public", by=table.nora.seat)
    lines = draft(table).splitlines()
    assert lines[-1] == "- The log has 24 more."
    assert lines[-2].startswith("- News 29")
    assert len(lines) == 9
    assert max(map(len, lines)) < 410


def test_pendragon_has_winters_families_and_great_glory(round_table):
    nora, elad = round_table.nora.seat, knight(round_table, name="Sir Elad")
    start(round_table)
    glory.award([elad], glory=10, reason="A bear", by=nora)
    glory.award([elad], glory=250, reason="The giant", by=nora)
    marriages.marry(on_the_tree(elad), Person(name="Adwen"), by=nora)
    sheet_edits.gain(elad, kind="horse", name="Charger", by=nora)
    opened = year.open_winter(round_table.campaign.month, by=nora)
    assert draft(round_table) == (
        "## Family news\n\n- [[Sir Elad]] marries [[Adwen]].\n\n"
        "## Glory\n\n- Sir Elad gains 250 Glory: The giant.\n\n"
        f"## Winters and heirs\n\n- {opened.text}\n\n"
        "## Purchases and gains\n\n- Sir Elad gains Charger."
    )
