import json
import os
import subprocess
import sys
from io import StringIO
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.management import call_command

from tests.server import ROOT


@pytest.fixture
def seneschal(tmp_path):
    """Runs a command to its end as a process of its own."""

    def run(*arguments, data=tmp_path / "data", **environment):
        inherited = {key: value for key, value in os.environ.items() if key != "DATABASE_URL"}
        return subprocess.run(
            [sys.executable, ROOT / "manage.py", *map(str, arguments)],
            env=inherited | {"SENESCHAL_DATA": str(data), **environment},
            capture_output=True,
            text=True,
            timeout=120,
        )

    return run


@pytest.fixture
def command():
    """Runs a command in this process, which is quicker."""

    def run(*arguments):
        out, err, status = StringIO(), StringIO(), 0
        try:
            call_command(*map(str, arguments), stdout=out, stderr=err)
        except SystemExit as stop:
            status = stop.code
        return SimpleNamespace(returncode=status, stdout=out.getvalue(), stderr=err.getvalue())

    return run


@pytest.fixture
def maerie(tmp_path):
    """Writes the sample character's file, with any keys replaced."""

    def write(**changes):
        sample = json.loads(Path(__file__).with_name("maerie.json").read_text())
        path = tmp_path / "maerie.json"
        path.write_text(json.dumps(sample | changes, indent=1))
        return path

    return write
