"""An open page is sent only what differs from what it has."""

import json
import random
import re

from campaigns.live.line_patches import KEPT, Patcher
from campaigns.live.patches import patch


def patched(old, steps):
    text = old
    for step in json.loads(steps):
        if isinstance(step, list):
            assert sum(step) <= len(text)
        text += step if isinstance(step, str) else text[step[0] : sum(step)]
    return text[len(old) :]


def test_a_patch_gives_the_new_text_whatever_the_two_are():
    chance = random.Random(1)
    pieces = ['<li class="row">', "</li>\n", "Ser Bran", "🐉", '"\\', "7", " ", "aaaaaaaaaaaaa"]
    for _ in range(300):
        old, new = ("".join(chance.choices(pieces, k=chance.randrange(40))) for _ in range(2))
        assert patched(old, patch(old, new)) == new


def test_one_changed_number_costs_little_in_a_long_page():
    old = "".join(f"<li>Row {n}: Health 9</li>" for n in range(2000))
    new = old.replace("Row 700: Health 9", "Row 700: Health 4")
    assert patched(old, patch(old, new)) == new
    assert len(patch(old, new)) < 60


def test_long_texts_with_nothing_in_common_are_still_put_together():
    chance = random.Random(2)
    old, new = (chance.randbytes(30_000).hex(" ") for _ in range(2))
    assert patched(old, patch(old, new)) == new


def test_lines_and_tags_each_copy_from_their_own_last_few():
    patcher, lines, tags = Patcher(), [], []
    for n in range(2 * KEPT):
        line = f"<li>\n  Ser Bran ends turn {n}, and all is well\n</li>"
        data = "".join(f"data: {each}\n" for each in line.splitlines())
        sent = patcher.shorten(f"id: {n}\n{data}\n".encode()).decode()
        assert patched("".join(lines[-KEPT:]), sent.removeprefix("data: ")) == line
        lines.append(line)
        stale = f"event: stale\ndata: participant.has_turn {n}\n\n"
        sent = patcher.shorten(stale.encode()).decode()
        tags.append(patched("".join(tags[-KEPT:]), sent.removeprefix("event: stale\ndata: ")))
        assert tags[-1] == f"participant.has_turn {n}"
    assert patcher.shorten(b"event: ready\ndata: log\n\n") == b"event: ready\ndata: log\n\n"


def refresh(person, url, has="none"):
    return person.client.get(url, headers={"HX-Request": "true", "Page-Has": has})


def without_tokens(html):
    return re.sub(r'name="(csrfmiddlewaretoken|key)" value=".*?"', "", html)


def test_a_refresh_is_a_small_patch_that_gives_the_whole_page(table):
    ada, knight = table.ada, table.character()
    url = ada.url("character", knight)
    first = refresh(ada, url)
    ada.does("gear-pay", knight, way="out", cp=1, reason="A toll")
    ada.client.get(url)  # Takes the message that waits.
    whole = ada.client.get(url, headers={"HX-Request": "true"})
    second = refresh(ada, url, first["Page-Is"])
    assert without_tokens(whole.text) != without_tokens(first.text)
    assert without_tokens(patched(first.text, second.text)) == without_tokens(whole.text)
    assert int(second["Content-Length"]) == len(second.content) < 500


def test_a_version_that_is_unknown_or_another_persons_gets_the_whole_page(table):
    url = table.ada.url("campaign")
    for has in (refresh(table.nora, url)["Page-Is"], "0" * 12, "no such thing" * 40):
        assert '<main id="main"' in refresh(table.ada, url, has).text
