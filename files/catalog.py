"""What a file must say of a campaign's own catalog."""

from collections.abc import Iterable
from typing import Any

from campaigns.models import Campaign
from rules.services.house_rules import SECRET
from rules.sifrp.files.custom import KINDS
from rules.sifrp.house_rules.draft import with_entries
from rules.sifrp.house_rules.references import Key, named_by
from rules.sifrp.rulebook import Rulebook, shipped_rulebook
from rules.store import rulebook


class Catalog:
    def __init__(self, campaign: Campaign) -> None:
        self.book, shipped = rulebook(campaign), shipped_rulebook()
        rules = {(each.kind, each.slug): each.definition for each in campaign.house_rules.all()}
        self.own = {
            key: data for key, data in rules.items() if key[1] not in getattr(shipped, key[0])
        }
        self.amended = {
            key
            for key, data in rules.items()
            if key not in self.own and data.keys() - {"is_hidden"}
        }
        # A renamed entry goes by the name that it ships with, which every campaign knows.
        self.names: Rulebook = shipped
        for kind in {kind for kind, _ in self.own}:
            own = {slug: data for (of, slug), data in self.own.items() if of == kind}
            self.names = with_entries(self.names, kind, own)

    def section(self, used: Iterable[Key]) -> dict[str, Any]:
        """The custom entries among these, with all that they name in turn."""
        direct = set(used)
        found: dict[Key, dict[str, Any]] = {}
        waiting = sorted(direct)
        while waiting:
            kind, slug = key = waiting.pop()
            if key in found or key not in self.own or kind not in KINDS:
                continue
            named = sorted(named_by(getattr(self.book, kind)[slug]) & self.own.keys())
            data = {field: each for field, each in self.own[key].items() if field not in SECRET}
            situations = {each[1]: self.own[each] for each in named if each[0] == "situations"}
            found[key] = {"kind": kind, "slug": slug, "data": data, "situations": situations}
            waiting += named
        amended = (getattr(self.names, kind)[slug].name for kind, slug in direct & self.amended)
        section = {"custom": [found[key] for key in sorted(found)], "amended": sorted(amended)}
        return {key: each for key, each in section.items() if each}
