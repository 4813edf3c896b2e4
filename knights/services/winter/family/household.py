"""A character's family as this winter finds it. It only reads."""

from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Audience, Event, Seat
from campaigns.models.subjects import UNFINISHED
from campaigns.services.drafts import text_version
from families import sheets
from families.kin import Kin, Relative
from families.models import Person, Sex
from knights.events import WinterStep
from knights.family_events import FamilyRolls
from knights.models import Knight
from knights.services.year import Progress
from rules.pendragon.family import children, solo
from rules.pendragon.sheet import Sheet


def kin_for_winter(knight: Knight, seat: Seat) -> Kin:
    """Every player reads an open sheet's rolls, so those know no secret, whoever makes them."""
    return Kin.public(seat.campaign) if knight.is_open else Kin.whole(seat.campaign)


def family_steps(winter: UUID | None) -> QuerySet[Event]:
    """Everyone's."""
    steps = Event.objects.in_force().filter(follows=winter, kind=WinterStep.kind)
    return steps.filter(details__step="family")


def rolls_of(event: Event) -> FamilyRolls:
    return event.payload_as(WinterStep).family or FamilyRolls()


class Household:
    def __init__(self, progress: Progress, sheet: Sheet, seat: Seat) -> None:
        self.progress, self.sheet = progress, sheet
        self.knight, self.book, self.living = progress.knight, sheet.book, progress.living
        self.kin = kin_for_winter(self.knight, seat)
        self.own = self.kin.find(self.knight.pk)
        self.spouse = self.kin.spouse(self.own.id) if self.own else None

    def new_person(self, sex: str, name: str = "", born: int | None = None) -> Person:
        """Unsaved. The family of a sheet that the players cannot open starts hidden."""
        start = self.knight.pk.int + self.kin.year
        name = name or children.unused_name(self.book, sex, self._names, start)
        self._names.add(name)
        return Person(name=name, sex=sex, born=born, is_hidden=not self.knight.is_open)

    @cached_property
    def sexes(self) -> tuple[str, str]:
        """Their own, and that of the spouse whom they have or would be likely to find."""
        own = (self.own or sheets.draft_person(self.knight)).sex
        spouses = self.spouse.sex if self.spouse else ""
        return children.sexes_of(own, spouses, "male" if self.sheet.is_a_knight else "female")

    @property
    def mother(self) -> Relative | None:
        """Whichever of the couple would give birth."""
        if not self.spouse or len(set(self.sexes)) == 1:
            return None
        return self.own if self.sexes[0] == Sex.FEMALE else self.spouse

    @cached_property
    def why_no_childbirth(self) -> str:
        mother, spouse = self.mother, self.spouse
        if not (self.own and spouse):
            return f"{self.knight} is not married."
        if not mother:
            return "A couple of one sex does not roll. Add any child on the family tree."
        if mother.id in self._rolled_for:
            return f"Childbirth was settled in the winter of {spouse}."
        if self._is_rolled_in_the_open(spouse):
            return f"Only the winter of {spouse} rolls for the couple."
        if spouse.id in self.in_builder:
            return "The couple does not roll this winter."
        if any(each.born == self.kin.year for each in self.kin.children(mother.id)):
            return f"{mother} has already had a child this year."
        for each in (self.own, spouse):
            if not children.is_grown(self.book, self.age_of(each)):
                return f"{each} is too young."
        if not children.can_give_birth(self.book, self.age_of(mother)):
            return f"{mother} is past the age for childbirth."
        if not self.living.has_births:
            return f"No child is born to a household that is {self.living.name}."
        return ""

    @cached_property
    def young(self) -> list[Relative]:
        """Those who still have a survival roll to make."""
        return [
            each
            for each in self._children
            if children.rolls_for_survival(self.book, self.age_of(each))
            and each.id not in self._rolled_for
            and not any(map(self._is_rolled_in_the_open, self.kin.parents(each.id)))
        ]

    @property
    def already_rolled(self) -> list[Relative]:
        return [each for each in self._children if each.id in self._rolled_for]

    @property
    def of_unknown_age(self) -> list[Relative]:
        return [each for each in self._children if each.born is None]

    @property
    def version(self) -> str:
        """Changes with whom the dice are for."""
        mother = None if self.why_no_childbirth else self.mother
        ids = [each and each.id for each in (self.spouse, mother, *self.young)]
        return text_version(repr(ids))

    @cached_property
    def courtship(self) -> FamilyRolls | None:
        """This winter's roll."""
        return next((each for each in self._this_winter if each.courting), None)

    @property
    def can_marry(self) -> bool:
        """On this winter's roll, which gives one wedding."""
        is_accepted = bool(self._this_winter and self._this_winter[-1].is_accepted)
        return is_accepted and not self.spouse

    @property
    def successes(self) -> int:
        return 0 if self.spouse else self._latest().successes

    @property
    def has_solo(self) -> bool:
        """Whether the spouse is unplayed. A sheet that is not open is the Narrator's to roll."""
        sheet = self.spouse and self.spouse.sheet
        is_unplayed = not sheet or (sheet.in_play and sheet.is_open and not sheet.player_id)
        return bool(self.spouse and is_unplayed)

    @cached_property
    def had_solo(self) -> bool:
        """In the last Family step."""
        return bool(self.spouse and self._latest().solo_of == self.spouse.id)

    @cached_property
    def industry(self) -> int:
        """Of a spouse without a sheet, as their last solo left it."""
        assert self.spouse
        last = self._latest(details__family__solo_of=str(self.spouse.id)).industry
        return solo.starting_skill(self.sheet, solo.INDUSTRY) if last is None else last

    @cached_property
    def in_builder(self) -> set[UUID]:
        """Those with a draft, even a hidden one, who cannot die until it is done with."""
        drafts = Person.objects.filter(
            campaign=self.knight.campaign_id, sheet__state__in=UNFINISHED
        )
        return set(drafts.values_list("pk", flat=True))

    def age_of(self, one: Relative) -> int | None:
        return None if one.born is None else self.kin.year - one.born

    def _is_rolled_in_the_open(self, other: Relative) -> bool:
        """A secret roll for an open sheet's family would show there as a roll that is missing."""
        sheet = other.sheet
        return bool(not self.knight.is_open and sheet and sheet.is_open and sheet.in_play)

    def _latest(self, **filters: str) -> FamilyRolls:
        steps = self.knight.events.in_force().filter(kind=WinterStep.kind, **filters)
        event = steps.filter(details__family__has_key="successes").first()
        return rolls_of(event) if event else FamilyRolls()

    @cached_property
    def _this_winter(self) -> list[FamilyRolls]:
        return [rolls_of(each) for each in self.progress.of("family")]

    @cached_property
    def _children(self) -> list[Relative]:
        own = self.kin.children(self.own.id) if self.own else ()
        living = (each for each in own if not each.is_dead)
        return [each for each in living if not (each.sheet or each.id in self.in_builder)]

    @cached_property
    def _names(self) -> set[str]:
        return {each.name for each in self.kin.people.values()}

    @cached_property
    def _rolled_for(self) -> set[UUID]:
        steps = family_steps(self.progress.events[0].follows_id)
        if self.knight.is_open:
            steps = steps.filter(audience=Audience.PUBLIC)
        return {pk for each in steps for pk in rolls_of(each).rolled_for}
