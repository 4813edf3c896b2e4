import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from config.management.reading import ReadingCommand, read_document
from rules.files.documents import Verdict
from rules.files.formats import validate


class Command(ReadingCommand):
    help = "Check a file against the rules. Exits 1 if one is broken, 2 if it cannot be read."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--json", action="store_true", help="print for a program")

    def handle(self, *args: Any, **options: Any) -> None:
        with self.one_line_on_failure(options["file"]):
            document = read_document(options["file"])
            verdict = validate(document)
        self.stdout.write(for_programs(verdict) if options["json"] else for_people(verdict))
        if verdict.problems:
            raise SystemExit(1)


def for_programs(verdict: Verdict) -> str:
    problems = [{"rule": each.rule, "message": each.message} for each in verdict.problems]
    return json.dumps(
        {"derived": verdict.derived, "problems": problems, "approvals": verdict.approvals}
    )


def in_words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key.title()} {each}" for key, each in value.items())
    if isinstance(value, list):
        return ", ".join(value) or "None"
    return str(value)


def for_people(verdict: Verdict) -> str:
    lines = [verdict.name]
    lines += [
        f"  {key.replace('_', ' ').title():<18}{in_words(value)}"
        for key, value in verdict.derived.items()
    ]
    lines.append("Broken rules:" if verdict.problems else "No rule is broken.")
    lines += [f"  {each.message}" for each in verdict.problems]
    if verdict.approvals:
        lines += ["For the Narrator:", *(f"  {each}" for each in verdict.approvals)]
    return "\n".join(lines)
