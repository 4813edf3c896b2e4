"""A melee that is fought as an ordinary fight. Its result is read when the scene ends."""

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.words import listed
from characters.models import Character
from dice.core.source import Dice, fair
from rules.sifrp.tourneys import melee
from scenes.models import Scene, Side
from scenes.services import scene_setup
from tourneys import contests
from tourneys.melee import field
from tourneys.models import Contest, MeleeScene
from tourneys.rewards import ransoms

MOST_TEAMS = len(Side.Colour)


@one_action()
def start(contest: Contest, seen: int, teams: int, *, by: Seat, dice: Dice = fair) -> Scene:
    """With one team, it is all against all."""
    contest, left = field.ready(contest, seen, by)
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
    return scene


def why_not(fighters: int) -> str:
    if fighters <= (most := scene_setup.MOST_PARTICIPANTS):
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
    entered = {each.subject.pk: each for each in field.still_in(contest)}
    fighters = scene.participants.filter(character__in=entered).select_related("victor")
    out = [each for each in fighters if each.is_out]
    if len(out) == len(entered):
        text = f"{contest}: nobody is left standing, so nothing is decided."
        contests.tell(contest.tourney, text, by)
        return
    for each in out:
        ledger.relies_on(each, "is_out", by=by)
        contests.put_out(entered[each.character_id], by)
    if len(left := field.still_in(contest)) > 1:
        contests.tell(contest.tourney, f"{contest}: {listed(left)} are still in.", by)
    for each in out:
        if each.victor and (victor := entered.get(each.victor.character_id)):
            ransoms.claim(contest, victor.entrant, entered[each.character_id].entrant, by=by)
    field.after_fighting(contest, by)
