"""The attribute points, and the distinctive features that follow from APP."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import permutations
from math import log
from random import Random

from rules.pendragon.catalog import Archetype
from rules.pendragon.creation import rolls
from rules.pendragon.creation.draft import Draft, features_for
from rules.pendragon.derived import damage_dice
from rules.pendragon.generator.spending import Spender

HIGH_APP, LOW_APP = 13, 9
# On the scale of `_worth`, where one attribute point is worth about 1.
A_DAMAGE_DIE, A_FEATURE_TOO_MANY = 1, -100


def spend_on_attributes(spender: Spender, archetype: Archetype) -> None:
    draft = spender.draft
    pool, later = draft.pools["attributes"], draft.pools["raises"].offers
    if pool.is_optional and draft.notes.keeps_glory:
        return
    rooms = {
        key: min(each.room, later[key].room) if later[key].taken and each.gain > 0 else each.room
        for key, each in pool.offers.items()
    }

    def worth(shares: Mapping[str, int]) -> float:
        values = {
            slug: value + shares[key] * pool.offers[key].gain
            for slug, value in draft.sheet.attributes.items()
            for key in [f"attribute:{slug}"]
        }
        return _worth(draft, archetype, values)

    shares = dict.fromkeys(rooms, 0)
    for _ in range(pool.left):
        grown = [shares | {key: n + 1} for key, n in shares.items() if n < rooms[key]]
        shares = max(grown, key=worth, default=shares)
    # One point at a time cannot see a damage die that is three points away.
    while True:
        moved = [
            shares | {source: shares[source] - n, target: shares[target] + n}
            for source, target in permutations(shares, 2)
            for n in range(1, min(shares[source], rooms[target] - shares[target]) + 1)
        ]
        if (better := max([shares, *moved], key=worth)) is shares:
            break
        shares = better
    for key, points in shares.items():
        spender.add("attributes", key, points)


def spend_a_raise_on_app(spender: Spender) -> None:
    """Where one point keeps a feature that the player wrote."""
    draft = spender.draft
    app = draft.sheet.attributes.get("app")
    if app and features_for(app) < len(draft.features) <= features_for(app + 1):
        spender.add("raises", "attribute:app")


def spend_a_raise_on_damage(spender: Spender) -> None:
    """Where one point gives a knight a damage die, and a raise is still left for a skill."""
    draft = spender.draft
    if not (values := draft.sheet.attributes):
        return
    gains_a_die = damage_dice(values["siz"] + 1, values["str"]) > _dice(values)
    if draft.origin.role.slug == "knight" and gains_a_die and spender.left("raises") > 1:
        any(spender.add("raises", f"attribute:{slug}") for slug in ("siz", "str"))


def with_features(draft: Draft, random: Random) -> Draft:
    """Of the kinds that were rolled, but never two of a kind, which could contradict each other."""
    book, app = draft.origin.book, draft.sheet.attributes["app"]
    rolled = [each.lower() for each in rolls.kinds_of_feature(draft)]
    others = random.sample(list(book.features), len(book.features))
    features, used = list(draft.features), rolled[: len(draft.features)]
    for kind in (book.features[each] for each in dict.fromkeys(rolled + others)):
        among = kind.high if app >= HIGH_APP else kind.low if app <= LOW_APP else kind.middling
        is_used = kind.slug in used or set(among) & set(features)
        if len(features) < draft.features_due and not is_used:
            features.append(random.choice(among))
    return replace(draft, features=tuple(features))


def _worth(draft: Draft, archetype: Archetype, values: Mapping[str, int]) -> float:
    """Highest where the values are in the archetype's proportions."""
    shape = sum(archetype.attributes[slug] * log(max(value, 1)) for slug, value in values.items())
    dice = _dice(values) if draft.origin.role.slug == "knight" else 0
    now, raised = (max(len(draft.features) - features_for(values["app"] + n), 0) for n in (0, 1))
    # A surplus that a raise on APP would mend is half as bad.
    surplus = (now + min(now, raised)) / 2
    return shape + A_DAMAGE_DIE * dice + A_FEATURE_TOO_MANY * surplus


def _dice(values: Mapping[str, int]) -> int:
    return damage_dice(values["siz"], values["str"])
