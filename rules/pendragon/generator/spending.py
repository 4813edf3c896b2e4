"""Adding to a draft without breaking a rule, or displacing anything that is already chosen."""

from collections.abc import Collection, Iterable, Iterator

from campaigns.problems import Problem, worsened
from rules.pendragon.creation.draft import Draft
from rules.pendragon.creation.pools import Offer


class Spender:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft

    def left(self, pool: str) -> int:
        return self.draft.pools[pool].left

    def offer(self, pool: str, key: str) -> Offer | None:
        return self.draft.pools[pool].offers.get(key)

    def add(self, pool: str, key: str, points: int = 1) -> bool:
        """All of the points, or none."""
        among, offer = self.draft.pools[pool], self.offer(pool, key)
        if not offer or not 0 < points <= min(among.left, offer.room):
            return False
        if among.one_each and offer.taken + points > 1:
            return False
        after = self.draft.placing(pool, key, offer.taken + points)
        # A later pool starts from this one's values, so its choices can break or vanish.
        kept = after.points
        if any(held.keys() - kept[slug].keys() for slug, held in self.draft.points.items()):
            return False
        if worsened(_problems(self.draft), _problems(after)):
            return False
        self.draft = after
        return True

    def raise_to(self, pool: str, key: str, value: int) -> bool:
        """`value` is the offer's own, before what later pools add."""
        offer = self.offer(pool, key)
        return bool(offer and self.add(pool, key, value - offer.before - offer.moved))

    def share(self, pool: str, keys: Iterable[str]) -> None:
        """A point to each in turn, until the points or the room run out."""
        open_keys = list(keys)
        while open_keys and self.left(pool) > 0:
            open_keys = [key for key in open_keys if self.add(pool, key)]

    def take_back_excess(self, steps: Collection[str], waived: Collection[str]) -> list[str]:
        """A change of culture or of a table can leave points past a limit. Returns their names."""
        names = []
        while found := next(self._excess(steps, waived), None):
            pool, offer = found
            self.draft = self.draft.placing(pool, offer.key, offer.taken - 1)
            names.append(offer.name)
        return names

    def _excess(
        self, steps: Collection[str], waived: Collection[str]
    ) -> Iterator[tuple[str, Offer]]:
        for pool in self.draft.pools.values():
            for problem in pool.problems() if pool.step in steps else ():
                if not problem.unfinished and problem.key not in waived:
                    key = problem.about.partition(":")[2]
                    yield pool.slug, pool.offers[key] if key else pool.taken[-1]


def _problems(draft: Draft) -> list[Problem]:
    return [each for pool in draft.pools.values() for each in pool.problems()]
