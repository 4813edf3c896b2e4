"""The form that enters an existing character."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.forms import BoundField

from campaigns.forms.entry import EntryForm
from campaigns.forms.rows import Listing, Rows, Suggestion
from campaigns.models import Request, State, Visibility
from campaigns.text import by_name
from characters.entry import HARM, REWARDS, CharacterEntry
from characters.forms import entry_rows as rows
from characters.ledger import NUMBERS
from characters.services.builder.editing import MOST_LINES
from characters.services.builder.entry import enter_existing_character
from houses.models import House
from rules.entered import MOST_POINTS
from rules.sifrp.catalog.goods import Gear, Weapon
from rules.sifrp.catalog.people import CONCEPT
from rules.sifrp.character import choices
from rules.sifrp.character.sheet import HIGHEST_RANK, Held
from rules.sifrp.economy.money import COINS
from rules.sifrp.ranks import FREE_RANK
from rules.store import rulebook

COIN_NAMES = {"gd": "Gold dragons", "ss": "Silver stags", "cp": "Copper pennies"}


class CharacterEntryForm(EntryForm):
    def add_fields(self) -> None:
        book = self.book = rulebook(self.seat.campaign)
        self.catalog = rows.Catalog(book)
        houses = House.objects.filter(
            campaign=self.seat.campaign, state=State.APPROVED, visibility=Visibility.OPEN
        )
        named = {str(each.pk): each.name for each in by_name(houses)}
        self.add_player()
        self.add_choice("house", "House", {"": "None"} | named)
        self.fields["house"].initial = next(iter(named)) if len(named) == 1 else ""
        self.add_choice("age", "Age", book.ages, "adult")
        self.add_choice("sex", "Sex", {"": "Not set", "female": "Female", "male": "Male"})
        for slug, ability in book.abilities.items():
            self.add_number(slug, ability.name, HIGHEST_RANK, FREE_RANK, least=1, unit="D")
        for slug, specialty in book.specialties.items():
            self.add_number(slug, specialty.name, HIGHEST_RANK, unit="B")
        for key in (*REWARDS, *HARM):
            self.add_number(key, NUMBERS[key], MOST_POINTS if key in ("xp", "glory") else 99)
        for key, name in COIN_NAMES.items():
            self.add_number(key, name, MOST_POINTS)

    def add_lists(self) -> None:
        catalog = self.catalog
        self.add_list("benefits", Listing("Benefits", rows.BenefitRow, catalog))
        self.add_list("drawbacks", Listing("Drawbacks", rows.DrawbackRow, catalog))
        self.add_list(
            "tongues", Listing("Other languages", rows.LanguageRow, catalog, once=("name",))
        )
        self.add_list("arms", Listing("Weapons and armor", rows.ArmsRow, catalog))
        self.add_list("gear", Listing("Other gear", rows.GearRow, catalog))
        for part in CONCEPT:
            self.add_list(part, Listing(part.title(), rows.ConceptRow, part, MOST_LINES, ("text",)))

    def parts(self) -> dict[str, Any]:
        return {
            "who": self.group(("player", "house", "age", "sex")),
            "qualities": [self.lists[name] for name in ("benefits", "drawbacks", "tongues")],
            "gear": [self.lists[name] for name in ("arms", "gear")],
            "coin": self.group(COINS),
            "rewards": self.group(REWARDS),
            "harm": self.group(HARM),
        }

    def abilities(self) -> Iterator[tuple[BoundField, list[BoundField], bool]]:
        for slug, specialties in self.book.specialties_of.items():
            boxes = self.group(each.slug for each in specialties)
            yield self[slug], boxes, any(box.value() for box in boxes)

    def concept(self) -> tuple[list[Rows], bool]:
        lists = [self.lists[part] for part in CONCEPT]
        return lists, any(each.has_any for each in lists)

    def suggestions(self) -> dict[str, list[Suggestion]]:
        book, found = self.catalog.book, {}
        shared: dict[tuple[str, ...], str] = {}  # Many qualities choose among the same things.
        for what, entry_map in self.catalog.qualities.items():
            found[what] = [Suggestion(each.name) for each in entry_map.values() if not each.choice]
            for each in entry_map.values():
                if each.choice:
                    options = tuple(choices.options(each.choice, book).values())
                    among = shared.setdefault(options, f"choices-{len(shared)}")
                    found[what].append(Suggestion(each.name, each.choice.prompt, among))
        found |= {among: list(map(Suggestion, options)) for options, among in shared.items()}
        found["arms"] = [
            Suggestion(each.name, "Make" if isinstance(each, Weapon) else "")
            for each in self.catalog.arms.values()
        ]
        found["gear"] = [Suggestion(each.name) for each in book.gear.values() if not each.is_hidden]
        for part in CONCEPT:
            found[part] = [Suggestion(getattr(each, part)) for each in book.prompts.values()]
        return found

    def send(self) -> Request:
        book, given = self.book, self.cleaned_data
        entry = CharacterEntry(
            **{key: given[key] for key in ("name", "age", "sex", *REWARDS, *HARM)},
            house=given["house"] or None,
            ranks={key: given[key] for key in (*book.abilities, *book.specialties) if given[key]},
            languages=dict(self.values("tongues")),
            qualities=(*self.values("benefits"), *self.values("drawbacks")),
            things=(*self.values("arms"), *self.values("gear")),
            coin=sum(given[coin] * worth for coin, worth in COINS.items()),
            concept={part: lines for part in CONCEPT if (lines := self.values(part))},
        )
        return enter_existing_character(
            entry, self.player, is_hidden=self.starts_hidden, correcting=self.subject, by=self.seat
        )

    def shown(self, entered: Mapping[str, Any]) -> dict[str, Any]:
        entry, book = CharacterEntry.model_validate(entered), self.book
        lists: dict[str, list[Any]] = {key: [] for key in ("benefits", "drawbacks", "arms", "gear")}
        lists["tongues"] = [{"name": name, "rank": n} for name, n in entry.languages.items()]
        lists |= {part: [{"text": each} for each in lines] for part, lines in entry.concept.items()}
        for slug, choice in entry.qualities:
            quality = book.qualities.get(slug)
            if quality and choice in book.specialties:
                choice = book.test_name(choice)  # Two abilities can have a specialty of one name.
            elif quality:
                choice = choices.choice_label(Held(quality, choice), book)
            row = {"name": str(quality or slug), "choice": choice}
            lists["drawbacks" if quality and quality.is_drawback else "benefits"].append(row)
        for thing in entry.things:
            good, make = book.goods.get(thing.good), "" if thing.make == rows.COMMON else thing.make
            is_arms = make or (good and not isinstance(good, Gear))
            lists["arms" if is_arms else "gear"].append(
                {"name": str(good or thing.name), "quantity": thing.quantity, "make": make}
            )
        shown = {key: value for key, value in entered.items() if value} | entry.ranks
        left = entry.coin
        for coin, worth in COINS.items():
            shown[coin], left = divmod(left, worth)
        return shown | {"house": entry.house} | lists
