"""This app's rows in the ledger."""

from operator import attrgetter
from uuid import UUID

from campaigns.ledger import track
from campaigns.ledger.values import Column, Entries, Members, Number, columns
from campaigns.models import ChangeType, Visibility
from scenes.models import (
    Blow,
    Combatant,
    Hold,
    LastingDisposition,
    Participant,
    Reading,
    Scene,
    Side,
)

ORDER = ("initiative", "precedence", "has_turn", "played_round", "attacks_left", "has_attacked")


def _a_hidden_fighter(side: Side) -> UUID | None:
    """A side counts as theirs, so that players' pages hear of it only from the log's lines."""
    in_sifrp, in_pendragon = (
        members.filter(scene=side.scene_id)
        .exclude(character__visibility=Visibility.OPEN)
        .values_list("character", flat=True)
        for members in (Participant.objects, Combatant.objects)
    )
    return in_sifrp.first() or in_pendragon.first()


track(
    "scene",
    Scene,
    columns("campaign_id", "kind", "name", "is_open", "is_sporting", "began_as_id")
    | {
        "round": Column("round", type=ChangeType.TURN),
        "turn": Column("turns", type=ChangeType.TURN),
    },
)
track(
    "side",
    Side,
    columns("scene_id", "place", "name", "colour", "is_shown"),
    subject=_a_hidden_fighter,
)
track(
    "participant",
    Participant,
    {
        **{name: Column(name, type=ChangeType.TURN) for name in ORDER},
        "actions_used": Number("actions_used"),
        "granted": Entries("granted"),
        "dispositions": Entries("dispositions"),
        "expiring": Members("expiring"),
        "move": Members("moves_made", type=ChangeType.USE),
        **columns("scene_id", "character_id", "disposition", "objective", "technique"),
        **columns("side_id", "target_id"),
        **columns("is_out", "is_defeated", "victor_id", "outcome"),
    },
    subject=attrgetter("character_id"),
    public=(
        *("row", "initiative", "precedence", "has_turn"),
        *("is_out", "is_defeated", "victor", "outcome"),
    ),
    private=("dispositions",),
)
track(
    "disposition",
    LastingDisposition,
    columns("holder_id", "toward_id", "disposition", "falls_to", "day"),
    is_private=True,
)
track("hold", Hold, columns("holder_id", "target_id", "kind", "attack"))
track(
    "reading", Reading, columns("reader_id", "target_id"), subject=attrgetter("reader.character_id")
)
track(
    "blow",
    Blow,
    columns("roll_id", "source_id", "target_id", "foe_id", "kind", "amount", "inflicted")
    | columns("horse")
    | columns("technique", "attack", "is_vicious", "mishap", "make", "self_damage", "is_answered"),
)
track(
    "melee-combatant",
    Combatant,
    {
        "played_round": Column("played_round", type=ChangeType.TURN),
        "fought": Members("fought"),
        "skill_used": Members("skills_used"),
        "critical": Members("criticals"),
        **columns("scene_id", "character_id", "side_id", "place", "foe_id"),
        **columns("stays_back", "target_id", "weapon", "tactic", "shares", "rerolls"),
        **columns("ready_for", "faces", "is_mounted", "is_down", "has_closed", "dropped"),
        **columns("reloading", "situations", "modifier", "fate", "victor_id", "was_shot"),
    },
    subject=attrgetter("character_id"),
    public=(
        *("row", "foe", "stays_back", "target", "played_round", "fate", "weapon", "tactic"),
        *("is_mounted", "is_down", "has_closed", "dropped", "reloading", "situations"),
    ),
)
