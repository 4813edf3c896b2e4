"""A line for each fight or intrigue."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from uuid import UUID

from campaigns.models import Change, Event, ScenePart
from campaigns.words import counted, some
from journal.sessions.draft.played import MOST_READ, Line, Played
from scenes.events import SCENES
from scenes.models import Combatant, Member, Participant
from scenes.services.sides import has_one_side

MOST_OUTCOMES = 3


def scenes(played: Played) -> Iterator[Line]:
    """Also a scene that began in an earlier session, with the defeats of this one."""
    parts = (ScenePart.START, ScenePart.RESULT, ScenePart.END)
    marks = list(played.public.filter(scene_part__in=parts)[:MOST_READ])
    ends = {each.scene_id: each for each in marks if each.scene_part == ScenePart.END}
    starts = Event.objects.in_force().filter(
        pk__in={each.scene_id for each in marks}, topic=SCENES.key
    )
    rows = played.rows_added("scene", starts)
    taking_part: dict[str, list[Member]] = defaultdict(list)
    model = Participant if played.campaign.game == "sifrp" else Combatant
    members = model.objects.filter(scene__in=[each["id"] for each in rows.values()])
    for each in members.select_related("scene", "character", "victor__character"):
        taking_part[str(each.scene_id)].append(each)
    fallen = _fallen(played)
    for start in reversed(starts):
        # Scenes in a log from before the ledger have only their events.
        among = taking_part[rows[start.action]["id"]] if start.action in rows else []
        losers = [each for each in among if each.is_defeated and each.pk in fallen]
        said = [*_defeats(losers), *_outcomes(losers)] or _present(among)
        if not (end := ends.get(start.pk)):
            said.append("It is not over yet.")
        elif len(losers) != 1 and not _has_a_hidden_winner(among):
            said.append(end.text)
        yield Line(" ".join(said), start.scene_name, weight=bool(losers))


def _has_a_hidden_winner(among: Sequence[Member]) -> bool:
    """When everyone fights on one side, the last line names the one who is left."""
    left = [each for each in among if not each.is_out]
    return len(left) == 1 and not left[0].character.is_known and has_one_side(left[0].scene)


def _fallen(played: Played) -> set[UUID]:
    changes = Change.objects.in_force().filter(
        campaign=played.campaign, number__gte=played.session.first
    )
    defeats = changes.filter(
        row_kind__in=("participant", "melee-combatant"), key__in=("is_defeated", "fate")
    )
    return {UUID(each) for each in defeats.values_list("row_id", flat=True)}


def _defeats(losers: Sequence[Member]) -> Iterator[str]:
    beaten_by: dict[Member | None, list[Member]] = defaultdict(list)
    for each in losers:
        is_named = each.victor and each.victor.character.is_known
        beaten_by[each.victor if is_named else None].append(each)
    for victor, beaten in beaten_by.items():
        if victor:
            yield f"{victor} defeats {_named(beaten)}."
        else:
            yield f"Defeated: {_named(beaten)}."


def _outcomes(losers: Sequence[Member]) -> list[str]:
    """The party's first. An intrigue's outcome only quotes the rules."""
    with_outcomes = (each for each in losers if isinstance(each, Participant))
    told = [e for e in with_outcomes if e.outcome and e.scene.is_fight and e.character.is_known]
    told.sort(key=lambda each: each.character.player_id is None)
    return [each.outcome for each in told[:MOST_OUTCOMES]]


def _present(among: Sequence[Member]) -> list[str]:
    return [f"With {_named(among)}."] if among else []


def _named(people: Sequence[Member]) -> str:
    """Players hear a hidden fighter's name in the scene, but the recap does not keep it."""
    known = [each for each in people if each.character.is_known]
    if hidden := len(people) - len(known):
        others = "an opponent" if hidden == 1 else counted(hidden, "opponent")
        return some([*known, others])
    return some(known)
