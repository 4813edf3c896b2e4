"""People for tests, made behind the ledger as a starting point."""

from campaigns.models import Subject
from families import sheets
from families.models import Marriage, Person, Wardship
from journal.pages.people.copying import ON_THEIR_PAGE, after_saved


def make_person(campaign, name, **columns):
    return with_a_page(Person.objects.create(campaign=campaign, name=name, **columns))


def make_marriage(first, second, year=None, **columns):
    return Marriage.objects.create(first=first, second=second, year=year, **columns)


def make_ward(ward, guardian, since=None):
    return Wardship.objects.create(ward=ward, guardian=guardian, since=since)


def on_the_tree(sheet, **columns):
    """The sheet's person, with those columns set."""
    stored = Subject.objects.get(pk=sheet.pk)
    person = Person.objects.filter(sheet=sheet.pk).first() or sheets.draft_person(stored)
    for column, value in columns.items():
        setattr(person, column, value)
    person.save()
    return with_a_page(person)


def with_a_page(person):
    after_saved(person.pk, ON_THEIR_PAGE)
    return person
