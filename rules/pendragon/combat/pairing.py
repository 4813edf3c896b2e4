"""Who fights whom. Two are paired, or one faces several, who each face only that one."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from campaigns.problems import Refusal
from rules.pendragon.combat.choices import MOST_MOUNTED, MOST_ON_FOOT


@dataclass(frozen=True)
class Placed:
    name: str
    side: str
    is_mounted: bool = False


@dataclass(frozen=True)
class Pairing:
    people: Mapping[str, Placed]  # By key, in order: those who can be reached.
    foes: Mapping[str, str]  # Of someone who faces several, it is the one whom they try to hurt.

    @classmethod
    def of(cls, people: Mapping[str, Placed], foes: Mapping[str, str]) -> "Pairing":
        """Without anyone who has gone or changed sides. Whoever is still attacked turns to that."""
        kept = {
            key: foe
            for key, foe in foes.items()
            if key in people and foe in people and people[key].side != people[foe].side
        }
        turning = {foe: key for key, foe in reversed(kept.items()) if foe not in kept}
        return cls(people, kept | turning)

    def opponents(self, key: str) -> list[str]:
        if key not in self.foes:
            return []
        others = (each for each in self.people if self.foes.get(each) == key)
        return list(dict.fromkeys([self.foes[key], *others]))

    @property
    def groups(self) -> list[list[str]]:
        """Whoever faces several is the first of their group."""
        found: dict[str, list[str]] = {}
        for key in self.people:
            if (foe := self.foes.get(key)) and foe not in found:
                first = foe if len(self.opponents(foe)) > 1 else key
                found[first] = [first, *(e for e in self.people if self.foes.get(e) == first)]
        return list(found.values())

    def released(self, key: str) -> "Pairing":
        return self.of(self.people, {e: foe for e, foe in self.foes.items() if key not in (e, foe)})

    def why_not(self, key: str, foe: str) -> str:
        if self.people[key].side == self.people[foe].side:
            return f"{self.people[key].name} and {self.people[foe].name} are on the same side."
        attackers = [self.people[each] for each in self._joined(key, foe).opponents(foe)]
        most = MOST_MOUNTED if any(each.is_mounted for each in attackers) else MOST_ON_FOOT
        if len(attackers) <= most:
            return ""
        return (
            f"At most {MOST_ON_FOOT} can attack {self.people[foe].name} at once, "
            f"or {MOST_MOUNTED} if one of them is mounted."
        )

    def paired(self, key: str, foe: str) -> "Pairing":
        """A foe who is one of several is drawn away. Any other keeps whom they face already."""
        if why := self.why_not(key, foe):
            raise Refusal(why)
        return self._joined(key, foe)

    def filled(self, among: Collection[str], seeking: Collection[str]) -> "Pairing":
        """Each of `seeking` who has no foe gets one of `among`, if any has room.

        First one who is free too, then one who outnumbers an ally, then the one least pressed.
        """
        pairing = self
        for key in self.people:
            if key not in seeking or key in pairing.foes:
                continue
            able = [e for e in self.people if e in among and not pairing.why_not(key, e)]
            if able:
                pairing = pairing._joined(key, min(able, key=pairing._pressure))
        return pairing

    def _pressure(self, key: str) -> int:
        if key not in self.foes:
            return -len(self.people)
        return -self._outnumbering(key) or len(self.opponents(key))

    def _outnumbering(self, key: str) -> int:
        """How many others face the same foe."""
        return len(self.opponents(self.foes[key])) - 1 if key in self.foes else 0

    def _joined(self, key: str, foe: str) -> "Pairing":
        if foe in self.opponents(key):
            return replace(self, foes={**self.foes, key: foe})
        apart = self.released(key)
        if apart._outnumbering(foe):
            apart = apart.released(foe)
        return self.of(self.people, {**apart.foes, key: foe})
