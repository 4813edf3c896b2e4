"""A house is played for 20 years, and checked each year against a plain model of the rules."""

from dataclasses import dataclass, field
from random import Random

import pytest

from campaigns.models import Event, State
from characters.household import Household
from characters.models import Character
from characters.pages.succession import SuccessionPage
from characters.services.family import birth_years
from characters.services.household import succession
from characters.services.household.succession_plan import Investment, Succession
from characters.services.narrator import rewards
from families.models import Person
from families.services import deaths, descent, marriages
from houses.events import MonthsSkipped
from houses.services import skip_months
from rules.sifrp.houses.skipped_months import Policy
from rules.store import rulebook
from tests.characters.households import holding, house_now, member
from tests.houses.months import with_old_tom
from tests.table import RESOURCES

FIRST_YEAR, YEARS = 298, 20
PRICES = {"first-heir": 20, "second-heir": 10, "other-heir": 5}


@dataclass(eq=False)
class Someone:
    """Of the house's own blood."""

    row: Person
    born: int
    parent: "Someone | None" = None
    is_bastard: bool = False
    died: int | None = None
    spouse: Person | None = None
    children: list["Someone"] = field(default_factory=list)

    @property
    def forebears(self):
        """From the founder down to themselves."""
        return [*self.parent.forebears, self] if self.parent else [self]


def expected_line(blood, head, *, is_dornish):
    """The nearer the shared forebear, the sooner. Then by seniority, a generation at a time."""

    def seniority(child):
        is_put_back = not is_dornish and child.row.sex == "female"
        return is_put_back, child.parent.children.index(child)

    def place(one):
        shared = len(set(one.forebears) & set(head.forebears))
        return -shared, [seniority(each) for each in one.forebears[shared:]]

    trueborn = (one for one in blood if not any(each.is_bastard for each in one.forebears))
    return sorted((e for e in trueborn if not e.died and e not in head.forebears), key=place)


class Chronicle:
    def __init__(self, table, seed, realm):
        self.table, self.by, self.chance = table, table.nora.seat, Random(seed)
        self.is_dornish, self.year, self.blood = realm == "dorne", FIRST_YEAR, []
        self.house = house_now(table)
        self.house.realm = realm
        self.house.save()
        with_old_tom(table)
        self.holdings = list(PRICES)
        for slug in self.holdings:
            holding(table, slug)
        self.resources, self.successions = dict(RESOURCES), 0
        self.sheets = [member(table, "Founder", "head-of-house"), member(table, "Firstborn")]
        self.purses = {each.pk: each.coin for each in self.sheets}
        self.head = self.with_sheet(self.sheets[0], 240, None)
        self.with_sheet(self.sheets[1], 268, self.head)
        for born, sex in ((270, "female"), (273, "male"), (276, "female")):
            row = Person(name=f"Child {born}", sex=sex, born=born)
            descent.add_child(row, [self.head.row], by=self.by)
            self.note(row, born, self.head)

    def with_sheet(self, sheet, born, parent):
        birth_years.set_born(sheet, born, by=self.by)
        row = Person.objects.get(sheet=sheet.pk)
        if parent:
            descent.add_child(row, [parent.row], by=self.by)
        return self.note(row, born, parent)

    def note(self, row, born, parent, **more):
        self.blood.append(one := Someone(row, born, parent, **more))
        if parent:
            parent.children.append(one)
        return one

    @property
    def line(self):
        return expected_line(self.blood, self.head, is_dornish=self.is_dornish)

    @property
    def holders(self):
        """The first three in line, but those whose parent is in line too come last."""
        line = self.line
        waiting = [each for each in line if each.parent in line]
        others = [each for each in line if each not in waiting]
        return dict(zip(self.holdings, others + waiting, strict=False))

    def household(self, seat, house=None):
        return Household(house or house_now(self.table), seat, rulebook(self.table.campaign))

    def play_year(self):
        adults = [e for e in self.blood if not e.died and 16 <= self.year - e.born <= 45]
        for one in self.chance.sample(adults, min(2, len(adults))):
            if one.spouse or self.chance.random() < 0.2:
                self.bear(one)
            else:
                self.wed(one)
        if (self.year - FIRST_YEAR) % 6 == 5:
            self.succeed()
        elif self.chance.random() < 0.4 and len(self.line) > 4:
            self.bury(self.chance.choice(self.line))
        self.earn()
        self.pass_year()

    def wed(self, one):
        sex = "male" if one.row.sex == "female" else "female"
        one.spouse = Person(name=f"Spouse of {one.row}", sex=sex, born=one.born)
        marriages.marry(one.row, one.spouse, by=self.by)

    def bear(self, one):
        sex, is_bastard = self.chance.choice(["female", "male"]), not one.spouse
        row = Person(name=f"Child {len(self.blood)}", sex=sex, is_bastard=is_bastard)
        descent.give_birth(row, [one.row, one.spouse] if one.spouse else [one.row], by=self.by)
        self.note(row, self.year, one, is_bastard=is_bastard)

    def bury(self, one):
        """The Narrator keeps a dead heir's Influence invested."""
        if one.row.sheet_id:
            return
        was_heir = one in self.holders.values()
        deaths.die(one.row, by=self.by)
        one.died = self.year
        if was_heir:
            kept = Succession(State.DEAD, investment=Investment.KEPT)
            self.confirm(one, kept)

    def succeed(self):
        """As the form suggests it."""
        seen = self.household(self.by)
        suggested = SuccessionPage(seen, seen.find(self.head.row.pk)).suggested
        old, new = self.head, self.line[0]
        assert suggested["head"] == str(seen.find(new.row.pk).key)
        key = seen.find(new.row.pk).key
        heir = key if old.row.sheet_id and "possessions" in suggested else None
        self.confirm(old, Succession(State.DEAD, head=key, possessions=heir))
        if old.row.sheet_id and new.row.sheet_id:
            self.purses[new.row.sheet_id] += self.purses[old.row.sheet_id]
            self.purses[old.row.sheet_id] = 0
        old.died, self.head, self.successions = self.year, new, self.successions + 1

    def confirm(self, who, plan):
        house, key = house_now(self.table), who.row.pk
        seen = succession.fingerprint(succession.preview(house, key, plan, by=self.by))
        succession.succeed(house, key, plan, seen, by=self.by)

    def earn(self):
        for sheet in Character.objects.filter(pk__in=self.purses, state=State.APPROVED).order_by(
            "name"
        ):
            pennies = self.chance.randint(1, 5000)
            rewards.award([sheet], xp=0, glory=0, pennies=pennies, reason="Rents", by=self.by)
            self.purses[sheet.pk] += pennies

    def pass_year(self):
        """With a roll for House Fortunes every third month."""
        policy = Policy(3, "wealth", "defense")
        dice = lambda sides: self.chance.randint(1, sides)  # noqa: E731
        skip_months.pass_quietly(self.year * 12, 12, policy, by=self.by, dice=dice)
        logged = Event.objects.filter(kind=MonthsSkipped.kind).first().payload_as(MonthsSkipped)
        assert [each.month for each in logged.months] == [self.year * 12 + n for n in range(12)]
        for month in logged.months:
            for slug, amount in month.moves.items():
                self.resources[slug] += amount
        self.year += 1

    def check(self):
        house = house_now(self.table)
        for reader in (self.table.ada, self.table.nora):
            reader.seat.campaign.refresh_from_db()
            seen = self.household(reader.seat, house)
            assert seen.head.relative.id == self.head.row.pk
            assert [str(each) for each in seen.line.order] == [e.row.name for e in self.line]
            held = {row.slug: str(e) for e in seen.heirs if (row := seen.holding_of(e))}
            assert held == {slug: one.row.name for slug, one in self.holders.items()}
            for one in self.blood:
                assert seen.kin.age(one.row.pk) == (one.died or self.year) - one.born
                assert seen.kin[one.row.pk].is_dead == bool(one.died)
        purses = Character.objects.filter(pk__in=self.purses).values_list("pk", "coin")
        assert dict(purses) == self.purses
        assert seen.estate.resources == self.resources
        assert seen.estate.invested("influence") == sum(PRICES.values())


@pytest.mark.parametrize(("seed", "realm"), [(1, "north"), (2, "dorne")])
def test_ages_purses_and_succession_stay_right_for_twenty_years(table, seed, realm):
    chronicle = Chronicle(table, seed, realm)
    for _ in range(YEARS):
        chronicle.play_year()
        chronicle.check()
    assert (chronicle.year, chronicle.successions) == (FIRST_YEAR + YEARS, 3)
    assert len(chronicle.blood) > 15
