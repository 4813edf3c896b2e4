"""A bout during one action: its passes and its riders' sheets, saved and logged together."""

from collections.abc import Sequence
from uuid import UUID, uuid4

from django.db.models import Model

from campaigns import ledger
from campaigns.events import Harmed
from campaigns.models import Audience, ScenePart, Seat
from campaigns.services.log import a_narrator, record
from campaigns.words import listed
from characters.ledger import Ledger
from characters.models import Character
from dice.records import RollRecord
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.tourneys.joust.meeting import Meeting
from rules.sifrp.tourneys.joust.passes import SIDES, Pass, with_the_next
from rules.sifrp.tourneys.joust.riders import Rider
from tourneys.bracket import services as bracket
from tourneys.joust import fates, telling
from tourneys.joust.events import Jousted, Told, ToldPass
from tourneys.models import Bout, BoutPass, Joust
from tourneys.rewards import champions, ransoms


class Riders:
    """The two characters of a bout, as the rules see them."""

    def __init__(self, characters: Sequence[Character], book: Rulebook) -> None:
        self.characters, self.book = characters, book
        self._sheets = [each.sheet(book) for each in characters]
        self._riders: dict[int, Rider] = {}

    def __getitem__(self, side: int) -> Rider:
        if side not in self._riders:
            self._riders[side] = Rider(self._sheets[side], self._sheets[1 - side])
        return self._riders[side]

    def read_again(self, side: int) -> None:
        self._sheets[side] = self.characters[side].sheet(self.book)
        self._riders.pop(side, None)

    def meeting(self, so_far: Pass, side: int) -> Meeting:
        return Meeting(so_far, side, self[side], self[1 - side])

    def why_not(self, side: int) -> str:
        character = self.characters[side]
        return self[side].why_not if character.in_play else f"{character} is not in play."


class OpenBout:
    """The caller holds the lock, has read the bout since, and ends with `close`."""

    def __init__(self, bout: Bout, joust: Joust, riders: Riders, by: Seat) -> None:
        self.bout, self.joust, self.riders, self.by = bout, joust, riders, by
        self.characters, self.book = riders.characters, riders.book
        self.ledgers = [Ledger(each, by, self.book) for each in self.characters]
        self._rows = list(bout.passes.all())
        self._stored = [each.read() for each in self._rows]
        self.passes = with_the_next(self._stored)
        self._besides: dict[str, list[Told]] = {}
        self.has_real_dice = False
        self._on_sheets: list[list[str]] = [[], []]
        self._won: tuple[int, str] | None = None

    @property
    def now(self) -> Pass:
        return self.passes[-1]

    @now.setter
    def now(self, so_far: Pass) -> None:
        self.passes[-1] = so_far

    @property
    def is_won(self) -> bool:
        return self._won is not None

    def meeting(self, side: int) -> Meeting:
        return self.riders.meeting(self.now, side)

    def sheet_changed(self, side: int, how: str) -> None:
        """`how` follows the rider's name in the log."""
        self._on_sheets[side].append(how)
        self.riders.read_again(side)

    def tell_besides(
        self, title: str, side: int, text: str, roll: RollRecord | None = None
    ) -> None:
        """What the log should have, and no pass holds."""
        line = Told(side=side, who=self.characters[side].name, text=text, roll=roll)
        self._besides.setdefault(title, []).append(line)

    def win(self, side: int, result: str) -> None:
        """The damage that the bout dealt ends with it, as a fight's does, but for the slain."""
        self._won = side, result
        for each in SIDES:
            runs = [so_far.runs[each] for so_far in self.passes]
            dealt = sum((run.taken or {}).get("damage", 0) - run.regained for run in runs)
            mended = min(dealt, self.characters[each].damage)
            if mended > 0 and not _is_slain(self.passes, each):
                self.ledgers[each].add("damage", -mended)
                self._on_sheets[each].append("recovers as the bout ends")

    def close(self, text: str = "", *, is_brief: bool = False) -> None:
        """`text` is for an action that shows nothing of a pass.

        `is_brief` leaves hidden riders' dice to the bout's page, so a round does not flood the log.
        """
        bout, by, event = self.bout, self.by, uuid4()
        self._save_passes(event)
        told, part = self._news(telling.Reader(self.characters)), ScenePart.ORDINARY
        if self._won:
            winner, text = bout.contestants[self._won[0]], self._won[1]
            loser = bracket.decide(bout, winner, text, event, by)
            part = ScenePart.RESULT if bout.has_a_player else part
        elif told or self.now.verdict:
            text = f"Pass {len(self.passes)}: {telling.headline(self.now, self.characters)}"
        else:
            part = ScenePart.TURN
        with bout.contest.tourney.in_the_log():
            payload = Jousted(passes=told, real_dice=self.has_real_dice)
            record(by, payload, text, pk=event, scene_part=part)
            self._save_sheets()
            if not is_brief:
                self._log_secrets(told)
        for side, each in enumerate(bout.contestants):
            if _is_slain(self.passes, side) and not _is_slain(self._stored, side):
                fates.kill(each.entrant, by)
        if self._won:
            ransoms.claim(bout.contest, winner.entrant, loser.entrant, by=by)
            if not bout.rounds_left:
                champions.crown(bout.contest, winner.entrant, by=by)

    def _save_passes(self, event: UUID) -> None:
        needed: list[tuple[Model, str]] = [(self.bout, each) for each in bracket.SIDE_COLUMNS]
        needed += [(each, "so_far") for each in self._rows[-1:]]
        ledger.relies_on_all(needed, by=self.by)
        new = []
        for number, so_far in enumerate(self.passes, 1):
            if number <= len(self._rows):
                if so_far != self._stored[number - 1]:
                    self._rows[number - 1].write(so_far)
                    ledger.save(self._rows[number - 1], by=self.by)
            elif so_far != Pass():
                new.append(BoutPass(bout=self.bout, number=number, start_id=event))
                new[-1].write(so_far)
        ledger.add_all(new, by=self.by)

    def _news(self, reader: telling.Reader) -> tuple[ToldPass, ...]:
        earlier = [*self._stored, *[Pass()] * len(self.passes)]
        found = []
        for number, (before, after) in enumerate(zip(earlier, self.passes, strict=False), 1):
            if before != after:
                known = reader.lines(before)
                lines = tuple(each for each in reader.lines(after) if each not in known)
                found.append(ToldPass(title=f"Pass {number}", lines=lines))
        for title, besides in self._besides.items():
            lines = tuple(
                line if reader.sees_numbers(line.side) else line.model_copy(update={"roll": None})
                for line in besides
            )
            found.append(ToldPass(title=title, lines=lines))
        return tuple(each for each in found if each.lines)

    def _save_sheets(self) -> None:
        for side in filter(self._must_save, SIDES):
            text = f"{self.characters[side]} {listed(dict.fromkeys(self._on_sheets[side]))}."
            self.ledgers[side].record(Harmed(), text, for_player=False, scene_part=ScenePart.TURN)

    def _log_secrets(self, told: tuple[ToldPass, ...]) -> None:
        """What the table has not heard: hidden riders' dice, and unnoticed cheating."""
        whole = self._news(telling.Reader(self.characters, knows_all=True))
        heard = {(each.title, line.side, line.text) for each in told for line in each.lines}
        for side, character in enumerate(self.characters):
            unheard = [
                ToldPass(title=each.title, lines=lines)
                for each in whole
                if (lines := self._unheard(each, side, heard))
            ]
            if unheard:
                record(
                    self.by,
                    Jousted(passes=tuple(unheard)),
                    f"{character} rides against {self.characters[1 - side]}.",
                    subject=character,
                    audience=Audience.PRIVATE,
                    confidant=self._confidant(character),
                    scene_part=ScenePart.TURN,
                )

    def _unheard(
        self, whole: ToldPass, side: int, heard: set[tuple[str, int, str]]
    ) -> tuple[Told, ...]:
        is_open = self.characters[side].is_open
        return tuple(
            line
            for line in whole.lines
            if line.side == side and not (is_open and (whole.title, side, line.text) in heard)
        )

    def _confidant(self, character: Character) -> Seat | None:
        """The log would otherwise confide in whoever tapped last, who may be the foe's player."""
        if not character.is_open:
            return None
        return character.player or a_narrator(self.by)

    def _must_save(self, side: int) -> bool:
        """A whole bout that leaves one of the Narrator's knights as before is no news."""
        lines = self.ledgers[side].lines
        is_damage = all(each.key == "damage" for each in lines)
        is_as_before = lines and is_damage and not sum(each.after - each.before for each in lines)
        is_quiet = is_as_before and not self.characters[side].player_id
        return bool(self._on_sheets[side]) and not is_quiet


def _is_slain(passes: Sequence[Pass], side: int) -> bool:
    return any(each.runs[side].is_slain for each in passes)
