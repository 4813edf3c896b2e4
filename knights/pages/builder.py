"""What the builder's pages, and the Narrator's review, show of a draft."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from campaigns.builder import Step
from campaigns.words import counted, listed
from dice.core.plain import Sum
from rules.pendragon import ideals, stats, wording
from rules.pendragon.catalog import Ideal, SkillList
from rules.pendragon.creation import attributes, checks, reach, rolls, skills
from rules.pendragon.creation.draft import Draft
from rules.pendragon.creation.pools import Offer
from rules.pendragon.creation.traits import BRAVERY, Term, if_chosen
from rules.pendragon.derived import Derived, derive
from rules.pendragon.generator import finishing
from rules.pendragon.rulebook import Trait

STEPS = [
    Step(slug, "Review" if slug == "finish" else slug.title(), slug in finishing.STEPS)
    for slug in checks.STEPS
]
KNOWN_SKILL, GOOD_SKILL = 5, 10


@dataclass(frozen=True)
class Side:
    trait: Trait
    value: int
    offer: Offer
    press: str  # What its button sends: points on the other side are taken back first.
    stop: str


@dataclass(frozen=True)
class BuilderPage:
    draft: Draft

    @cached_property
    def fixed(self) -> dict[str, str]:
        return rolls.fixed(self.draft)

    @property
    def origins(self) -> list[tuple[str, object, list[tuple[object, str]]]]:
        """Each part, its present entry, and its entries with what they do."""
        origin, book = self.draft.origin, self.draft.origin.book

        names = {slug: each.name for slug, each in book.attributes.items()}
        names |= {slug: each.name for slug, each in book.sides.items()}

        def moves(amounts: Mapping[str, int]) -> str:
            moved = (slug for slug in names if amounts.get(slug))
            return ", ".join(f"{names[slug]}\N{NBSP}{amounts[slug]:+}" for slug in moved)

        entries: dict[str, list[tuple[object, str]]] = {
            "role": [(each, each.summary) for each in book.roles.values()],
            "culture": [
                (each, moves(each.attributes | each.traits | {BRAVERY: each.valorous}))
                for each in book.cultures.values()
            ],
            "religion": [
                (each, f"+3 to {self._named(each.virtues)}") for each in book.religions.values()
            ],
            "homeland": [(each, moves(each.traits)) for each in book.regions.values()],
        }
        return [(part, getattr(origin, part), among) for part, among in entries.items()]

    @property
    def dice(self) -> dict[str, dict[str, tuple[str, Sum]]]:
        return {table: rolls.wanted(self.draft, table) for table in rolls.TABLES}

    @property
    def choosable(self) -> list[tuple[Trait, int]]:
        """Each trait, with what it would come to if chosen."""
        origin = self.draft.origin
        return [(side, if_chosen(origin, slug)) for slug, side in origin.book.sides.items()]

    @property
    def open_ideals(self) -> list[Ideal]:
        origin = self.draft.origin
        return [each for each in origin.book.ideals.values() if each.is_open_to(origin.role)]

    @cached_property
    def aimed_traits(self) -> tuple[str, ...]:
        return ideals.traits_of(self.draft.origin, self.draft.aim) if self.draft.aim else ()

    @property
    def religious_bonus(self) -> str:
        return wording.of_bonus(self.draft.origin.religion.bonus)

    @property
    def pairs(self) -> list[tuple[Side, Side, str]]:
        sides = self.draft.origin.book.sides
        return [
            (self._side(sides[pair]), self._side(sides[sides[pair].opposite]), working(terms))
            for pair, terms in self.draft.traits.items()
        ]

    @cached_property
    def prospects(self) -> list[tuple[reach.Prospect, str, str]]:
        """Each with what it needs and gives, and a way to reach it, in words."""
        return [
            (each, wording.of_ideal(each.ideal, self.draft.origin), _way(each.route))
            for each in (reach.prospects(self.draft) if self.draft.traits else ())
        ]

    @property
    def held_ideals(self) -> list[tuple[Ideal, str]]:
        """Each with what it gives."""
        return [
            (each, self.religious_bonus if each.of_religion else each.summary)
            for each in self.ideals
        ]

    @property
    def ideals(self) -> list[Ideal]:
        return [each.ideal for each in ideals.attained(self.draft.sheet)]

    @property
    def rivals(self) -> list[tuple[Ideal, Ideal]]:
        return reach.rivals(self.draft)

    @property
    def attributes(self) -> list[tuple[Offer, int, str]]:
        offers, values = self.draft.pools["attributes"].offers, self.draft.sheet.attributes
        return [
            (offers[f"attribute:{slug}"], values[slug], working(terms))
            for slug, terms in self.draft.attributes.items()
        ]

    @property
    def attribute_names(self) -> dict[str, str]:
        """In full: Size, for SIZ."""
        attributes = self.draft.origin.book.attributes.items()
        return {f"attribute:{slug}": each.aliases[0] for slug, each in attributes}

    @property
    def attributes_rolled(self) -> int:
        return sum(self.draft.rolled("attributes").values())

    @property
    def is_giving_up(self) -> bool:
        """Whether the attributes' points lower them."""
        return any(each.gain < 0 for each in self.draft.pools["attributes"].offers.values())

    @property
    def attribute_total(self) -> int:
        return sum(self.draft.sheet.attributes.values())

    @property
    def improves_attributes(self) -> bool:
        return any(each.kind == "attribute" for each in self.draft.pools["raises"].taken)

    @property
    def attribute_glory(self) -> int:
        return attributes.glory(self.draft.pools["attributes"])

    @property
    def skill_list(self) -> SkillList:
        return skills.starting(self.draft.origin)

    @property
    def skills(self) -> list[stats.Stat]:
        book, values = self.draft.origin.book, self.draft.sheet.skills
        return [
            stats.Stat("skill", slug, each.name, values[slug])
            for slug, each in book.skills.items()
            if values.get(slug)
        ]

    @property
    def best_skills(self) -> list[stats.Stat]:
        good = (each for each in self.skills if each.value >= GOOD_SKILL)
        return sorted(good, key=lambda each: -each.value)

    @property
    def famous_traits(self) -> list[stats.Stat]:
        sides, sheet = self.draft.origin.book.sides.items(), self.draft.sheet
        every = (stats.Stat("trait", slug, side.name, sheet.trait(slug)) for slug, side in sides)
        return sorted((each for each in every if each.is_famous), key=lambda each: -each.value)

    @property
    def skill_offers(self) -> tuple[list[Offer], list[Offer]]:
        """The better ones and the rest, by their value before the points, so that none moves."""
        offers = [
            each
            for each in self.draft.pools["skills"].offers.values()
            if each.before < skills.CAP or each.taken
        ]
        return (
            [each for each in offers if each.before >= KNOWN_SKILL],
            [each for each in offers if each.before < KNOWN_SKILL],
        )

    @property
    def specialties(self) -> list[str]:
        book = self.draft.origin.book
        return [
            f"You roll {each.name} in place of {listed(book.skills[slug] for slug in replaced)}."
            for each in self.skills
            if (replaced := book.skills[each.slug].replaces)
        ]

    @property
    def kinds_of_feature(self) -> list[str]:
        return rolls.kinds_of_feature(self.draft)

    @cached_property
    def derived(self) -> Derived | None:
        return derive(self.draft.sheet) if self.draft.attributes else None

    def _side(self, trait: Trait) -> Side:
        pool = self.draft.pools["traits"]
        own, other = pool.offers[f"trait:{trait.slug}"], pool.offers[f"trait:{trait.opposite}"]
        value = self.draft.sheet.trait(trait.slug)
        if other.taken:
            return Side(trait, value, own, f"{other.key}={other.taken - 1}", "")
        stop = "At the limit" if own.room <= 0 else "No points left" if pool.left <= 0 else ""
        return Side(trait, value, own, f"{own.key}={own.taken + 1}", stop)

    def _named(self, traits: Iterable[str]) -> str:
        return ", ".join(self.draft.origin.book.sides[slug].name for slug in traits)


def _way(route: reach.Route) -> str:
    """Empty where there is none, or the ideal needs nothing more."""
    if route.short:
        return ""
    points = listed(f"{each.name} +{each.points}" for each in route.moves if each.points)
    raises = listed(each.name for each in route.moves if each.raises)
    love = next((each for each in route.moves if each.passion_points), None)
    steps = [
        points and f"Use {counted(route.points, 'point')}: {points}.",
        raises and f"In the Skills step, choose {raises} under Four improvements.",
        love and f"In the Passions step, add {love.passion_points} to {love.name}.",
    ]
    return " ".join(each for each in steps if each)


def working(terms: Iterable[Term]) -> str:
    """`11 rolled, +3 British Christian, +1 Logres`."""
    first, *others = terms
    moves = (f"{each.amount:+}\N{NBSP}{each.source}" for each in others if each.amount)
    return ", ".join([f"{first.amount} {first.source}", *moves])
