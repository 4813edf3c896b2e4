import json
import secrets
from argparse import ArgumentParser
from dataclasses import replace
from difflib import get_close_matches
from typing import Any, TypeVar

from campaigns.problems import Refusal
from campaigns.words import listed
from config.management.reading import ReadingCommand
from rules.entries import Entry, EntryMap
from rules.files.documents import quoted
from rules.names import fold
from rules.sifrp import generator
from rules.sifrp.character.costs import price_factor
from rules.sifrp.economy.purse import Purse, starting_test
from rules.sifrp.files.writing import new_character_file
from rules.sifrp.generator.concept import TITLED_SEX
from rules.sifrp.generator.draft import chance
from rules.sifrp.rulebook import shipped_rulebook

E = TypeVar("E", bound=Entry)

LONGEST_SEED = 40
SEX_BY_NAME = {fold(title): sex for title, sex in TITLED_SEX.items()}


class Command(ReadingCommand):
    help = "Print a new SIFRP character as a file. Exits 2 if that character cannot be made."

    def add_arguments(self, parser: ArgumentParser) -> None:
        book = shipped_rulebook()
        parser.add_argument("--archetype", metavar="NAME", help=", ".join(book.archetypes.names()))
        parser.add_argument("--age", metavar="BAND", help=", ".join(book.ages.names()))
        parser.add_argument("--seed", metavar="N", help="one number always gives the same file")

    def handle(self, *args: Any, **options: Any) -> None:
        with self.one_line_on_failure():
            seed = read_seed(options["seed"])
            made = generate(options["archetype"], options["age"], seed)
        self.stdout.write(json.dumps(as_file(made, seed), indent=2))
        for note in made.notes:
            self.stderr.write(note)


def read_seed(typed: str | None) -> int:
    if typed is None:
        return secrets.randbits(64)
    digits = typed.strip().lstrip("+-")
    try:
        if len(digits) <= LONGEST_SEED:
            return int(typed)
    except ValueError:
        pass
    raise Refusal(
        f"A seed is a whole number of at most {LONGEST_SEED} digits, not {quoted(typed)}."
    )


def named(typed: str, what: str, among: EntryMap[E]) -> E:
    if found := among.find(typed):
        return found
    choices = f"The choices are: {'; '.join(among.names())}."
    if what == "age" and typed.strip().isdigit():
        raise Refusal(f"An age is a band, not a number of years: {listed(among.names(), 'or')}.")
    known = [fold(name) for each in among.values() for name in (each.name, *each.aliases)]
    is_close = get_close_matches(fold(typed)[:40], known, cutoff=0.5)
    guess = f" Did you mean {among.nearest(typed)}?" if is_close else ""
    raise Refusal(f"There is no {what} called {quoted(typed)}.{guess} {choices}")


def generate(archetype_name: str | None, age_name: str | None, seed: int) -> generator.Finished:
    book, draw = shipped_rulebook(), chance(seed, "command")
    age = None if age_name is None else named(age_name, "age", book.ages)
    if archetype_name is None:
        every = [
            each for each in book.archetypes.values() if not generator.why_not(each, book, age)
        ]
        likely = [each for each in every if age and age.slug in each.ages]
        archetype = draw.choice(likely or every)
    else:
        archetype = named(archetype_name, "archetype", book.archetypes)
    age = age or book.ages[draw.choice([archetype.age, *archetype.ages])]
    sex = SEX_BY_NAME.get(fold(archetype_name or ""), "")
    return generator.new_character(book, seed=seed, archetype=archetype, age=age, sex=sex)


def as_file(made: generator.Finished, seed: int) -> dict[str, Any]:
    sheet = replace(made.sheet, name=generator.full_name(made.sheet, made.archetype, seed))
    dice = chance(seed, "coin")
    purse = Purse(starting_test(sheet).roll(lambda sides: dice.randint(1, sides)).total, 0)
    shopping = generator.shop_for(sheet, purse, seed=seed, archetype=made.archetype)
    prices = {each.good.key: each.price * price_factor(sheet) for each in shopping.purchases}
    spent = sum(prices[each.good.key] * each.quantity for each in shopping.purchases)
    equipped = generator.equipped(sheet, shopping)
    return new_character_file(equipped, made.concept, purse.given - spent, prices)
