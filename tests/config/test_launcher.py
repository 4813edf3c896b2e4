"""bin/seneschal, when the system's Python changes under it."""

import os
import subprocess

from tests.server import ROOT

# Like the real one, it sees only the packages that were installed for its own version.
PYTHON = """#!/bin/sh
packages=$(dirname "$0")/../lib/VERSION
case "$*" in
  "-c import django" | "-c import pip") test -e "$packages/${2#import }" ;;
  -c*) ;;
  "-m venv --clear "*)
    rm -rf "$4" && mkdir -p "$4/bin" "$4/lib/VERSION" && touch "$4/lib/VERSION/pip"
    ln -s "$0" "$4/bin/python" ;;
  "-m pip install "*) test -e "$packages/pip" && touch "$packages/django" ;;
  *) test -e "$packages/django" && echo "Ran on VERSION" ;;
esac
"""


def test_the_environment_is_rebuilt_once_when_the_systems_python_changes(tmp_path):
    subprocess.run(["cp", "-R", ROOT / "bin", ROOT / "requirements.txt", tmp_path], check=True)

    def run_on(version):
        (tmp_path / "python3").write_text(PYTHON.replace("VERSION", version))
        (tmp_path / "python3").chmod(0o755)
        environment = {"PATH": f"{tmp_path}:{os.defpath}"}
        done = subprocess.run(
            [tmp_path / "bin" / "seneschal"], env=environment, capture_output=True, text=True
        )
        assert done.stdout == f"Ran on {version}\n"
        return "Making a Python environment" in done.stderr

    assert [run_on(each) for each in ("3.11", "3.11", "3.13", "3.13")] == [True, False, True, False]
