"""Rulebooks under house rules, and drafts that are partly made."""

from dataclasses import replace

from rules.entries import EntryMap
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import checks, choices
from rules.sifrp.character.goals import goal
from rules.sifrp.character.sheet import Held, Sheet
from rules.sifrp.generator.draft import Draft, Limits, with_quality
from rules.sifrp.rulebook import shipped_rulebook

PRICES = ("first-rank-xp", "rank-xp", "specialty-xp", "first-language-xp", "language-xp")


def changed(book, kind, changes, *added):
    """`changes` has the new fields of each entry, by slug."""
    entries = (e.model_copy(update=changes.get(e.slug, {})) for e in getattr(book, kind).values())
    return replace(book, **{kind: EntryMap([*entries, *added])})


def own_benefit(slug, **fields):
    return Quality(slug=slug, name=slug.title(), group="martial", **fields)


def house_ruled(draw):
    """With odd prices, a third of the catalog hidden, and a harder or a new benefit."""
    book = shipped_rulebook()
    prices = {slug: {"value": draw.choice([7, 10, 15, 25, 30])} for slug in PRICES}
    book = changed(book, "figures", prices)
    stays = ("flaw", "heir", "head-of-house", "fist", "improvised")
    for kind in ("qualities", "weapons", "armor", "gear"):
        slugs = [slug for slug in getattr(book, kind) if slug not in stays]
        hidden = draw.sample(slugs, len(slugs) // 3)
        book = changed(book, kind, {slug: {"is_hidden": True} for slug in hidden})
    needs = [{"rank": "will", "at_least": 4}, {"not": {"quality": "tough"}}]
    own = own_benefit("oathbound", requires=needs, effects=[{"on": "will", "result": 1}])
    return changed(book, "qualities", {"lucky": {"requires": own.requires}}, own)


def half_made(book, draw, highest_status):
    """A legal draft with some choices made at random, as the builder would allow them."""
    blank = Sheet(book, draw.choice(list(book.ages.values())), "Tester", at_creation=True)
    draft = Draft(blank, Limits(highest_status), 0)
    for slug in draw.sample(list(book.abilities), draw.randint(0, 5)):
        draft.attempt(draft.sheet.raised({slug: draw.choice([1, 1, 2, 3])}))
    if draw.random() < 0.3 and draft.sheet.rank("thievery") == 2:
        draft.attempt(draft.sheet.raised({"thievery": -1}))
    for key in draw.sample(list(book.specialties), draw.randint(0, 3)):
        draft.attempt(draft.sheet.raised({key: draw.randint(1, 2)}))
    for among, most in ((book.benefits, 2), (book.drawbacks, 1)):
        for quality in draw.sample(list(among.values()), draw.randint(0, most)):
            options = list(choices.open_options(quality, draft.sheet)) or [""]
            is_open = not goal(draft.sheet, quality).needs and not quality.is_hidden
            if is_open and (not quality.is_drawback or draft.sheet.age.any_drawbacks):
                draft.attempt(with_quality(draft.sheet, Held(quality, draw.choice(options))))
    assert all(each.unfinished for each in checks.problems(draft.sheet, highest_status))
    return draft.sheet
