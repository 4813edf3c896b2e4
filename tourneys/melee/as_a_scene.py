"""A melee that is fought as an ordinary fight. Its result is read when the scene ends."""

from collections.abc import Iterator, Mapping
from uuid import UUID

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.words import listed
from characters.models import Character
from dice.core.source import Dice, fair
from rules.sifrp.tourneys import melee
from scenes.models import Participant, Scene, Side
from scenes.services.setup import opening, scene_setup
from tourneys import contests
from tourneys.melee import field
from tourneys.models import Contest, Contestant, MeleeScene
from tourneys.rewards import ransoms, stakes

MOST_TEAMS = len(Side.Colour)


@one_action()
def start(contest: Contest, seen: int, teams: int, *, by: Seat, dice: Dice = fair) -> Scene | None:
    """With one team, it is all against all. There is no scene if fewer than two can go on."""
    contest, left = field.ready(contest, seen, by)
    if not left:
        return None
    if why := why_not(len(left)):
        raise Refusal(why)
    if teams > len(left):
        raise Refusal(f"{len(left)} fighters cannot make {teams} teams.")
    fighters = list(Character.objects.filter(pk__in=[each.subject.pk for each in left]))
    party = [each for each in fighters if each.player_id]
    others = [each for each in fighters if not each.player_id]
    side_of: dict[Character, Side] = {}
    for colour, team in zip(Side.Colour, melee.teams(party, others, teams, dice), strict=False):
        name = f"{colour.label} team" if teams > 1 else "All against all"
        side_of |= dict.fromkeys(team, Side(colour=colour.value, name=name, is_shown=True))
    how = f"in {teams} teams" if teams > 1 else "all against all"
    contests.tell(contest.tourney, f"{contest}: {len(left)} fight, {how}.", by)
    scene = scene_setup.begin(
        Scene.Kind.FIGHT, contest.name, fighters, side_of, is_sporting=True, by=by
    )
    ledger.save(MeleeScene(contest=contest, scene=scene), by=by)
    for each in left:
        stakes.note(each, by)
    return scene


def why_not(fighters: int) -> str:
    if fighters <= (most := opening.MOST_PARTICIPANTS):
        return ""
    return f"A scene holds {most}, and {fighters} are in. Thin the field with a quick round first."


def time_passes(span: str, by: Seat) -> None:
    """Any span of time ends the scene."""
    fought = MeleeScene.objects.filter(is_open=True, scene__campaign=by.campaign_id)
    for each in fought.select_related("contest__tourney", "scene"):
        ledger.put(each, "is_open", False, by=by)
        _read_result(contests.take_step(each.contest, each.contest.version, by), each.scene, by)


def _read_result(contest: Contest, scene: Scene, by: Seat) -> None:
    """Someone who joined the scene without being entered neither wins nor loses anything."""
    entered = {each.subject.pk: each for each in contest.still_in()}
    fighters = scene.participants.filter(character__in=entered).select_related("victor")
    out = [each for each in fighters if each.is_out]
    if len(out) == len(entered):
        text = f"{contest}: nobody is left standing, so nothing is decided."
        contests.tell(contest.tourney, text, by)
        return
    is_in_teams = scene.sides.count() > 1
    victors = {entered[e.character_id]: _victor(e, entered, is_in_teams) for e in out}
    for each in out:
        ledger.relies_on(each, "is_out", by=by)
    for loser, victor in victors.items():
        contests.put_out(loser, by, victor)
    if len(left := contest.still_in()) > 1:
        contests.tell(contest.tourney, f"{contest}: {listed(left)} are still in.", by)
    for loser, victor in victors.items():
        if victor:
            ransoms.claim(contest, victor.entrant, loser.entrant, by=by)
    field.go_on(contest, by)


def _victor(
    loser: Participant, entered: Mapping[UUID, Contestant], is_in_teams: bool
) -> Contestant | None:
    """A companion wins for its owner."""
    for each in filter(None, _foes(loser, is_in_teams)):
        for key in (each.character_id, each.character.companion_of_id):
            if key and key in entered and key != loser.character_id:
                return entered[key]
    return None


def _foes(loser: Participant, is_in_teams: bool) -> Iterator[Participant | None]:
    """Whoever defeated them, then those who hit them, the latest first, then their target."""
    yield loser.victor
    hitters = (each.source for each in loser.blows.select_related("source__character").reverse())
    for each in (*hitters, loser.target):
        if each and not (is_in_teams and each.is_allied_with(loser)):
            yield each
