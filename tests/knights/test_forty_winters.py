"""One family through forty winters. `Line` states the rules again, without the product's code."""

from collections import Counter
from random import Random

import pytest

from campaigns.actions import one_action
from campaigns.models import State
from campaigns.services import approval, requests
from families.kin import Kin
from families.models import Person
from knights.services import narrating, year
from knights.services.creation import finishing
from knights.services.family import heirs
from knights.services.winter import economy, family, stable
from knights.services.winter.family import courting
from knights.services.winter.step import Step
from rules.store import pendragon
from tests.knights.cast import knight
from tests.loaded_dice import always, faces

POUND = 240
# The price, and the modifiers to childbirth and to survival.
STANDARDS = {"poor": (3, -5, -3), "ordinary": (6, 0, 0), "rich": (9, 3, 1)}
# The highest roll, manors, the dice and the bonus for pounds, and Glory.
DOWRIES = (
    (4, 0, (3,), 6, 10),
    (7, 1, (6,), 0, 25),
    (17, 1, (6,), 3, 50),
    (19, 2, (6,), 6, 100),
    (99, 2, (6, 6), 6, 250),
)
LEAN_WINTERS = (12, 13)
DEATHS_FROM = (25, 33)  # The head dies in the first winter from then on that has an heir of age.


class Line:
    def __init__(self, table, seed):
        self.table, self.random, self.seen = table, Random(seed), Counter()
        self.campaign, self.year = table.campaign, table.campaign.month // 12
        self.head, self.born = knight(table), self.year - 21
        self.head.manors.create(name="Tisbury")
        self.pounds, self.manors, self.poor_years, self.waited = 0, 1, 0, 0
        self.is_a_woman, self.spouse_born = False, None
        self.children = []  # The head's: each a year of birth, a sex and whether alive.

    def d(self, sides):
        return self.random.randint(1, sides)

    def step(self, name, dice=None):
        return Step(self.head, self.winter, name, self.table.ada.seat, dice or faces())

    def winters(self, number):
        nora = self.table.nora.seat
        self.winter = year.open_winter(self.year * 12, by=nora).pk
        with one_action():
            self.step("experience").experience()
        with one_action():
            self.step("aging", always(4)).aging()
        standard = "poor" if number in LEAN_WINTERS else "rich" if self.pounds > 20 else "ordinary"
        with one_action():
            economy.settle(self.step("economy"), standard)
        price, birth, survival = STANDARDS[standard]
        self.pounds += 7 * self.manors - price
        self.poor_years = self.poor_years + 1 if standard == "poor" else 0
        with one_action():
            stable.roll(self.step("stable", always(20)))
        if self.spouse_born is None:
            self.courts()
        self.has_family(birth, survival * max(self.poor_years, 1))
        year.turn_year(self.winter, anyway=True, by=nora)
        self.year += 1

    def courts(self):
        courting.court(self.step("family", always(1)), "within")
        if self.waited < 1:
            self.waited += 1
            return
        roll, glory = self.d(20), self.head.glory
        _, manors, sides, bonus, gain = next(e for e in DOWRIES if roll + self.waited <= e[0])
        thrown = [self.d(each) for each in sides]
        courting.marry(self.step("family", faces(roll, *thrown)))
        assert self.head.glory == glory + gain
        self.pounds, self.manors = self.pounds + sum(thrown) + bonus, self.manors + manors
        self.spouse_born, self.waited = self.year - 18, 0
        self.seen["weddings"] += 1

    def has_family(self, birth, survival):
        thrown, mother_born = [], self.born if self.is_a_woman else self.spouse_born
        if self.spouse_born is not None and self.year - mother_born <= 45:
            # The first wife and the first child die, so that no seed leaves those rules out.
            thrown.append(self.d(20) if self.seen["mothers lost"] else 12 - birth)
            total = thrown[0] + birth
            for _ in range(0 if total <= 11 else 2 if total == 13 else 1):
                thrown.append(self.d(6))
                self.children.append([self.year, "female" if thrown[-1] % 2 else "male", True])
            if total in (11, 12) and not self.is_a_woman:
                self.spouse_born = None
                self.seen["mothers lost"] += 1
        for child in self.children:
            if child[2] and self.year - child[0] < 15:
                thrown.append(self.d(20) if self.seen["children lost"] else 1)
                child[2] = thrown[-1] + survival > 2
                self.seen["children lost"] += not child[2]
        event = family.finish(
            self.step("family", lambda sides: thrown.pop(0) if thrown else self.d(sides))
        )
        assert not thrown
        self.seen["family events"] += "There is news of" in event.text

    def check(self):
        self.head.refresh_from_db()
        self.campaign.refresh_from_db()
        kin = Kin.whole(self.campaign)
        assert (kin.year, self.head.age) == (self.year, self.year - self.born)
        assert (self.head.money, self.head.manors.count()) == (self.pounds * POUND, self.manors)
        if not (own := kin.find(self.head.pk)):
            assert self.spouse_born is None
            return
        assert kin.age(own.id) == self.head.age
        assert getattr(kin.spouse(own.id), "born", None) == self.spouse_born
        assert [[e.born, e.sex, not e.is_dead] for e in kin.children(own.id)] == self.children
        assert heirs.in_line(own.id, kin, pendragon(self.campaign)) == [
            each.pk for each in self.in_line()
        ]

    def in_line(self):
        """Sons before daughters, the elder first, and each one's descendants before the next."""
        everyone = list(Person.objects.order_by("born", "added_at"))
        by_id, seen, found = {each.pk: each for each in everyone}, set(), []

        def descend(parent):
            seen.add(parent.pk)
            children = [e for e in everyone if parent.pk in (e.father_id, e.mother_id)]
            for child in sorted(children, key=lambda each: each.sex != "male"):
                if child.pk not in seen:
                    found.append(child)
                    descend(child)

        elder = next(each for each in everyone if each.sheet_id == self.head.pk)
        while elder:
            descend(elder)
            # Up through the parent who was born to the family, and did not marry into it.
            parents = [by_id[pk] for pk in (elder.father_id, elder.mother_id) if pk]
            born_to_it = [each for each in parents if each.father_id or each.mother_id]
            elder = next(iter(born_to_it or parents), None)
        return [each for each in found if not each.is_dead]

    def passes_on(self):
        """To the first in line who is of age. False if there is nobody."""
        grown = [e for e in self.in_line() if e.born is not None and self.year - e.born >= 21]
        if not grown:
            return False
        ada, nora, late, person = self.table.ada.seat, self.table.nora.seat, self.head, grown[0]
        narrating.leave(late, State.DEAD, by=nora)
        heir = heirs.begin(late, person, by=ada)
        finishing.finish(heir, by=ada, dice=self.d)
        requests.grant(approval.submit(heir, by=ada), by=nora, version=heir.version)
        late.refresh_from_db()
        assert (late.money, late.manors.count(), late.person.died) == (0, 0, self.year)
        assert f"tenth: {(late.glory + 5) // 10:,}" in heir.events.get(kind="approval").note
        self.head, self.born, self.is_a_woman = heir, person.born, person.sex == "female"
        self.poor_years = self.waited = 0
        # An earlier head's family events may have given the heir a family already.
        kin = Kin.whole(self.campaign)
        self.spouse_born = getattr(kin.spouse(person.pk), "born", None)
        self.children = [[e.born, e.sex, not e.is_dead] for e in kin.children(person.pk)]
        self.seen["heirs"] += 1
        return True


@pytest.mark.slow
def test_a_family_lasts_forty_winters(round_table):
    line, deaths = Line(round_table, seed=1), list(DEATHS_FROM)
    for number in range(1, 41):
        line.winters(number)
        line.check()
        if deaths and number >= deaths[0] and line.passes_on():
            deaths.pop(0)
            line.check()
    assert not deaths
    assert all(line.seen[each] for each in ("weddings", "mothers lost", "children lost"))
    assert line.seen["family events"] > 20
