"""A family as a file lists it. People point at each other by key, since a file has no row ids."""

from rules.entries import Frozen
from rules.kinship import BELIEVED, Kinship, Member
from rules.names import fold


def key_of(name: str) -> str:
    """A name of nothing but signs is its own key."""
    return fold(name) or name


class ListedPerson(Frozen):
    key: str
    name: str
    sex: str = ""
    born: int | None = None
    died: int | None = None
    is_dead: bool = False
    father: str = ""
    mother: str = ""
    true_father: str = ""
    true_mother: str = ""
    is_bastard: bool = False
    guardian: str = ""
    ward_since: int | None = None
    house: str = ""  # Its name.
    note: str = ""
    hidden: bool = False


class ListedMarriage(Frozen):
    between: tuple[str, str]
    year: int | None = None
    is_ended: bool = False


class ListedFamily(Frozen):
    people: tuple[ListedPerson, ...] = ()
    marriages: tuple[ListedMarriage, ...] = ()
    own: str = ""  # The key of the person whose sheet it is, if they are listed.
    year: int | None = None  # When it was written.
    doubts: tuple[str, ...] = ()  # Names that may be mistyped.
    is_from_narrator: bool = False  # So it may hold secrets, and be matched with hidden people.

    def without_secrets(self) -> "ListedFamily":
        known = {each.key for each in self.people if not each.hidden or each.key == self.own}
        people = []
        for each in (each for each in self.people if each.key in known):
            unknown = [tie for tie in (*BELIEVED, "guardian") if getattr(each, tie) not in known]
            cleared = dict.fromkeys((*unknown, "true_father", "true_mother"), "")
            people.append(each.model_copy(update={**cleared, "hidden": False}))
        marriages = (each for each in self.marriages if known.issuperset(each.between))
        return self.model_copy(update={"people": tuple(people), "marriages": tuple(marriages)})


def own_ancestor(kin: Kinship[Member]) -> Member | None:
    """Someone who descends from themselves, by believed or true parents."""
    circling = (each for pk, each in kin.people.items() if pk in kin.ancestors(pk, true=True))
    return next(circling, None)
