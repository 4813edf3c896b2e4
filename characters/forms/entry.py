"""The page that brings a character in."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.forms import BoundField

from campaigns.forms.entry import EntryForm, pile, piled, rated, refuse_unread, things
from campaigns.models import Request, State
from characters.entry import HARM, REWARDS, CharacterEntry, Thing
from characters.ledger import NUMBERS
from characters.services.entry import bring_in_character
from houses.models import House
from rules.entered import MOST_POINTS, check_quantity, reading
from rules.entries import Shelf
from rules.sifrp import choices
from rules.sifrp.catalog.goods import Gear
from rules.sifrp.files.character import CharacterReader
from rules.sifrp.money import COINS
from rules.sifrp.sheet import FREE_RANK, HIGHEST_RANK, Held
from rules.store import rulebook

COIN_NAMES = {"gd": "Dragons", "ss": "Stags", "cp": "Pennies"}


class CharacterEntryForm(EntryForm):
    def add_fields(self) -> None:
        book = self.book = rulebook(self.seat.campaign)
        self.goods = Shelf(
            each.model_copy(update={"slug": key}) for key, each in book.goods.items()
        )
        houses = House.objects.filter(
            campaign=self.seat.campaign, state=State.APPROVED, is_hidden=False
        )
        named = {str(each.pk): each.name for each in houses}
        self.add_player()
        self.add_choice("house", "House", {"": "None"} | named)
        self.fields["house"].initial = next(iter(named)) if len(named) == 1 else ""
        self.add_choice("age", "Age", book.ages, "adult")
        self.add_choice("sex", "Sex", {"": "Not given", "female": "Female", "male": "Male"})
        for slug, ability in book.abilities.items():
            self.add_number(slug, ability.name, HIGHEST_RANK, FREE_RANK, least=1)
        for slug, specialty in book.specialties.items():
            self.add_number(slug, specialty.name, HIGHEST_RANK)
        self.add_list("benefits", "Benefits", "With any choice in brackets: Tough, Talented (Will)")
        self.add_list("drawbacks", "Drawbacks", "Such as: Flaw (Agility), Debt")
        self.add_list("tongues", "Other languages", "With their ranks: Braavosi 2")
        self.add_list("arms", "Weapons and armor", "Superior Longsword, Dagger ×2, Mail")
        self.add_list("gear", "Other gear", "From the catalog or not: Torch ×3, A sealed letter")
        for key in (*REWARDS, *HARM):
            self.add_number(key, NUMBERS[key], MOST_POINTS if key in ("xp", "glory") else 99)
        for key, name in COIN_NAMES.items():
            self.add_number(key, name, MOST_POINTS)

    def parts(self) -> dict[str, Any]:
        return {
            "who": self.group(("player", "house", "age", "sex")),
            "qualities": self.group(("benefits", "drawbacks", "tongues")),
            "gear": self.group(("arms", "gear")),
            "coin": self.group(COINS),
            "rewards": self.group(REWARDS),
            "harm": self.group(HARM),
        }

    def abilities(self) -> Iterator[tuple[BoundField, list[BoundField], bool]]:
        for slug, specialties in self.book.specialties_of.items():
            boxes = self.group(each.slug for each in specialties)
            yield self[slug], boxes, any(box.value() for box in boxes)

    def send(self, given: Mapping[str, Any]) -> Request:
        book, reader = self.book, CharacterReader(self.book)
        with reading():
            held = [
                each
                for what, shelf in (("benefit", book.benefits), ("drawback", book.drawbacks))
                for each in reader.qualities(things(given[f"{what}s"], shelf.find), what, shelf)
            ]
            reader.ranks = {key: given[key] for key in (*book.abilities, *book.specialties)}
            languages = reader.languages(dict(rated(given["tongues"], "Braavosi 2")))
            owned = [
                self._thing(each, reader if box == "arms" else None)
                for box in ("arms", "gear")
                for each in things(given[box], lambda name: self._thing(name).good)
            ]
        refuse_unread(reader.problems)
        entry = CharacterEntry(
            **{key: given[key] for key in ("name", "age", "sex", *REWARDS, *HARM)},
            house=given["house"] or None,
            ranks={key: rank for key, rank in reader.ranks.items() if rank},
            languages=languages,
            qualities=tuple((each.quality.slug, each.choice) for each in held),
            things=tuple(owned),
            coin=sum(given[coin] * worth for coin, worth in COINS.items()),
        )
        return bring_in_character(entry, self.player(given), correcting=self.subject, by=self.seat)

    def shown(self, entered: Mapping[str, Any]) -> dict[str, Any]:
        entry, book = CharacterEntry.model_validate(entered), self.book
        lists: dict[str, list[str]] = {key: [] for key in ("benefits", "drawbacks", "arms", "gear")}
        lists["tongues"] = [f"{name} {rank}" for name, rank in entry.languages.items()]
        for slug, choice in entry.qualities:
            if quality := book.qualities.get(slug):
                is_test = choice in book.specialties
                label = choices.label(Held(quality, choice), book)
                label = f"{quality} ({book.test_name(choice)})" if is_test else label
                lists["drawbacks" if quality.is_drawback else "benefits"].append(label)
        for thing in entry.things:
            good = book.goods.get(thing.good)
            make = "" if thing.make == "common" else f"{book.makes[thing.make]} "
            box = "arms" if good and not isinstance(good, Gear) else "gear"
            lists[box].append(pile(make + thing.name, thing.quantity))
        shown = {key: value for key, value in entered.items() if value} | entry.ranks
        left = entry.coin
        for coin, worth in COINS.items():
            shown[coin], left = divmod(left, worth)
        return shown | {"house": entry.house} | {k: "\n".join(v) for k, v in lists.items()}

    def _thing(self, written: str, strict: CharacterReader | None = None) -> Thing:
        """A mistyped weapon must not pass for loot, so arms are `strict`."""
        name, quantity = (written, 1) if self.goods.find(written) else piled(written)
        check_quantity(quantity)
        words = name.split()
        for length in range(min(len(words), 3)):
            make = self.book.makes.find(" ".join(words[:length]))
            good = self.goods.find(" ".join(words[length:]))
            if good and (make or not length):
                slug = make.slug if make else "common"
                return Thing(name=good.name, good=good.slug, make=slug, quantity=quantity)
        if strict:
            strict.unknown("weapon or armor", name, self.goods.nearest(name))
        return Thing(name=name, quantity=quantity)
