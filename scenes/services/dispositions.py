"""An NPC's disposition toward each player's character, in an intrigue and between scenes.

A participant holds the one in use, so a roll reads nothing more. What play changes there is
changed in the lasting one by the same action, however the intrigue then ends.
"""

from collections.abc import Collection, Iterable
from uuid import UUID

from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Audience, Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from characters.models import Character
from rules.sifrp.catalog.people import Technique
from rules.sifrp.combat import dispositions as rules
from rules.sifrp.combat.dispositions import Feeling
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook
from scenes.events import DispositionChanged
from scenes.models import LastingDisposition, Participant, Scene
from scenes.services import sides
from scenes.services.allies import Allies
from scenes.services.common import confide, in_open_scenes, locked, update

Pair = tuple[UUID, UUID]  # Who feels it, and toward whom.


def today(rows: Iterable[LastingDisposition], seat: Seat) -> dict[Pair, Feeling]:
    book, day = rulebook(seat.campaign), seat.campaign.day
    return {(each.holder_id, each.toward_id): each.on(day, book) for each in rows}


def described(feeling: Feeling, book: Rulebook) -> str:
    name = book.dispositions[feeling.disposition].name
    if not feeling.falls_to:
        return name
    return f"{name}, dropping 1 step a day to {book.dispositions[feeling.falls_to]}"


def start(scene: Scene, by: Seat, *, earlier: Collection[UUID] = ()) -> None:
    """For each pair that has none yet. Two who were both here `earlier` keep the one in use."""
    if scene.is_fight:
        return
    book, everyone = rulebook(by.campaign), sides.everyone(scene)
    party = [(each, each.character.sheet(book)) for each in everyone if each.character.player_id]
    holders = [each.character_id for each in everyone]
    lasting = today(LastingDisposition.objects.filter(holder__in=holders), by)
    allies = Allies(everyone, by)

    def usual(npc: Participant, toward: Participant) -> str:
        felt = lasting.get((npc.character_id, toward.character_id), Feeling()).disposition
        return rules.toward_an_ally(book, felt) if allies.between(npc, toward) else felt

    for npc in (each for each in everyone if party and not each.character.player_id):
        own = npc.character.sheet(book)
        starting = {
            str(each.character_id): npc.disposition
            if npc.character_id in earlier and each.character_id in earlier
            else rules.at_the_start(usual(npc, each), own, sheet)
            for each, sheet in party
        }
        update(npc, by, dispositions=starting | npc.dispositions)
    for each in everyone:
        if each.character_id not in earlier and allies.with_every_foe(each):
            update(each, by, disposition=rules.toward_an_ally(book, each.disposition))
    ledger.relies_on_all(((each.marriage, "first") for each in allies.present), by=by)


def shift(holder: Participant, toward: Participant, steps: int, by: Seat) -> None:
    """Friendlier by so many steps. It logs nothing, since a player's action can cause it."""
    book = rulebook(by.campaign)
    moved = rules.warmer(book, holder.disposition_toward(toward), steps)
    ledger.put(holder, holder.disposition_key(toward), moved, by=by)
    if holder.remembers(toward):
        row = _row(holder.character_id, toward.character_id)
        _save(row, row.on(by.campaign.day, book).warmer(book, steps), by)


def follow_defeat(loser: Participant, winner: Participant, technique: Technique, by: Seat) -> None:
    """Only the Narrator takes Influence for an NPC, so the line can be secret."""
    if not loser.remembers(winner):
        return
    book, row = rulebook(by.campaign), _row(loser.character_id, winner.character_id)
    sheet, before = winner.character.sheet(book), row.on(by.campaign.day, book)
    in_use = Feeling(loser.disposition_toward(winner)).after_defeat(technique, sheet)
    ledger.put(loser, loser.disposition_key(winner), in_use.disposition, by=by)
    if (after := before.after_defeat(technique, sheet)) != before:
        _save(row, after, by)
        _log(loser.character, winner.character, described(after, book), by)


@one_action()
def set_lasting(npc: Character, toward: Character, disposition: str, *, by: Seat) -> None:
    """An intrigue that both are in follows."""
    lock(by, npc, toward)
    if npc.player_id or npc.beast or not toward.is_in_party:
        raise Refusal("Dispositions are kept only for an NPC, toward a player’s character.")
    is_new = remember(npc.pk, toward.pk, disposition, by)
    part, key = in_open_scenes().filter(character=npc).first(), str(toward.pk)
    if part and part.dispositions.get(key, disposition) != disposition:
        ledger.put(part, f"dispositions:{key}", disposition, resets=True, by=by)
        is_new = True
    if is_new:
        _log(npc, toward, rulebook(by.campaign).dispositions[disposition].name, by)


@one_action()
def set_in_scene(
    npc: Participant, toward: UUID | None, disposition: str, *, lasts: bool, by: Seat
) -> None:
    """Toward nobody in particular, it is the one for the other NPCs."""
    npc, name = locked(npc, by), rulebook(by.campaign).dispositions[disposition].name
    if not toward:
        update(npc, by, resets=True, disposition=disposition)
        confide(f"{npc}’s disposition toward other NPCs is {name}.", npc, by)
        return
    other = in_open_scenes().filter(scene=npc.scene, character=toward).first()
    if not (other and npc.remembers(other)):
        raise Refusal("Choose a player’s character who is in this intrigue.")
    if lasts:
        set_lasting(npc.character, other.character, disposition, by=by)
    else:
        ledger.put(npc, npc.disposition_key(other), disposition, resets=True, by=by)
        _log(npc.character, other.character, f"{name}, in this intrigue only", by)


def set_toward_all(participant: Participant, disposition: str, by: Seat) -> None:
    """The caller logs it."""
    update(participant, by, resets=True, disposition=disposition)
    for other in filter(participant.remembers, sides.everyone(participant.scene)):
        ledger.put(participant, participant.disposition_key(other), disposition, resets=True, by=by)
        remember(participant.character_id, other.character_id, disposition, by)


def remember(npc: UUID, toward: UUID, disposition: str, by: Seat) -> bool:
    """Whether that changes anything. The caller logs it."""
    row = _row(npc, toward)
    if is_new := row.on(by.campaign.day, rulebook(by.campaign)) != Feeling(disposition):
        _save(row, Feeling(disposition), by, resets=True)
    return is_new


def _row(holder: UUID, toward: UUID) -> LastingDisposition:
    found = LastingDisposition.objects.filter(holder=holder, toward=toward).first()
    return found or LastingDisposition(holder_id=holder, toward_id=toward)


def _save(row: LastingDisposition, feeling: Feeling, by: Seat, *, resets: bool = False) -> None:
    row.disposition, row.falls_to = feeling.disposition, feeling.falls_to
    row.day = by.campaign.day if feeling.falls_to else 0
    ledger.save(row, resets=resets, by=by)


def _log(npc: Character, toward: Character, now: str, by: Seat) -> None:
    record(
        by,
        DispositionChanged(),
        f"{npc}’s disposition toward {toward} is now {now}.",
        subject=npc if npc.has_played else None,  # A line about a draft cannot be undone.
        audience=Audience.SECRET,
    )
