"""What the Narrator and the riders do in a joust."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from uuid import UUID

from campaigns import ledger
from campaigns.actions import one_action, separate_action
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from campaigns.words import listed
from characters.models import SHEET_ROWS, Character
from dice.core.source import Dice, fair
from dice.core.typed import for_the_rest
from rules.sifrp.catalog.scenes import Defeat
from rules.sifrp.combat import criticals, damage_responses
from rules.sifrp.tourneys.joust.passes import Aim, Step
from rules.sifrp.tourneys.joust.riders import Choice, Roll
from rules.store import rulebook
from scenes.models import Side
from scenes.services.setup import scene_setup
from tourneys import contests
from tourneys.bracket import services as bracket
from tourneys.bracket.services import MOVED_ON
from tourneys.joust import fates, standing, steps
from tourneys.joust.open_bout import OpenBout, Riders
from tourneys.models import Bout, Contest, Joust


@one_action()
def draw(contest: Contest, *, by: Seat, dice: Dice = fair, **settings: bool) -> list[Bout]:
    """`settings` are columns of `Joust`."""
    contest, everyone = contests.begin(contest, by)
    ledger.save(Joust(contest=contest, **settings), by=by)
    return bracket.draw(contest, everyone, dice, by)


@one_action()
def change_settings(contest: Contest, *, by: Seat, **settings: bool) -> None:
    joust = contests.locked(contest, by).joust
    if any(getattr(joust, name) != value for name, value in settings.items()):
        contests.update(joust, by, **settings)
        text = f"{contest}: the Narrator changes its settings."
        contests.tell(contest.tourney, text, by, ScenePart.TURN)


@one_action()
def choose_stance(
    bout: Bout,
    side: int,
    choice: Choice,
    *,
    aim: Aim = Aim.SHIELD,
    by_hand: bool = False,
    seen: str | None = None,
    by: Seat,
    dice: Dice = fair,
) -> None:
    """It can be changed until the foe has chosen too."""
    opened = _open(bout, seen, by)
    if opened.now.is_revealed:
        raise Refusal(MOVED_ON)
    if why := opened.riders.why_not(side):
        raise Refusal(why)
    steps.take_stance(opened, side, choice, aim, by_hand=by_hand)
    steps.carry_on(opened, dice)
    opened.close(f"{opened.characters[side]} is ready for pass {len(opened.passes)}.")


@one_action()
def roll(
    bout: Bout,
    side: int,
    step: Step,
    options: Mapping[str, int],
    *,
    seen: str | None = None,
    by: Seat,
    dice: Dice = fair,
) -> None:
    """A test that waits for its roller."""
    opened = _open_at(bout, step, side, seen, by)
    steps.roll(opened, side, steps.ROLLS[step], dice, options)
    _carry_on(opened, side, dice)


@one_action()
def change_roll(
    bout: Bout,
    side: int,
    kind: Roll,
    key: str,
    *,
    seen: str | None = None,
    by: Seat,
    dice: Dice = fair,
) -> None:
    """With no `key`, the lance's roll is kept."""
    opened = _open_at(bout, Step.CHANGE if kind == Roll.LANCE else Step.HARM, side, seen, by)
    if key or kind != Roll.LANCE:
        steps.change(opened, side, kind, key, dice)
    else:
        opened.now = opened.now.but(side, may_change=False)
    _carry_on(opened, side, dice)


@one_action()
def take_harm(
    bout: Bout,
    side: int,
    *,
    injuries: int = 0,
    wound: bool = False,
    damage: int | None = None,
    seen: str | None = None,
    by: Seat,
    dice: Dice = fair,
) -> None:
    """`damage` is what the page showed."""
    opened = _open_at(bout, Step.HARM, side, seen, by)
    meeting = opened.meeting(side)
    if damage not in (None, meeting.run.damage):
        raise Refusal(MOVED_ON)
    own = meeting.rider.own
    steps.suffer(
        opened, side, damage_responses.answer(own, meeting.hit, softened=injuries, wound=wound)
    )
    _carry_on(opened, side, dice)


@one_action()
def give_up(bout: Bout, side: int, *, seen: str | None = None, by: Seat) -> None:
    opened = _open(bout, seen, by)
    if opened.now.is_revealed and opened.now.due:
        raise Refusal("A rider can yield only between passes.")
    opened.win(1 - side, f"{opened.characters[side]} yields to {opened.characters[1 - side]}.")
    opened.close()


@one_action()
def name_winner(bout: Bout, side: int, *, seen: str | None = None, by: Seat) -> None:
    opened = _open(bout, seen, by)
    winner, loser = opened.characters[side], opened.characters[1 - side]
    opened.win(side, f"{winner} is named the winner over {loser}.")
    opened.close()


@one_action()
def ride(
    bout: Bout, *, to_the_end: bool, seen: str | None = None, by: Seat, dice: Dice = fair
) -> None:
    """A pass, or all of a bout, between two of the Narrator's knights."""
    opened = _open(bout, seen, by)
    if opened.bout.has_a_player:
        raise Refusal("A player’s rider chooses a stance for each pass.")
    if not (opened.now.due or (to_the_end and standing.is_on_foot(opened.now))):
        raise Refusal("There are no more passes. Name the winner.")
    if to_the_end:
        steps.ride_to_the_end(opened, dice)
    else:
        steps.carry_on(opened, dice, waits=False)
    opened.close(f"{listed(opened.characters)} finish pass {len(opened.passes)}.")


@one_action()
def ride_together(
    contest: Contest, seen: Collection[UUID] | None = None, *, by: Seat, dice: Dice = fair
) -> None:
    """The next round's bouts between the Narrator's knights. Each can be undone alone."""
    contest = contests.locked(contest, by)
    bouts = standing.next_together(standing.under_way(contest))
    if not (bouts := [each for each in bouts if seen is None or each.pk in seen]):
        raise Refusal("Those bouts have been ridden already.")
    keys = [each.entrant.subject_id for bout in bouts for each in bout.contestants]
    characters = Character.objects.prefetch_related(*SHEET_ROWS).in_bulk(keys)
    book = rulebook(by.campaign)
    for bout in bouts:
        riders = Riders([characters[each.entrant.subject_id] for each in bout.contestants], book)
        with separate_action():
            opened = OpenBout(bout, contest.joust, riders, by)
            steps.ride_to_the_end(opened, dice)
            opened.close(is_brief=True)


@one_action()
def fight_on_foot(bout: Bout, *, seen: str | None = None, by: Seat) -> None:
    """As a scene. The Narrator then names the winner."""
    opened = _open(bout, seen, by)
    if not standing.is_on_foot(opened.now):
        raise Refusal(MOVED_ON)
    colours = (Side.Colour.BLUE, Side.Colour.RED)
    sides = {
        each: Side(colour=colour, is_shown=True)
        for each, colour in zip(opened.characters, colours, strict=True)
    }
    ledger.relies_on(opened.bout.passes.latest("number"), "so_far", by=by)
    name = f"{opened.bout.round_name}, on foot"
    scene_setup.begin("fight", name, list(sides), sides, is_sporting=True, by=by)


@one_action()
def choose_fate(bout: Bout, fate: Defeat, *, by: Seat, dice: Dice = fair) -> None:
    """Of a foe with no Health left, who is otherwise only knocked out."""
    tourney = contests.locked_tourney(bout.contest.tourney, by)
    bout = Bout.objects.with_names().get(pk=bout.pk)
    row = bout.passes.last()
    if not (row and (loser := standing.at_mercy(bout, row.read()))):
        raise Refusal("Nobody is defeated in this bout, or the winner has already chosen.")
    text = f"{loser} {criticals.described(fate, dice)}."
    row.write(replace(row.read(), fate=text))
    ledger.save(row, by=by)
    ledger.relies_on(bout, "winner", by=by)
    contests.tell(tourney, f"By {bout.victor}’s choice, {text}", by)
    fates.befall(loser.entrant, fate, by)


def _open(bout: Bout, seen: str | None, by: Seat) -> OpenBout:
    contest = contests.locked(bout.contest, by)
    if not (found := contest.bouts.ready().with_names().filter(pk=bout.pk).first()):
        raise Refusal("That bout is over, or one of its riders is not known yet.")
    opened = OpenBout(found, contest.joust, standing.riders_of(found, rulebook(by.campaign)), by)
    if seen not in (None, bracket.version(found, len(opened.passes))):
        raise Refusal(MOVED_ON)
    return opened


def _open_at(bout: Bout, step: Step, side: int, seen: str | None, by: Seat) -> OpenBout:
    opened = _open(bout, seen, by)
    if not ((due := opened.now.due) and due[0] == step and side in due[1]):
        raise Refusal(MOVED_ON)
    return opened


def _carry_on(opened: OpenBout, side: int, dice: Dice) -> None:
    steps.carry_on(opened, for_the_rest(dice))
    opened.close(f"{opened.characters[side]} rides on.")
