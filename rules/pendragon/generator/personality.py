"""The points for traits and passions: first toward an ideal, then toward famous values."""

from rules.pendragon import ideals
from rules.pendragon.catalog import Archetype, Ideal
from rules.pendragon.creation import reach
from rules.pendragon.creation.draft import Draft
from rules.pendragon.creation.traits import BRAVERY
from rules.pendragon.generator.spending import Spender
from rules.pendragon.sheet import FAMOUS

BRAVE_ENOUGH = 15  # For a knight, who must roll Valorous to face anything fearsome.


def spend_on_traits(spender: Spender, archetype: Archetype) -> None:
    aim = spender.draft.aim or _cheap_ideal(spender.draft, archetype)
    for move in reach.route(spender.draft, aim).moves if aim else ():
        spender.add("traits", move.key, move.points)

    sheet = spender.draft.sheet
    lived = [*([aim] if aim else []), *(each.ideal for each in ideals.attained(sheet))]
    needed = [trait for each in lived for trait in ideals.traits_of(sheet, each)]
    wanted: list[str] = []
    for trait in (*needed, BRAVERY, *archetype.traits, *sheet.religion.virtues):
        if not {trait, sheet.book.sides[trait].opposite} & set(wanted):
            wanted.append(trait)
    # Two ideals that are both met can need opposite traits.
    wanted = [each for each in wanted if sheet.book.sides[each].opposite not in needed]

    if sheet.role.slug == "knight":
        short = BRAVE_ENOUGH - sheet.signed_trait(BRAVERY)
        spender.add("traits", f"trait:{BRAVERY}", min(short, spender.left("traits")))
    wanted.sort(key=sheet.signed_trait, reverse=True)
    for trait in wanted:
        spender.add("traits", f"trait:{trait}", FAMOUS - spender.draft.sheet.signed_trait(trait))
    rising = [each for each in wanted if spender.draft.sheet.trait(each) < FAMOUS]
    spare = [each for each in sheet.book.traits if sheet.book.sides[each].opposite not in needed]
    for among in (rising[:1], rising, wanted, spare):
        spender.share("traits", (f"trait:{each}" for each in among))


def spend_raises_on_the_aim(spender: Spender) -> None:
    if aim := spender.draft.aim:
        for move in reach.route(spender.draft, aim).moves:
            spender.add("raises", move.key, move.raises)


def spend_on_passions(spender: Spender, archetype: Archetype) -> None:
    draft = spender.draft
    if draft.aim and draft.traits:
        for move in reach.route(draft, draft.aim).moves:
            spender.add("passions", move.key, move.passion_points)
    favored = [f"passion:{draft.origin.book.passions[slug]}" for slug in archetype.passions]
    keys = list(dict.fromkeys([*favored, *draft.pools["passions"].offers]))
    for key in keys:
        if draft.pools["passions"].offers[key].value == FAMOUS - 1:
            spender.raise_to("passions", key, FAMOUS)
    spender.share("passions", keys)


def settle_rivals(draft: Draft, archetype: Archetype) -> Draft:
    """Between two ideals that are both met, where the player has not chosen."""
    liked = [draft.notes.aim, *archetype.ideals, *draft.origin.book.ideals]
    for both in reach.rivals(draft):
        if not {each.slug for each in both} & set(draft.origin.picks):
            draft = draft.preferring(min(both, key=lambda each: liked.index(each.slug)))
    return draft


def _cheap_ideal(draft: Draft, archetype: Archetype) -> Ideal | None:
    """One that suits the archetype, is not yet met, and needs only the trait points."""
    met = [each.ideal.slug for each in ideals.attained(draft.sheet)]
    for ideal in (draft.origin.book.ideals[slug] for slug in archetype.ideals):
        if ideal.slug not in met and ideal.excludes not in met:
            way = reach.route(draft, ideal)
            if not way.short and not way.raises:
                return ideal
    return None
