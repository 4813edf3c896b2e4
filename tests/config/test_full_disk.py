import errno
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest
from django.db import OperationalError
from django.test import Client

from tests.config.namespaces import IS_ROOT, machine
from tests.server import Server, eventually
from tests.visitor import Visitor


def test_a_full_disk_is_named_fails_health_and_passes_when_there_is_room(data_folders, tmp_path):
    if not IS_ROOT:
        pytest.skip("PostgreSQL refuses to run as the root of a user's own namespace.")
    with machine("mount") as laptop:
        laptop.set_up("mount", "-t", "tmpfs", "-o", "size=128m", "small", tmp_path)
        laptop.run("cp", "-Rp", f"{data_folders.empty()}/.", tmp_path)
        with Server(tmp_path, within=laptop.enter) as server:
            owner, setup = Visitor(), urlsplit(server.link("owner")).path
            form = {"name": "Nora", "password": "winter is coming"}

            def answer(path, form=None):
                with owner.open(server.address, path, form) as response:
                    return response.status, response.read().decode()

            assert answer(setup)[0] == answer("/health/")[0] == 200
            inside = Path(f"/proc/{laptop.pid}/root{tmp_path}")
            eventually(lambda: list(inside.glob("backups/*.gz")))
            with pytest.raises(OSError, match="No space"):
                (inside / "film").write_bytes(bytes(128 * 2**20))

            assert answer("/health/") == (503, "The disk is full.\n")
            status, page = answer(setup, form)
            assert (status, "disk is full" in page) == (503, True)
            eventually(lambda: f"The disk that holds {tmp_path} is full" in server.said)

            (inside / "film").unlink()
            eventually(lambda: answer("/health/")[0] == 200)
            assert answer(setup, form)[0] == 302


def caused_by(cause):
    error = OperationalError()
    error.__cause__ = cause
    return error


@pytest.mark.django_db
@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
@pytest.mark.parametrize(
    ("error", "status", "words"),
    [
        (caused_by(psycopg.errors.DiskFull()), 503, "disk is full"),
        (OSError(errno.ENOSPC, "No space left on device"), 503, "disk is full"),
        (caused_by(psycopg.OperationalError()), 503, "The database does not answer"),
        (ZeroDivisionError(), 500, "Something went wrong"),
    ],
)
def test_a_failure_is_told_by_its_cause(monkeypatch, headers, error, status, words):
    def fail():
        raise error

    monkeypatch.setattr("campaigns.services.accounts.owner_exists", fail)
    page = Client(raise_request_exception=False).get("/sign-in/", headers=headers)
    assert (page.status_code, words in page.text) == (status, True)
    assert page.text.startswith('<div class="notice') == bool(headers)
