"""The Steward's own part in House Fortunes: a test like any other, and what can be spent on it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules.sifrp.catalog.effects import Effect
from rules.sifrp.character.active_effects import ActiveEffect
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.houses.estate import Estate
from rules.sifrp.rolling import roll_options
from rules.sifrp.rolling.plans import Plan, PreparedRoll, prepare
from rules.sifrp.rulebook import Rulebook

Spent = Mapping[str, int]  # How many points, by the key of each roll option.


def acting_steward(book: Rulebook, name: str, status: int, stewardship: int) -> Sheet:
    """Someone who has no sheet of their own."""
    ranks = {"status": status, "status.stewardship": stewardship}
    return Sheet(book, book.ages["adult"], name, ranks=ranks)


def prepared(estate: Estate, steward: Sheet, spent: Spent | None = None) -> PreparedRoll:
    # A month's stewardship is not changed by how the Steward stands this minute.
    own = Derived(replace(steward, states=frozenset()))
    own.base_context = own.base_context.under(_banners(estate))
    plan = Plan("status.stewardship", roll_options=spent or {}, granted={"house-fortunes": 1})
    return prepare(own, plan)


def to_spend(estate: Estate, steward: Sheet) -> list[roll_options.RollOption]:
    """The ways in which their Glory or Destiny could change the dice."""
    on_offer = roll_options.offered(prepared(estate, steward))
    return [each for each in on_offer if each.situation.costs and not each.barred]


def _banners(estate: Estate) -> Iterable[ActiveEffect]:
    return (
        ActiveEffect(str(holding), Effect.model_validate({"dice": effect.fortunes_dice}))
        for holding, effect in estate.effects()
        if effect.fortunes_dice
    )
