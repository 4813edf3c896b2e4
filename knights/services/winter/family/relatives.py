"""Writing the family event into the tree."""

from functools import partial

from campaigns import ledger
from campaigns.words import listed
from dice.core.typed import for_the_rest
from families.models import Person, Sex
from families.models.people import LONGEST_PERSON_NOTE
from families.services import deaths, descent, marriages, people
from families.services.common import tell
from knights.family_events import FamilyNews
from knights.services.winter.family.household import kin_for_winter
from knights.services.winter.family.news import News
from rules.kinship import BLOOD, word_for
from rules.pendragon.family import children, tables
from rules.pendragon.family.catalog import Happening, Result
from rules.pendragon.family.relatives import Chosen, Relatives, scandal


def family_event(news: News) -> None:
    book, knight = news.household.book, news.step.knight
    result, rolled = tables.roll(book.family_tables["family-event"], "Family event", news.dice)
    news.rolls.append(rolled)
    if not result.happens:
        return
    own, kin = people.person_of(knight, news.by), kin_for_winter(knight, news.by)
    played = {each.id for each in kin.people.values() if each.sheet} | news.household.in_builder
    family = Relatives(book, kin, own.pk, knight.age, played | set(news.rolled_for))
    if not (chosen := family.choose(result.happens, for_the_rest(news.dice))):
        news.say("The family event fits no relative, so nothing comes of it.")
        return
    news.rolls += chosen.rolls
    word, added = chosen.row.name.lower(), []
    if chosen.relative:
        relative = Person.objects.get(pk=chosen.relative.id)
    else:
        relative, *links = _add(news, family, own, chosen.row, result.happens)
        added = [f"{relative} ({word})", *(f"{each} (late father)" for each in links)]
    news.sentences.append(f"There is news of {relative}, {knight}’s {word}.")
    what = _befall(news, family, chosen, relative, result.happens)
    lines = news.deaths if result.happens == "death" else news.lines
    lines.append(f"{relative}, {knight}’s {word}, {what}.")
    if added:
        news.say(f"New on the family tree: {listed(added)}.")


def _befall(
    news: News, family: Relatives, chosen: Chosen, relative: Person, happens: Happening
) -> str:
    """Returns how the sentence about the relative ends."""
    by, year = news.by, family.kin.year
    if happens == "death":
        news.deeds.append(partial(deaths.die, relative, by=by))
        return "dies"
    if happens == "marriage":
        _, sex = children.sexes_of(relative.sex, "", chosen.row.sex or "male")
        guess = year - family.age_of(chosen.relative, chosen.row)
        spouse = news.new_person(sex, guess if chosen.relative else relative.born or guess)
        # A marriage that the players do not know of must not stop it.
        news.deeds.append(partial(marriages.marry, relative, spouse, is_plural=True, by=by))
        return f"marries {spouse}"
    if happens == "birth":
        partner = chosen.relative and family.partner(chosen.relative)
        parents = [relative, *([Person.objects.get(pk=partner.id)] if partner else [])]
        child = news.new_child(year)
        news.deeds.append(partial(descent.give_birth, child, parents, by=by))
        return f"has a {word_for(child.sex, BLOOD[0, 1])}, {child}"
    what = "missing"
    if happens == "scandal":
        what, rolls = scandal(family.book, for_the_rest(news.dice))
        news.rolls += rolls
    note = f"{relative.note} {what[0].upper()}{what[1:]} ({year}).".strip()
    if len(note) <= LONGEST_PERSON_NOTE:
        ledger.put(relative, "note", note, by=by)
    news.deeds.append(partial(tell, FamilyNews, f"{relative} is {what}.", relative, by=by))
    return f"is {what}"


def _add(
    news: News, family: Relatives, own: Person, row: Result, happens: Happening
) -> list[Person]:
    """The relative, and then the father whom a sibling needs if the character has no parent."""
    place = family.place_for(row, happens)
    assert place
    relative = news.new_person(row.sex, place.born) if row.sex else news.new_child(place.born)
    if place.child:
        _add_parent(news, Person.objects.get(pk=place.child.id), relative)
        return [relative]
    parents = list(Person.objects.filter(pk__in=[each.id for each in place.parents]))
    links = []
    if not parents:
        father = news.new_person(Sex.MALE, family.year_for_a_parent(family.kin[own.pk]))
        father.is_dead = True
        _add_parent(news, own, father)
        links = [father]
    people.create(relative, news.by)
    for role, parent in descent.roles_of(parents or links).items():
        descent.put_parent(relative, role, parent, news.by)
    return [relative, *links]


def _add_parent(news: News, child: Person, parent: Person) -> None:
    (role,) = descent.roles_of([parent])
    descent.make_room(child, role, news.by)
    descent.put_parent(child, role, people.create(parent, news.by), news.by)
