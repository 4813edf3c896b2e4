"""A noble house, as the rules see one."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.sifrp.catalog.houses import Band, Realm
from rules.sifrp.rulebook import Rulebook

HIGHEST_SCORE = 999  # The rules have no ceiling; this one only keeps out slips of the finger.


@dataclass(frozen=True)
class Estate:
    book: Rulebook
    name: str
    realm: Realm | None  # None for a realm of the group's own, with no limits or modifiers.
    resources: Mapping[str, int]

    def band(self, resource: str) -> Band:
        return self.book.resources[resource].band(self.resources[resource])

    @property
    def highest_status(self) -> int:
        status = self.band("influence").status
        assert status is not None
        return status
