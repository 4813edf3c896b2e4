"""A crowd that waits for one thing leaves the server to everyone else."""

import gzip
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import psycopg

from config.hosting import backups
from tests.campaigns.http_client import Regular, Stream
from tests.server import PATIENCE, Server, eventually

WAITING = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"


def sent(person, path, form=None):
    """The request is on its way, and its answer is yet to be read."""
    cookies = "; ".join(f"{name}={each.value}" for name, each in person.cookies.items())
    headers = {"Cookie": cookies, "Content-Type": "application/x-www-form-urlencoded"}
    body = form and urlencode({"csrfmiddlewaretoken": person.cookies["csrftoken"].value} | form)
    line = HTTPConnection(person.host, timeout=PATIENCE)
    line.request("POST" if form else "GET", path, body, headers)
    return line


def status(line):
    with closing(line):
        return line.getresponse().status


def signed_in(server, cookies):
    person = Regular(server)
    person.cookies.load(cookies)
    person.get("/")
    return person


def test_waiting_for_one_campaign_leaves_every_process_free_for_another(site, tmp_path):
    home, elsewhere = site.at["home"], f"/c/{site.at['elsewhere']}/"
    note = {"text": "Hello", "audience": "public"}
    with Server(tmp_path, DATABASE_URL=site.url) as second, psycopg.connect(site.url) as holder:
        noras = [signed_in(each, site.at["cookies"]) for each in (site.server, second)]
        ottos = [signed_in(each, site.at["otto"]) for each in (site.server, second)]
        holder.execute(
            "SELECT FROM campaigns_campaign WHERE id <> %s FOR NO KEY UPDATE",
            [site.at["elsewhere"]],
        )
        notes = [sent(nora, f"{home}log/note/", note) for nora in noras * 20]
        joins = [sent(nora, site.at["invitation"]) for nora in noras * 10]
        eventually(lambda: site.rows(WAITING)[0][0] >= 6)
        for nora, otto in zip(noras, ottos, strict=True):
            otto.post(f"{elsewhere}log/note/", **note)
            assert "Hello" in otto.get(f"{elsewhere}log/")
            assert "Hello" not in nora.get(f"{home}log/")
        assert site.rows(WAITING) == [(6,)]
        holder.commit()
        assert {status(each) for each in notes} == {204}
        assert {status(each) for each in joins} == {302}


def test_fifty_sign_ins_go_one_at_a_time_while_pages_are_served(site):
    stranger = Regular(site.server)
    stranger.get("/sign-in/")
    with psycopg.connect(site.url) as holder:
        holder.execute("LOCK axes_accessattempt")  # Keeps each sign-in in progress.
        guess = {"username": "Nobody", "password": "a guess"}
        lines = [sent(stranger, "/sign-in/", guess) for _ in range(50)]
        eventually(lambda: site.rows(WAITING)[0][0])
        assert "The Test" in site.nora.get(site.at["home"])
        assert site.rows(WAITING) == [(1,)]
    assert sorted(map(status, lines)) == [200] * 4 + [429] * 46  # The fifth locks the name.


def test_a_deleted_campaign_is_in_a_backup_and_its_open_streams_end(site):
    pk, otto = site.at["elsewhere"], signed_in(site.server, site.at["otto"])
    otto.post(f"/c/{pk}/log/note/", text="Last words", audience="public")
    [(name,)] = site.rows(
        "UPDATE campaigns_campaign SET is_archived = true WHERE id = %s RETURNING name", pk
    )
    stream = Stream(otto.open(f"/c/{pk}/log/stream/"))
    with stream.response:
        stream.until("ready")
        site.nora.post(f"/campaigns/{pk}/delete/", name=name)
        stream.until("changed")
    assert site.rows("SELECT FROM campaigns_campaign WHERE id = %s", pk) == []
    (backup,) = backups.newest_first(site.data, "before-deletion")
    assert b"Last words" in gzip.decompress(backup.read_bytes())
