"""Quick knight, and Finish for me."""

from campaigns.actions import one_action
from campaigns.models import Seat
from campaigns.services import drafts
from dice.core.source import Dice, fair
from knights.models import Knight
from knights.services.creation import builder
from rules.pendragon.creation import checks
from rules.pendragon.creation.draft import Draft
from rules.pendragon.generator import finishing, new
from rules.pendragon.generator.finishing import Finished
from rules.store import pendragon


@one_action()
def create_quickly(
    name: str,
    player: Seat | None,
    wishes: new.Wishes,
    *,
    is_hidden: bool = False,
    by: Seat,
    dice: Dice = fair,
) -> tuple[Knight, Finished]:
    knight = builder.begin(name, player, is_hidden=is_hidden, by=by)
    return knight, _finish(knight, new.blank(pendragon(by.campaign), name, wishes), "", by, dice)


@one_action()
def finish(
    knight: Knight, step: str = "", ideal: str | None = None, *, by: Seat, dice: Dice = fair
) -> Finished:
    """With no step, the whole draft. An `ideal` takes the place of the one that is pinned."""
    draft = builder.open_draft(knight, by)
    return _finish(knight, draft if ideal is None else draft.aiming(ideal), step, by, dice)


def _finish(knight: Knight, draft: Draft, step: str, by: Seat, dice: Dice) -> Finished:
    standing = builder.problems(knight, draft)
    waived = [each.key for each in checks.problems(draft) if each not in standing]
    done = finishing.finish(draft, dice, knight.pk.int, step, waived=waived)
    builder.keep(knight, done.draft)
    for table, made in done.rolls.items():
        builder.log_roll(knight, done.draft.notes.said[table], made, dice, by)
    filled = f"the {step.title()} step" if step else "the draft"
    drafts.save_draft(knight, f"Finish for me filled in {filled}.", by)
    return done
