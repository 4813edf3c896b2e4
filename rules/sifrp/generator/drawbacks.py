"""Choosing the drawbacks that hurt a character least."""

from collections.abc import Iterator

from rules.sifrp.character import drawbacks
from rules.sifrp.character.sheet import Held
from rules.sifrp.generator.draft import Draft, chance, is_offered, with_quality
from rules.sifrp.generator.priorities import USEFUL, Priorities

SPARED = ("status", "language")  # A Flaw in these gets in the way of every scene.


def add_required(draft: Draft, wanted: Priorities) -> None:
    """Flaws come first, since any other required drawback needs the Narrator's permission."""
    while drawbacks.classify(draft.sheet.starting).missing:
        if not any(_take_required(draft, held) for held in _candidates(draft, wanted)):
            return


def add_for_destiny(draft: Draft, wanted: Priorities, least: int) -> None:
    """Voluntary ones, while the free Destiny Points are fewer than `least`."""
    for held in (*_liked(draft, wanted), *_flaws(draft, wanted)):
        if drawbacks.starting_destiny(draft.sheet) >= least:
            return
        draft.attempt(with_quality(draft.sheet, held))


def _take_required(draft: Draft, held: Held) -> bool:
    if not drawbacks.is_required(draft.sheet.starting, held):
        return False
    return not draft.attempt(with_quality(draft.sheet, held), spared="drawback-limit")


def _candidates(draft: Draft, wanted: Priorities) -> Iterator[Held]:
    flaws, age = _flaws(draft, wanted), draft.sheet.age
    if drawbacks.classify(draft.sheet.starting).missing_flaws:
        yield from (held for held in flaws if held.choice in age.flaws_from)
    yield from flaws
    yield from _liked(draft, wanted)


def _liked(draft: Draft, wanted: Priorities) -> list[Held]:
    known = draft.sheet.book.drawbacks
    liked = [known[slug] for slug in wanted.archetype.drawbacks if slug in known]
    chance(draft.seed, "drawbacks").shuffle(liked)
    return [Held(each) for each in liked if is_offered(each) and not each.approvals]


def _flaws(draft: Draft, wanted: Priorities) -> list[Held]:
    sheet, draw = draft.sheet, chance(draft.seed, "flaws")
    flaw = next(each for each in sheet.book.drawbacks.values() if each.is_flaw)

    def harm(ability: str) -> float:
        trained = any(sheet.rank(each.slug) for each in sheet.book.specialties_of[ability])
        return (
            sheet.rank(ability)
            + max(wanted.aim(ability), 2) / 2
            + 3 * sheet.choices(flaw.slug).count(ability)
            + 9 * (ability in SPARED)
            + 0.5 * (trained + (ability in USEFUL))
            - 1.5 * (ability in wanted.archetype.flaws)
            + draw.random() * 0.6
        )

    return [Held(flaw, ability) for ability in sorted(sheet.book.abilities, key=harm)]
