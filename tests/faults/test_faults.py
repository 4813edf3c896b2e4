"""Crashes, races and hang-ups, against the real server and a PostgreSQL of its own."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import count
from uuid import uuid4

import psycopg
import pytest

from tests.server import PATIENCE, eventually

RIVALS = 20


ONE_WINS = [303] + [422] * (RIVALS - 1)


def test_twenty_taps_on_the_last_experience_buy_one_tongue(site):
    price = 30
    assert site.score("xp") == price
    tongues = [{"set": f"Tongue {letter}=1", "price": price} for letter in "ABCDEFGHIJKLMNOPQRST"]
    assert site.race([(site.at["growth-tongue"], each) for each in tongues]) == ONE_WINS
    assert site.score("xp") == 0
    assert site.adds_up("xp")


def test_twenty_taps_on_the_last_destiny_point_spend_it_once(site):
    sheet = site.nora.get(site.at["character"])
    destiny_use = re.search(r'id="destiny-uses-spend".*?<option value="(.*?)"', sheet, re.DOTALL)[1]
    for _ in range(site.score("destiny") - 1):
        site.nora.post(site.at["character-destiny-use"], use=destiny_use)
    assert (
        site.race([(site.at["character-destiny-use"], {"use": destiny_use})] * RIVALS) == ONE_WINS
    )
    assert site.score("destiny") == 0
    assert site.adds_up("destiny")


def test_twenty_gifts_of_the_last_glory_raise_the_house_once(site):
    law = site.score("law", "house")
    assert site.race([(site.at["give-glory"], {"law": 1})] * RIVALS) == ONE_WINS
    assert (site.score("glory"), site.score("law", "house")) == (0, law + 1)
    assert site.adds_up("glory")
    assert site.adds_up("law", "house")


def test_twenty_taps_on_the_last_wealth_equip_one_unit(site):
    fall = 1 - site.score("wealth", "house")
    site.nora.post(site.at["holding-resources"], wealth=fall, reason="A lean year.")
    taps = [(unit, {"reason": "The war."}) for unit in site.at["equip"] * 4]
    assert site.race(taps) == ONE_WINS
    assert site.score("wealth", "house") == 0
    assert site.adds_up("wealth", "house")


def amid_awards(site, name, disaster):
    """Four writers award 1 XP at a time until it strikes. Gives a viewer, and each answer."""
    stream, answers, numbers, over = site.connect(), {}, count(), []
    stream.until("ready")

    def write():
        while not over:
            word = f"{name} {next(numbers)}"
            answers[word] = site.award(word)
            if answers[word] != 303:
                return

    with ThreadPoolExecutor(4) as pool:
        writers = [pool.submit(write) for _ in range(4)]
        try:
            heard = [*stream.until(f"{name} 8"), f"{name} 8"]
            disaster()
        finally:
            over.append(True)
    for writer in writers:
        writer.result()
    return stream, heard, answers


def logged(site, name):
    notes = "SELECT note FROM campaigns_event WHERE note LIKE %s ORDER BY number"
    return [note.strip("[]") for (note,) in site.rows(notes, f"[{name} %")]


def try_again(site, name, answers):
    """What was acknowledged is there already, and a retry with the same key adds nothing twice."""
    acknowledged = {word for word, status in answers.items() if status == 303}
    assert acknowledged <= set(logged(site, name))
    assert {site.award(word) for word in answers} == {303}
    assert sorted(logged(site, name)) == sorted(answers)


def test_a_server_killed_amid_awards_loses_none_and_repeats_none(site):
    xp = site.score("xp")
    stream, heard, answers = amid_awards(site, "kill", site.server.process.kill)
    stream.response.close()
    site.server.process.wait()
    site.start_again()
    try_again(site, "kill", answers)
    assert site.score("xp") == xp + len(answers)
    assert site.adds_up("xp")
    resumed = site.connect(stream.last_id)
    with resumed.response:
        assert heard + resumed.until("ready") == logged(site, "kill")


def test_a_crash_of_postgres_amid_awards_leaves_no_gap_in_an_open_stream(site):
    xp = site.score("xp")
    stream, heard, answers = amid_awards(site, "crash", site.restart_postgres)
    try_again(site, "crash", answers)
    assert site.score("xp") == xp + len(answers)
    assert site.adds_up("xp")
    site.award("dawn")
    with stream.response:
        assert heard + stream.until("dawn") == logged(site, "crash")


def test_a_full_pool_of_dead_connections_fails_no_request(site):
    site.race([(site.at["give-glory"], {"law": 99})] * RIVALS)
    site.restart_postgres()
    assert site.award("morning") == 303


def test_a_page_newer_than_a_restored_backup_starts_its_log_afresh(site):
    site.award("kept")
    stream = site.connect(after=uuid4())
    with stream.response:
        heard = stream.until("ready")
    assert (heard[0], heard[-1]) == ("behind", "kept")


def test_visitors_who_hang_up_give_their_connections_back(site, settings):
    cookie, pool = site.at["cookies"], settings.DATABASES["default"]["OPTIONS"]["pool"]["max_size"]
    with psycopg.connect(site.url) as database:
        database.execute("LOCK campaigns_seat")  # So that each is left in the middle of its view.
        # One campaign's streams and pages cannot borrow the whole pool, but the home page can.
        paths = [f"{site.at['home']}{each}" for each in ("log/stream/", "log/")] * RIVALS
        paths += ["/"] * pool
        lines = [HTTPConnection(site.nora.host) for _ in paths]
        for line, path in zip(lines, paths, strict=True):
            line.request("GET", path, headers={"Cookie": cookie})
        waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
        eventually(lambda: site.rows(waiting)[0][0] >= pool)  # All of the pool is lent.
        for line in lines:
            line.close()
    assert site.award("still here") == 303
    stream = site.connect(after=uuid4())
    with stream.response:
        assert stream.until("ready")[-1] == "still here"


@pytest.mark.parametrize(
    ("megabytes", "headers", "status"),
    [(0, {"Content-Length": str(2**30)}, 413), (102, {}, 413), (1, {}, 403)],
    ids=["stated", "in chunks", "small enough to be asked for its token"],
)
def test_a_body_of_over_100_megabytes_is_refused(site, megabytes, headers, status):
    with closing(HTTPConnection(site.nora.host, timeout=PATIENCE)) as line:
        line.request("POST", "/", (bytes(2**20) for _ in range(megabytes)), headers)
        assert line.getresponse().status == status
