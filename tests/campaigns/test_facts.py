"""The facts of every event in the demo, against what its page shows."""

import html
import re

from campaigns.events import Awarded
from campaigns.live.rendering import event_html
from campaigns.log.facts import facts
from campaigns.log.search import Search
from campaigns.models import Call, Event
from campaigns.payloads import ChangeLine
from campaigns.services import log
from tests.campaigns.test_search import found, rows
from tests.characters.in_play_helpers import veteran
from tests.knights.cast import knight
from tests.table import rolling

# The page's own headings and joining words.
FRAME = "total against month by on behalf of undone counts as stances dice"


def words(text):
    return set(re.findall(r"\w+", re.sub(r"(?<=\d),(?=\d{3})", "", text).lower()))


def shown(event):
    page = re.sub(r'<a class="permalink".*?</a>', "", event_html(event))
    page = re.sub(r'<(\w+) class="explained-pool".*?</\1>', "", page, flags=re.DOTALL)
    page = re.sub(r"<template.*?</template>", "", page, flags=re.DOTALL)  # A notice, not the line.
    faces = re.findall(r'class="die [^>]*aria-label="(.*?)"', page)
    page = re.sub(r"<svg.*?</svg>", " ", page, flags=re.DOTALL)
    return words(html.unescape(" ".join([re.sub(r"<[^>]*>", " ", page), *faces])))


def test_the_facts_are_all_that_the_page_shows_and_no_more(demo_campaigns):
    events = Event.objects.to_show()
    assert {"roll", "d20", "house-stretch"} <= {each.kind for each in events}
    faults = []
    for event in events:
        told = words(" ".join(each.text for each in facts(event)))
        untold = shown(event) - told - words(FRAME)
        unshown = told - shown(event) - words(f"{event.text} {event.subject_name}")
        if untold or unshown:
            faults.append(f"{event.kind}: {event.text} Untold: {untold}. Not shown: {unshown}")
    assert not faults, "\n".join(faults)

    roll = next(each for each in events if each.details.get("roll", {}).get("target"))
    asked = f"{roll.details['roll']['target']} {roll.seat_name}"
    assert roll in Search(roll.seat, q=asked).page(1000)


def test_what_lucky_replaced_is_found_and_exported(table):
    knight = veteran(table, "lucky")
    with rolling(1, 2, 3):
        table.ada.does("character-roll", knight, test="will", difficulty=9)
    with rolling(5, 5, 4):
        table.ada.does("character-amend", knight, event=table.last_event.pk, amendment="lucky")
    [row] = rows(table.ben, q="lucky", kind="rolls")
    assert "Faces: 5, 5, 4" in row["Details"]
    assert "first roll 6 (3 2 1) set aside: Lucky" in row["Details"]


def test_an_item_gained_is_found(table):
    gained = ChangeLine(what="Myrish lens", after=1, shown="gained")
    log.record(table.nora.seat, Awarded(), "A gift.", lines=[gained])
    assert found(table.ben, q="myrish") == ["A gift."]


def test_a_knights_roll_is_among_the_rolls_without_its_hidden_modifier(round_table):
    nora, ada = round_table.nora, round_table.ada
    elad = knight(round_table, skills={"awareness": 10})
    nora.does("call-for", test="skill:awareness", number=7, hides_number="on", subjects=elad.pk)
    with rolling(13):
        ada.does("knight-roll", elad, stat="skill:awareness", call=Call.objects.get().pk)
    [told] = found(ada, kind="rolls")
    assert found(ada, q="hidden modifier", kind="rolls") == [told]
    assert told not in found(ada, kind="other")
    for secret in ("13", "7", "17"):
        assert told not in found(ada, q=secret)
    [row] = rows(ada, kind="rolls")
    assert row["Kind"] == "Rolls"
    assert row["Details"] == "Roll: Awareness\nOutcome: Success with a hidden modifier"
