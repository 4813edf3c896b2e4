"""A character in the making: what was rolled and chosen, and the sheet that follows from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from campaigns.problems import Refusal
from rules.pendragon.catalog import Ideal
from rules.pendragon.creation import attributes, skills, traits
from rules.pendragon.creation.pools import Offer, Pool, Task
from rules.pendragon.creation.traits import Term, total
from rules.pendragon.derived import highest_attribute
from rules.pendragon.lineage import inherited_glory
from rules.pendragon.sheet import Sheet

PASSION_CAP = 20
PASSION_POINTS = 3
FEATURES = ((17, 3), (13, 2), (10, 1), (7, 2), (0, 3))  # From this APP up, so many.
MOST_FEATURES = max(count for _, count in FEATURES)

Working = dict[str, list[Term]]


def features_for(app: int) -> int:
    return next(count for least, count in FEATURES if app >= least)


@dataclass(frozen=True)
class Notes:
    """All that is stored, in values that JSON holds."""

    chosen: str = ""  # The main trait, which starts at 16.
    rolls: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # By table, then part.
    points: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # By pool, then offer.
    said: Mapping[str, str] = field(default_factory=dict)  # Each roll, in words.
    set_aside: Sequence[str] = ()
    aim: str = ""  # The ideal that the player has pinned.
    keeps_glory: bool = False  # The attribute points left were left on purpose.


@dataclass(frozen=True)
class Draft:
    origin: Sheet  # Role, culture, religion, homeland and picks. Its numbers are not read.
    notes: Notes = Notes()
    features: Sequence[str] = ()
    glory_left: int | None = None  # For an heir: all the Glory of the one whom they follow.

    def noting(self, **changes: object) -> Self:
        return replace(self, notes=Notes(**vars(self.notes) | changes))

    def rolled(self, table: str) -> Mapping[str, int]:
        return self.notes.rolls.get(table, {})

    @property
    def aim(self) -> Ideal | None:
        """A pinned ideal lapses while the role cannot have it."""
        ideal = self.origin.book.ideals.get(self.notes.aim)
        return ideal if ideal and ideal.is_open_to(self.origin.role) else None

    def aiming(self, slug: str) -> Self:
        """With no slug, at no ideal."""
        if not slug:
            return self.noting(aim="")
        if not (ideal := self.origin.book.ideals.get(slug)):
            raise Refusal("That is not one of the ideals.")
        if not ideal.is_open_to(self.origin.role):
            raise Refusal(f"Only a {self.origin.book.roles[ideal.role]} can be {ideal}.")
        aimed = self.noting(aim=slug)
        return aimed.preferring(ideal) if ideal.excludes in self.origin.picks else aimed

    def preferring(self, ideal: Ideal) -> Self:
        """Over the ideal that it excludes, which is then no longer pinned."""
        kept = (each for each in self.origin.picks if each not in (ideal.slug, ideal.excludes))
        draft = replace(self, origin=replace(self.origin, picks=(*kept, ideal.slug)))
        return draft.noting(aim="") if self.notes.aim == ideal.excludes else draft

    def placing(self, pool: str, key: str, points: int) -> Self:
        """Limits are left to `problems`, since the Narrator may waive them."""
        among = self.pools[pool]
        if key not in among.offers:
            raise Refusal(f"{among.title}: that is not one of the choices.")
        if among.one_each and points > 1:
            raise Refusal(f"{among.title}: each can be picked only once.")
        placed = self.points
        placed[pool][key] = points
        if points and key.startswith("trait:"):
            # Points on both sides of a pair would only cancel.
            opposite = self.origin.book.sides[key.removeprefix("trait:")].opposite
            placed[pool].pop(f"trait:{opposite}", None)
        return self.noting(points=placed)

    @property
    def points(self) -> dict[str, dict[str, int]]:
        """Those of the notes that still count."""
        pools = self.pools.items()
        return {slug: {each.key: each.taken for each in pool.taken} for slug, pool in pools}

    @cached_property
    def pools(self) -> dict[str, Pool]:
        """In order: each starts from the values that those before it leave."""
        origin, pools = self.origin, {}

        def add(pool: Pool) -> Pool:
            pools[pool.slug] = pool.holding(self.notes.points)
            return pools[pool.slug]

        add(traits.pool(origin.book, self._trait_starts))
        add(attributes.pool(origin, self._attribute_starts))
        values: Mapping[str, int] = skills.starting(origin).skills
        for step in (skills.best, skills.competent):
            values = skills.after(values, add(step(origin, values)))
        others = [
            *(
                Offer(f"attribute:{slug}", str(origin.book.attributes[slug]), total(terms), most)
                for slug, terms in self._attributes(pools["attributes"]).items()
                for most in [highest_attribute(origin, slug)]
            ),
            *traits.offers(origin.book, self._traits(pools["traits"])),
            *self._passions(),
        ]
        raises = add(skills.raises(origin, values, others))
        add(skills.spread(origin, skills.after(values, raises)))
        passions = (
            replace(each, before=each.before + raises.moved(each.key)) for each in self._passions()
        )
        task = Task("Spend", "passion point")
        add(Pool.of("passions", "Passion points", "passions", PASSION_POINTS, passions, task))
        return pools

    @cached_property
    def traits(self) -> Working:
        """For the left-hand side of each pair."""
        book, raises = self.origin.book, self.pools["raises"]
        return {
            pair: [*terms, Term(traits.placed(book, pair, raises), "from an improvement")]
            for pair, terms in self._traits(self.pools["traits"]).items()
        }

    @cached_property
    def attributes(self) -> Working:
        return {
            slug: [
                *terms,
                Term(self.pools["raises"].moved(f"attribute:{slug}"), "from an improvement"),
            ]
            for slug, terms in self._attributes(self.pools["attributes"]).items()
        }

    @cached_property
    def glory(self) -> list[Term]:
        if self.glory_left is None:
            inherited = Term(sum(self.rolled("glory").values()), "Inherited")
        else:
            inherited = Term(inherited_glory(self.glory_left), "The heir’s tenth")
        terms = [
            inherited,
            Term(self.origin.role.glory, self.origin.role.glory_for),
            Term(attributes.glory(self.pools["attributes"]), "Unspent attribute points"),
        ]
        return [each for each in terms if each.amount]

    @cached_property
    def sheet(self) -> Sheet:
        values: Mapping[str, int] = skills.starting(self.origin).skills
        for pool in self.pools.values():
            values = skills.after(values, pool)
        return replace(
            self.origin,
            attributes={slug: total(terms) for slug, terms in self.attributes.items()},
            traits={pair: total(terms) for pair, terms in self.traits.items()},
            skills=values,
            passions={each.name: each.value for each in self.pools["passions"].offers.values()},
            glory=total(self.glory),
        )

    @property
    def features_due(self) -> int:
        """None are, until APP is known."""
        looks = self.sheet.attributes.get("app")
        return 0 if looks is None else features_for(looks)

    @cached_property
    def _trait_starts(self) -> Working:
        return traits.starts(self.origin, self.notes.chosen, self.rolled("traits"))

    @cached_property
    def _attribute_starts(self) -> Working:
        return attributes.starts(self.origin, self.rolled("attributes"))

    def _traits(self, points: Pool) -> Working:
        book, homeland = self.origin.book, self.origin.homeland
        return {
            pair: [
                *terms,
                Term(traits.placed(book, pair, points), "from trait points"),
                Term(traits.toward(book, pair, homeland.traits), homeland.name),
            ]
            for pair, terms in self._trait_starts.items()
        }

    def _attributes(self, points: Pool) -> Working:
        culture = self.origin.culture
        return {
            slug: [
                *terms,
                Term(
                    points.moved(f"attribute:{slug}"),
                    f"to make the total {culture.attribute_total}",
                ),
                Term(culture.attributes.get(slug, 0), culture.name),
            ]
            for slug, terms in self._attribute_starts.items()
        }

    def _passions(self) -> list[Offer]:
        origin = self.origin
        starts = {
            each.name: origin.culture.passions.get(slug, each.start)
            for slug, each in origin.book.passions.items()
        }
        passion = origin.homeland.passion
        if (
            passion
            and not origin.book.passions.find(passion)
            and (rolled := self.rolled("passion"))
        ):
            starts[passion] = min(sum(rolled.values()), PASSION_CAP)
        return [Offer(f"passion:{name}", name, at, PASSION_CAP) for name, at in starts.items()]
