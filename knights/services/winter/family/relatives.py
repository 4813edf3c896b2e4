"""Writing the family event into the tree."""

from campaigns import ledger
from campaigns.models import Event
from dice.core.typed import for_the_rest
from families.models import Person, Sex
from families.services import deaths, descent, marriages, people
from families.services.common import tell
from knights.family_events import FamilyNews
from knights.services.winter.family.household import kin_for
from knights.services.winter.family.news import News
from rules.kinship import BLOOD, word_for
from rules.pendragon.family import children, tables
from rules.pendragon.family.catalog import Happening, Result
from rules.pendragon.family.relatives import Chosen, Relatives, scandal

LONGEST_NAME, LONGEST_NOTE = 80, 200


def family_event(news: News) -> None:
    book, knight = news.household.book, news.step.knight
    result, rolled = tables.roll(book.family_tables["family-event"], "Family event", news.dice)
    news.rolls.append(rolled)
    if not result.happens:
        return
    own, kin = people.person_of(knight, news.by), kin_for(knight, news.by)
    played = {each.id for each in kin.people.values() if each.sheet} | news.household.in_builder
    family = Relatives(book, kin, own.pk, knight.age, played)
    if not (chosen := family.choose(result.happens, for_the_rest(news.dice))):
        news.sentences.append("The family event fits no relative, so nothing comes of it.")
        return
    news.rolls += chosen.rolls
    if chosen.relative:
        relative = Person.objects.get(pk=chosen.relative.id)
    else:
        relative = _add(news, family, own, chosen.row)
    event = _befall(news, family, chosen, relative, result.happens)
    news.sentences.append(f"News of {knight}’s {chosen.row.name.lower()}: {event.text}")


def _befall(
    news: News, family: Relatives, chosen: Chosen, relative: Person, happens: Happening
) -> Event:
    by, dice, year = news.by, for_the_rest(news.dice), family.kin.year
    if happens == "death":
        return deaths.die(relative, by=by)
    if happens == "marriage":
        _, sex = children.sexes_of(relative.sex, "", chosen.row.sex or "male")
        spouse = news.new_person(sex, born=year - family.age_of(chosen.relative, chosen.row))
        # A marriage that the players do not know of must not stop it.
        return marriages.marry(relative, spouse, is_plural=True, by=by)[1]
    if happens == "birth":
        partner = chosen.relative and family.partner(chosen.relative)
        parents = [relative, *([Person.objects.get(pk=partner.id)] if partner else [])]
        return descent.give_birth(news.new_person(_roll_sex(news)), parents, by=by)
    what = "missing"
    if happens == "scandal":
        what, rolls = scandal(family.book, dice)
        news.rolls += rolls
    note = f"{relative.note} {what[0].upper()}{what[1:]} ({year}).".strip()
    if len(note) <= LONGEST_NOTE:
        ledger.put(relative, "note", note, by=by)
    return tell(FamilyNews, f"{relative} is {what}.", relative, by=by)


def _add(news: News, family: Relatives, own: Person, row: Result) -> Person:
    """The relative, and whoever must be there to join them to the character."""
    elders = [own]
    for up in range(1, row.up + 1):
        child = elders[-1]
        is_wanted = up == row.up and not row.down
        known = family.kin[child.pk].parent_ids if child.pk in family.kin else ()
        if known and not is_wanted:
            elders = list(Person.objects.filter(pk__in=known).order_by("sex"))
        else:
            sex: str = row.sex if is_wanted and row.sex else Sex.MALE
            name = f"{word_for(sex, BLOOD[up, 0]).capitalize()} of {own}"[:LONGEST_NAME]
            elders = [_add_parent(news, child, news.new_person(sex, name))]
    for down in range(1, row.down + 1):
        sex = (row.sex or _roll_sex(news)) if down == row.down else Sex.MALE
        child = people.create(news.new_person(sex), news.by)
        for role, parent in descent.roles_of(elders).items():
            descent.put_parent(child, role, parent, news.by)
        elders = [child]
    return elders[-1]


def _add_parent(news: News, child: Person, parent: Person) -> Person:
    (role,) = descent.roles_of([parent])
    descent.make_room(child, role, news.by)
    descent.put_parent(child, role, people.create(parent, news.by), news.by)
    return parent


def _roll_sex(news: News) -> str:
    sex, rolled = children.roll_sex(for_the_rest(news.dice))
    news.rolls.append(rolled)
    return sex
