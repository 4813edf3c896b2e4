"""Being raised in another's care."""

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from families.events import TreeEdited, WardshipEnded, WardTaken
from families.models import Person, Wardship
from families.services.common import hold, possible_years, tell, tell_the_narrator
from families.services.people import create


def place(wardship: Wardship, by: Seat) -> Wardship:
    """Saves a new wardship, and either of the two who is new, with no event."""
    ward, guardian = wardship.ward, wardship.guardian
    if ward == guardian:
        raise Refusal("Nobody can be their own ward.")
    if dead := [each for each in (ward, guardian) if each.is_dead]:
        raise Refusal(f"{dead[0]} is dead.")
    with possible_years(by, ward, guardian) as kin:
        if (present := kin.guardian(ward.pk)) and not present.is_dead:
            raise Refusal(f"{ward} is already the ward of {present}. End that first.")
        if (theirs := kin.guardian(guardian.pk)) and theirs.id == ward.pk:
            raise Refusal(f"{guardian} is the ward of {ward}.")
        create(ward, by)
        create(guardian, by)
        for former in Wardship.objects.filter(ward=ward):
            if former.guardian_id not in kin:
                what = f"{ward} is no longer the ward of {former.guardian}."
                tell_the_narrator(what, ward, former.guardian, by=by)
            ledger.delete(former, by=by)
        ledger.save(wardship, by=by)
    return wardship


@one_action()
def take_ward(ward: Person, guardian: Person, *, by: Seat) -> Event:
    """From this year on. Either may be new."""
    hold(by, ward, guardian)
    place(Wardship(ward=ward, guardian=guardian, since=by.campaign.year), by)
    text = f"{ward} becomes the ward of {guardian}."
    return tell(WardTaken, text, ward, guardian, by=by)


@one_action()
def add_ward(ward: Person, guardian: Person, since: int | None = None, *, by: Seat) -> Event:
    """Fills in the past."""
    hold(by, ward, guardian)
    place(Wardship(ward=ward, guardian=guardian, since=since), by)
    text = f"{ward} is recorded as the ward of {guardian}."
    return tell(TreeEdited, text, ward, guardian, by=by)


@one_action()
def end(ward: Person, *, note: str = "", by: Seat) -> Event:
    hold(by, ward)
    wardship = Wardship.objects.filter(ward=ward).select_related("guardian").first()
    if not wardship or (wardship.guardian.is_hidden and not by.is_narrator):
        raise Refusal(f"{ward} is nobody’s ward.")
    ledger.delete(wardship, by=by)
    text = f"{ward} is no longer the ward of {wardship.guardian}."
    return tell(WardshipEnded, text, ward, wardship.guardian, note=note, by=by)
