"""Parents and children."""

from collections.abc import Sequence

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Change, ChangeType, Event, Seat
from campaigns.problems import Refusal
from campaigns.words import listed
from families.events import Birth, TreeEdited
from families.kin import Kin
from families.models import Marriage, Person, Sex
from families.services.common import (
    ONLY_THE_NARRATOR,
    hold,
    possible_years,
    tell,
    tell_the_narrator,
)
from families.services.people import create
from rules.kinship import BELIEVED, BLOOD, PARENTS, word_for


def put_parent(child: Person, role: str, parent: Person | None, by: Seat) -> None:
    """`role` is one of `PARENTS`. It logs no event, and refuses a circle of descent."""
    if parent:
        pair = PARENTS[:2] if role in BELIEVED else PARENTS[2:]
        if any(getattr(child, f"{each}_id") == parent.pk for each in pair if each != role):
            raise Refusal(f"{parent} is already a parent of {child}.")
        check_descent(child, parent, by)
    setattr(child, role, parent)
    # A true parent whom everyone believes in is no secret.
    told = [
        f"true_{each}"
        for each in BELIEVED
        if (secret := getattr(child, f"true_{each}_id"))
        and secret in (child.father_id, child.mother_id)
    ]
    for each in told:
        if not by.is_narrator:
            what = f"{getattr(child, each)}, the {each.replace('_', ' ')} of {child}, is now"
            tell_the_narrator(f"{what} known as a parent.", child, by=by)
        setattr(child, each, None)
    ledger.save(child, role, *told, by=by)


def make_room(child: Person, role: str, by: Seat) -> None:
    """The players see this place as empty, so a hidden parent in it becomes the true one."""
    if not (hidden := getattr(child, role)):
        return
    put_parent(child, role, None, by)
    what = f"{hidden} is no longer the {role} of {child}"
    if true := getattr(child, f"true_{role}"):
        what += f", whose true {role} is {true}."
    else:
        put_parent(child, f"true_{role}", hidden, by)
        what = f"{hidden}, the hidden {role} of {child}, is now the true {role}."
    tell_the_narrator(what, child, hidden, by=by)


def check_descent(child: Person, parent: Person, by: Seat) -> None:
    """Refuses to make anyone their own ancestor, now or by a later undo."""
    line = {parent.pk, *Kin.whole(by.campaign).ancestors(parent.pk, true=True)}
    if child.pk in line:
        if child == parent or child.pk in Kin.of(by).ancestors(parent.pk, true=True):
            raise Refusal(f"That would make {child} their own ancestor.")
        raise Refusal(ONLY_THE_NARRATOR)
    # Giving someone of that line a former parent back could close a circle.
    replaced = Change.objects.in_force().filter(
        row_id__in=[str(pk) for pk in line], key__in=PARENTS, type=ChangeType.STATE
    )
    found = {
        (pk, key) for pk, key, before in replaced.values_list("row_id", "key", "before") if before
    }
    ledger.relies_on_all(((Person(pk=pk), key) for pk, key in sorted(found)), by=by)


def roles_of(parents: Sequence[Person]) -> dict[str, Person]:
    """One or two parents, as `father` and `mother`. Two of one sex take one place each."""
    ordered = sorted(parents, key=lambda each: (Sex.MALE, "", Sex.FEMALE).index(each.sex))
    is_mother = len(ordered) == 1 and ordered[0].sex == Sex.FEMALE
    return dict(zip(BELIEVED[is_mother:], ordered, strict=False))


@one_action()
def give_birth(child: Person, parents: Sequence[Person], *, by: Seat) -> Event:
    """A birth of this year. The child is new, and has a parent's house unless given one."""
    hold(by, *parents)
    child.born = by.campaign.year
    _attach(child, parents, by)
    # Undoing the wedding would leave a child of no marriage.
    wed = Marriage.objects.filter(first__in=parents, second__in=parents)
    ledger.relies_on_all(((each, "first") for each in wed), by=by)
    named = _to_name(child, parents)
    what = "bastard " * child.is_bastard + word_for(child.sex, BLOOD[0, 1])
    text = f"A {what}, {child}, is born" + f" to {listed(named)}" * bool(named) + "."
    return tell(Birth, text, child, *named, by=by)


@one_action()
def add_child(child: Person, parents: Sequence[Person], *, by: Seat) -> Event:
    """Fills in the past. The child is new, or someone who lacks those parents."""
    hold(by, child, *parents)
    _attach(child, parents, by)
    what = "bastard " * child.is_bastard + word_for(child.sex, BLOOD[0, 1])
    if named := _to_name(child, parents):
        text = f"{child} is recorded as a {what} of {listed(named)}."
    else:
        text = f"The family tree is corrected for {child}."
    return tell(TreeEdited, text, child, *named, by=by)


@one_action()
def add_parent(child: Person, parent: Person, *, by: Seat) -> Event:
    """The parent may be new."""
    hold(by, child, parent)
    _attach(child, [parent], by)
    text = f"{parent} is recorded as the {word_for(parent.sex, BLOOD[1, 0])} of {child}."
    return tell(TreeEdited, text, child, parent, by=by)


@one_action()
def add_sibling(person: Person, sibling: Person, *, by: Seat) -> Event:
    """They share the first one's parents, or else the other's. With none, one is made to name."""
    hold(by, person, sibling)
    if person == sibling:
        raise Refusal("Choose someone else.")
    kin = Kin.of(by)
    elder, other = person, sibling
    if not kin.parents(person.pk) and sibling.pk in kin and kin.parents(sibling.pk):
        elder, other = sibling, person
    parents = list(Person.objects.filter(pk__in=kin[elder.pk].parent_ids))
    if not parents:
        name = f"Parent of {person}"[:80]
        is_hidden = person.is_hidden or sibling.is_hidden
        parents = [Person(name=name, is_hidden=is_hidden, house_id=person.house_id)]
        _attach(elder, parents, by)
    _attach(other, parents, by)
    text = f"{sibling} is recorded as a {word_for(sibling.sex, BLOOD[1, 1])} of {person}."
    return tell(TreeEdited, text, person, sibling, by=by)


@one_action()
def remove_parent(child: Person, parent: Person, *, by: Seat) -> Event:
    """Corrects a mistake. Both stay on the tree."""
    hold(by, child, parent)
    if not (roles := [each for each in BELIEVED if getattr(child, f"{each}_id") == parent.pk]):
        raise Refusal(f"{parent} is not a parent of {child}.")
    put_parent(child, roles[0], None, by)
    text = f"{parent} is no longer recorded as a parent of {child}."
    return tell(TreeEdited, text, child, parent, by=by)


def _attach(child: Person, parents: Sequence[Person], by: Seat) -> None:
    if len(set(parents)) != len(parents) or not 0 < len(parents) <= len(BELIEVED):
        raise Refusal("A child has one parent or two.")
    with possible_years(by, child, *parents) as kin:
        for each in parents:
            create(each, by)
        roles = roles_of(parents)
        if child.pk not in kin and not child.house_id and not child.is_bastard:
            child.house_id = next(
                (e.house_id for e in _to_name(child, parents) if e.house_id), None
            )
        create(child, by)
        known = kin[child.pk].parent_ids if child.pk in kin else ()
        if all(each.pk in known for each in parents):
            raise Refusal(f"{child} is already a child of {listed(parents)}.")
        for role, parent in roles.items():
            if parent.pk not in known:
                _check_marriages(child, parent, kin)
                put_parent(child, _free_role(child, role, parent, by), parent, by)


def _check_marriages(child: Person, parent: Person, kin: Kin) -> None:
    if child == parent or child.pk not in kin or parent.pk not in kin:
        return
    if wed := kin.marriage_in_the_way(child.pk, parent.pk):
        couple = f"{kin[wed.first]} and {kin[wed.second]}"
        raise Refusal(f"{couple} married, so neither can descend from the other.")


def _free_role(child: Person, usual: str, parent: Person, by: Seat) -> str:
    """The other place if the usual one is taken, unless by someone whose sex is not set."""
    other = BELIEVED[usual == "father"]

    def holder(role: str) -> Person | None:
        found: Person | None = getattr(child, role)
        return found if found and (by.is_narrator or not found.is_hidden) else None

    if (first := holder(usual)) and holder(other):
        raise Refusal(f"{child} already has two parents. Remove one first.")
    role = other if first else usual
    make_room(child, role, by)
    if first and not first.sex and parent.sex:
        put_parent(child, usual, None, by)
        put_parent(child, other, first, by)
        return usual
    return role


def _to_name(child: Person, parents: Sequence[Person]) -> list[Person]:
    """The players hear of a child whom they can see, though not of a hidden parent."""
    return [each for each in roles_of(parents).values() if child.is_hidden or not each.is_hidden]
