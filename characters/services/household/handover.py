"""Carrying out a succession, step by step. The caller holds the lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from campaigns import ledger as rows
from campaigns.models import Event, State
from campaigns.problems import Refusal
from characters.events.household import HouseholdChanged, Succeeded
from characters.household import Household, HouseholdMember
from characters.models import Character
from characters.services.household import inheritance, line_changes, membership, named_people, posts
from characters.services.household.succession_plan import Investment, Succession, leaves_the_seat
from characters.services.narrator import leaving_play
from families.models import Person
from families.services import deaths
from houses.ledger import HouseLedger
from houses.models import HouseHolding, Post
from houses.people import members, steward
from houses.refusals import BadChoice
from houses.services import holdings, positions
from rules.sifrp.houses.household import successor_status

FATES = {Investment.FREED: "goes back to the house", Investment.LOST: "is lost"}


@contextmanager
def _choice_of(part: str) -> Iterator[None]:
    try:
        yield
    except BadChoice:
        raise
    except Refusal as refusal:
        raise BadChoice(str(refusal), part) from None


class Handover:
    def __init__(self, ledger: HouseLedger, who: UUID, plan: Succession) -> None:
        self.ledger, self.plan, self.house, self.by = ledger, plan, ledger.house, ledger.by
        self.people = Household(self.house, self.by, ledger.book)
        self.departed = self.people.find(who)
        self._check_known(self.departed)
        with _choice_of("head"):
            self.head = self._successor(plan.head)
        with _choice_of("heir"):
            self.heir = self._successor(plan.heir)
        self.vacated = self.people.holding_of(self.head or self.departed)
        self.was_head = leaves_the_seat(self.people, self.departed)
        if self.head and not self.was_head:
            raise Refusal(f"{self.departed} is not the Head of House.")
        if self.heir and self.heir in (self.head, self.people.head):
            raise BadChoice(f"{self.heir} cannot be both Head of House and heir.", "heir")

    def carry_out(self) -> None:
        plan, character = self.plan, self.departed.character
        first = self._depart()
        if self.head:
            with _choice_of("head"):
                first = self._seat(self.head, first)
        else:
            first = self._tell_of_loss(first)
        self._settle_investment(first)
        if self.heir and self.heir.character and self.people.is_own(self.heir):
            with _choice_of("heir"):
                inheritance.raise_to(self.heir.character, "heir", follows=first, by=self.by)
        if plan.settles_heirs:
            self._settle_heirs(first)
        if plan.steward:
            with _choice_of("steward"):
                membership.name_steward(self.house, self._character(plan.steward), by=self.by)
        for part, key, bequeath in (
            ("heirloom", plan.heirloom, inheritance.pass_heirloom),
            ("possessions", plan.possessions, inheritance.pass_possessions),
        ):
            if key and character:
                with _choice_of(part):
                    bequeath(character, self._character(key), follows=first, by=self.by)
        if self.was_head or self.people.is_steward(self.departed):
            self._warn_of_fortunes(first)

    def _depart(self) -> Event | None:
        """The event that tells of it, unless they left earlier."""
        departed, plan, left = self.departed, self.plan, None
        if departed.character and not departed.has_left:
            left = leaving_play.leave(
                departed.character, plan.state, plan.reason, in_succession=True, by=self.by
            )
        elif not departed.has_left and departed.relative:
            left = self._end_or_retire(Person.objects.get(pk=departed.relative.id))
        elif departed.relative:
            rows.relies_on(Person(pk=departed.relative.id), "is_dead", by=self.by)
        self._vacate()
        if not departed.character and self.people.is_steward(departed):
            self.ledger.alter("Acting Steward", "none", self.house, acting_steward="")
        if left or departed.has_left:
            return left
        text = f"{departed} of {self.house} has retired."
        return self.ledger.record(Succeeded(), text, note=plan.reason)

    def _tell_of_loss(self, left: Event | None) -> Event:
        """For the house's own history, where nobody succeeds as Head."""
        if left and left.subject_id == self.house.pk:
            return left
        what = "its Head" if self.was_head else "an heir" if self.departed.is_heir else "a member"
        text = f"{self.house} has lost {what}, {self.departed}."
        note = "" if left else self.plan.reason
        event = self.ledger.record(Succeeded(), text, note=note, follows=left)
        return left or event

    def _warn_of_fortunes(self, first: Event) -> None:
        house, book = self.house, self.ledger.book
        if house.is_active and not steward(house, members(house, book), book):
            text = f"Nobody can roll House Fortunes for {house} until it has a Steward."
            self.ledger.record(HouseholdChanged(), text, follows=first)

    def _end_or_retire(self, person: Person) -> Event | None:
        """Someone who has no sheet to say so."""
        if self._is_death:
            return deaths.die(person, note=self.plan.reason, by=self.by)
        if self.people.kin.family(person.pk) != {person.pk}:
            line_changes.leave_out(self.house, person, "retired", self.by)
        return None

    def _vacate(self) -> None:
        """A dead Head with no sheet stays listed until succeeded: the line is counted from them."""
        relative = self.departed.relative
        position = relative and self.house.positions.filter(person=relative.id).first()
        is_awaited = self._is_death and not self.head and self.people.line.customary
        if position and not (position.post == Post.LORD and not position.character and is_awaited):
            positions.remove(self.ledger, position)

    def _settle_investment(self, first: Event) -> None:
        """A dead heir is a holding destroyed. Otherwise the points go to the next, or are freed."""
        former, row, fate = self.head or self.departed, self.vacated, self.plan.investment
        if not fate and former is self.departed and self._is_death:
            fate = Investment.LOST
        if row and not fate:
            has_next = self.heir or Household(self.house, self.by, self.ledger.book).line.customary
            fate = Investment.KEPT if has_next else Investment.FREED
        said = []
        if row and fate == Investment.KEPT:
            positions.name_holding(self.ledger, row.pk, "")
            said.append(f"The Influence invested in {former} stays invested.")
        elif row and fate:
            points = row.invested["influence"]
            said.append(f"The {points} Influence invested in {former} {FATES[fate]}.")
            self._end(row, fate)
        elif self.plan.investment:
            said.append(f"No Influence is invested in {former}.")
        if self.heir:
            said += self._name_heir(self.heir, row if fate == Investment.KEPT else None)
        if said:
            self.ledger.record(Succeeded(), " ".join(said), follows=first)

    def _name_heir(self, heir: HouseholdMember, place: HouseHolding | None) -> list[str]:
        own, said = self.people.holding_of(heir), [f"{heir} is next in line."]
        own = None if place and heir.follows_the_line else own  # The line will fill it again.
        if place and own:
            points = own.invested["influence"]
            said.append(f"The {points} Influence invested in {heir} {FATES[Investment.FREED]}.")
            self._end(own, Investment.FREED)
        key = kept.pk if (kept := place or own) else None
        self._enter(heir, Post.HEIR, holding_id=key)
        positions.name_holding(self.ledger, key, str(heir))
        line_changes.put_first(self.ledger, heir.key)
        return said

    def _seat(self, head: HouseholdMember, left: Event | None) -> Event:
        """Returns the event that the rest follow."""
        own, highest = head.own_status or 1, self.people.estate.highest_status
        predecessor = self.departed.own_status or highest
        is_public = head.character.is_open if head.character else self.house.is_open
        if is_public and self.departed.is_closed and own < highest and not self.plan.status:
            raise BadChoice(
                "Type the new Head's Status. Players will see that number, "
                f"and they cannot see the Status of {self.departed}.",
                "status",
            )
        status = self.plan.status or successor_status(own, predecessor, highest)
        if status > max(own, highest):
            raise BadChoice(f"{self.house}'s Influence allows Status {highest} at most.", "status")
        if head.character and not self.people.is_own(head):
            membership.move(head.character, self.house, "", by=self.by)
        # A name that a character's benefit had already put out of the seat.
        for other in self.people.at(Post.LORD):
            if other not in (head, self.departed):
                self._enter(other, Post.OTHER)
        # A former Head who is back in play has just fallen into the empty seat.
        posts.unseat_all_but(head.key, self.house.pk, self.by)
        kept = None if head.character else status
        self._enter(head, Post.LORD, title="", holding_id=None, status=kept)
        is_told = is_public or not self.house.is_open
        text = f"{head} succeeds {self.departed} as Head of {self.house}"
        text += f", with Status {status}." if is_told else "."
        note = "" if left else self.plan.reason
        seated = self.ledger.record(Succeeded(), text, note=note, follows=left)
        first = left or seated
        if head.character:
            inheritance.raise_to(head.character, "head", follows=first, by=self.by)
            inheritance.set_status(head.character, status, follows=first, by=self.by)
        line_changes.start_afresh(self.ledger)
        return first

    def _settle_heirs(self, first: Event) -> None:
        """All of them under a new Head. Otherwise only the one who has moved up."""
        after = Household(self.house, self.by, self.ledger.book)
        is_secret = after.head and after.head.is_closed
        for each in after.heirs:
            is_due = self.head or (self.heir and self.heir.key == each.key)
            if each.character and each in after.characters and is_due:
                is_named = each.position and each.position.status
                if is_secret and each.character.is_open and not is_named:
                    continue  # It would tell the Head's Status. The Household page flags it.
                due = after.due_to(each)
                inheritance.set_status(each.character, due, follows=first, by=self.by)

    def _end(self, row: HouseHolding, fate: Investment) -> None:
        if fate == Investment.LOST:
            holdings.destroy(self.ledger, row)
        else:
            holdings.release(self.ledger, row)

    def _enter(self, member: HouseholdMember, post: Post, **fields: object) -> None:
        person = named_people.person_for(member, self.house, self.by)
        positions.enter(self.ledger, person, post=post, **fields)

    def _successor(self, key: UUID | None) -> HouseholdMember | None:
        if not key:
            return None
        member = self.people.find(key)
        if member is self.departed or not member.is_present:
            raise Refusal(f"{member} cannot succeed {self.departed}. Choose someone else.")
        self._check_known(member)
        return member

    def _check_known(self, member: HouseholdMember) -> None:
        if member.is_hidden and self.house.is_open:
            raise Refusal(f"All the players see a succession. Reveal {member} first.")

    def _character(self, key: UUID) -> Character:
        member = self._successor(key)
        if not (member and member.character):
            raise Refusal(f"{member} has no character sheet. Choose someone who has.")
        return member.character

    @property
    def _is_death(self) -> bool:
        return self.departed.is_dead if self.departed.has_left else self.plan.state == State.DEAD
