import json
import re
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaigns.problems import Refusal
from config.management.reading import ReadingCommand, read_document
from dice.core import notation
from dice.core.outcomes import DIFFICULTIES, HARDEST, USUAL_DIFFICULTY, named
from dice.core.pools import Pool
from dice.core.tests import Test
from dice.templatetags.dice import percent
from rules.files.documents import format_of, quoted
from rules.names import fold
from rules.sifrp.character.sheet import Sheet, is_common_tongue
from rules.sifrp.files import character
from rules.sifrp.files.foundry.actor import is_foundry, read_foundry
from rules.sifrp.files.naming import find_test, nearest_test, split_name
from rules.sifrp.rolling.pools import Forbidden, build_test
from rules.sifrp.rolling.roll_setup import RollSetup
from rules.sifrp.rulebook import shipped_rulebook


class Command(ReadingCommand):
    help = "The exact chance that a test succeeds. Exits 2 if the test or file cannot be read."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("test", help="a pool such as 3D+2B-1D+1, or a test: 'Fighting (Axes)'")
        parser.add_argument("--character", type=Path, metavar="FILE")
        parser.add_argument(
            "--difficulty",
            default=str(USUAL_DIFFICULTY),
            metavar="N",
            help="a number, or a name: Hard",
        )
        parser.add_argument("--json", action="store_true", help="print for a program")

    def handle(self, *args: Any, **options: Any) -> None:
        path, written = options["character"], options["test"].strip()
        with self.one_line_on_failure(path):
            sheet = read_sheet(path) if path else None
        with self.one_line_on_failure():
            difficulty = read_difficulty(options["difficulty"])
            is_named = written[:1].isalpha() and not re.match(r"d[0-9%]", written, re.IGNORECASE)
            test = character_test(sheet, written) if is_named else pool_test(written)
        self.stdout.write((for_programs if options["json"] else for_people)(test, difficulty))


def read_difficulty(written: str) -> int:
    known = {fold(name): number for number, name in DIFFICULTIES.items()}
    numbers = {str(number): number for number in range(HARDEST + 1)}
    difficulty = numbers.get(written.strip(), known.get(fold(written)))
    if difficulty is None:
        raise Refusal(f"A difficulty is a number from 0 to {HARDEST}, or a name such as Hard.")
    return difficulty


def read_sheet(path: Path) -> Sheet:
    document = read_document(path)
    if is_foundry(document):
        document, _ = read_foundry(document, shipped_rulebook())
    format_of(document, [character.FORMAT])
    sheet, unmatched = character.read_character(document, shipped_rulebook())
    if unmatched:
        # Odds that left out a misspelt benefit would be wrong without looking it.
        raise Refusal(unmatched[0].message)
    return sheet


def pool_test(written: str) -> Test:
    pool, label = notation.read_labelled(written)
    if not isinstance(pool, Pool):
        raise Refusal(f"{pool} is a plain sum. Odds are for a pool, such as 3D+2B-1D+1.")
    return Test(label or str(pool), pool)


def character_test(sheet: Sheet | None, written: str) -> Test:
    if not sheet:
        raise Refusal(f"{quoted(written)} is not a pool such as 3D+2B. A test needs --character.")
    first, second = split_name(written)
    spoken = second if fold(first) == "language" else written
    tongues = [each for each in sheet.languages if fold(each) == fold(spoken)]
    if key := find_test(sheet.book, written):
        attempt = RollSetup(key)
    elif is_common_tongue(spoken):
        attempt = RollSetup("language")
    elif tongues:
        attempt = RollSetup("language", tongues[0])
    elif fold(first) == "language":
        raise Refusal(f"{sheet.name} has no language called {quoted(spoken)}.")
    else:
        closest = nearest_test(sheet.book, written)
        raise Refusal(f"There is no test called {quoted(written)}. The nearest is {closest}.")
    try:
        return build_test(sheet, attempt).test
    except Forbidden as forbidden:
        return Test(sheet.book.test_name(attempt.test), Pool(0), doomed=str(forbidden))


def for_programs(test: Test, difficulty: int) -> str:
    pool, chance = test.pool, test.success(difficulty)
    return json.dumps(
        {
            "test_dice": pool.test_dice,
            "bonus_dice": pool.bonus_dice,
            "penalty_dice": pool.penalty_dice,
            "modifier": pool.modifier,
            "success": f"{chance.numerator}/{chance.denominator}",
        }
    )


def for_people(test: Test, difficulty: int) -> str:
    chance = test.success(difficulty)
    title = test.name if test.name == str(test.pool) else f"{test.name}, {test.pool},"
    lines = [f"{title} against {named(difficulty)}", *(f"  {line}" for line in test.lines)]
    lines.append(f"Success: {percent(chance)} ({chance}) {test.cannot_succeed}".rstrip())
    lines += [
        f"  {outcome!s:<22}{percent(each):>7}" for outcome, each in test.chances(difficulty).items()
    ]
    return "\n".join(lines)
