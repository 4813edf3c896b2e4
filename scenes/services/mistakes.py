"""A scene's part in undoing harm, in striking out a roll, and in archiving a character."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.models import Event, Seat, Subject
from campaigns.problems import Refusal
from scenes.models import Blow, Participant
from scenes.services.common import announce, on_stage, unmark


@contextmanager
def noting_the_cost(roll: Event, roller: Participant) -> Iterator[None]:
    before = on_stage().get(pk=roller.pk)
    yield
    after = on_stage().get(pk=roller.pk)
    after.spent[str(roll.pk)] = {
        "actions": after.actions_used - before.actions_used,
        "dice": before.attacks_left - after.attacks_left,
        "is_the_attack": after.has_attacked and not before.has_attacked,
        "boons": {key: n for key, n in before.boons.items() if key not in after.boons},
        "moves": after.moves_made[len(before.moves_made) :],
        "began": sorted({*after.character.states} - {*before.character.states}),
    }
    after.save(update_fields=["spent"])


def undoing(event: Event, by: Seat) -> None:
    """Undone harm is offered again. A struck roll deals no blow, and takes no action."""
    blows = Blow.objects.filter(target__scene__is_open=True, is_answered=True)
    if event.is_roll:
        if blow := blows.filter(roll=event).first():
            _offer_again(blow, by)
        Blow.objects.filter(roll=event).delete()
        _give_back(event)
    elif event.kind == "harm" and event.follows and event.subject_id:
        for blow in blows.filter(roll=event.follows, target__character__pk=event.subject_id):
            _offer_again(blow, by)


def archiving(subject: Subject) -> None:
    on_stage = Participant.objects.filter(character__pk=subject.pk, scene__is_open=True)
    if on_stage.filter(is_out=False).exists():
        raise Refusal(f"{subject} is in the open scene. End it, or take them out of it, first.")


def _offer_again(blow: Blow, by: Seat) -> None:
    target = on_stage().get(pk=blow.target_id)
    if blow.details.pop("defeats", False):
        if target.victor:
            target.is_out, target.victor, target.outcome = False, None, ""
            target.save()
            announce(f"{target} is not defeated after all.", by)
    elif target.victor and "began" in blow.details:
        raise Refusal(f"Undo the blow with which {target.victor} defeated {target} first.")
    began = blow.details.pop("began", ())
    unmark(target, lambda key: key in began)
    blow.is_answered = False
    blow.save()


def _give_back(roll: Event) -> None:
    if not (roller := on_stage().filter(spent__has_key=str(roll.pk)).first()):
        return
    cost = roller.spent.pop(str(roll.pk))
    roller.actions_used = max(roller.actions_used - cost["actions"], 0)
    roller.attacks_left = max(roller.attacks_left + cost["dice"], 0)
    roller.has_attacked &= not cost["is_the_attack"]
    roller.boons |= cost["boons"]
    roller.moves_made = [each for each in roller.moves_made if each not in cost["moves"]]
    roller.save()
    unmark(roller, lambda key: key in cost["began"])
