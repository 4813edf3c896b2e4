"""Turns an open scene of version 1 into changes. Django skips this file, by its `_`.

That version kept steps, each with facts before and after. A fact was named
`<participant> <field> <key>`, or `scene round`. A turn's step and a move's named no event.
"""

import re
from dataclasses import dataclass
from typing import Any
from uuid import UUID, uuid4, uuid5

from campaigns.migrations._version_1 import Log

NAMESPACE = UUID("5e0e5c4a-1d0b-4c0e-9a57-0c1f5ce0e501")
TURN_LINE = re.compile(r"(?:Round|Exchange) \d+: it is (.*)’s turn\.")
ORDER = ("initiative", "precedence", "has_turn", "played_round", "attacks_left", "has_attacked")
TYPES = dict.fromkeys((*ORDER, "round", "turn"), "turn") | {"actions_used": "number", "move": "use"}
KEYS = {"boons": "granted", "moves_made": "move", "states": "situation"}
WIPED_BY_A_TURN = ("situation", "expiring", "actions_used", "attacks_left", "has_attacked")
SAME = object()  # Before and after, for a reset that found nothing to change.


def row_id(fact: str) -> UUID:
    """Of a hold or a reading, which may be gone by now."""
    return uuid5(NAMESPACE, fact)


@dataclass
class Found:
    event: Any
    number: int
    row: tuple[str, str]
    key: str
    before: Any = None
    after: Any = None
    is_reliance: bool = False
    resets: bool = False
    is_outcome: bool = False


class OpenScene:
    def __init__(self, log: Log, scene: Any) -> None:
        self.log, self.scene, self.row = log, scene, ("scene", str(scene.pk))
        self.everyone = {str(each.pk): each for each in scene.participants.all()}
        events = log.events.filter(campaign=scene.campaign_id)
        beginnings = events.filter(kind="scene", text__endswith=". Roll initiative.")
        start = beginnings.order_by("-number").values_list("number", flat=True).first() or 0
        self.events = events.filter(number__gt=start).order_by("number")
        self.found: list[Found] = []

    def run(self) -> None:
        self._read_lines()
        blows = self.log.apps.get_model("scenes", "Blow").objects.filter(target__scene=self.scene)
        for blow in blows.order_by("roll__number", "-kind"):  # A fumble before its damage.
            self._blow(blow, blows)
        self._steps()
        self._link_outcomes()
        for each in self._still_true():
            self._add(each)
        self.log.flush()
        self.events.filter(action__in={e.event.action for e in self.found}).update(
            can_be_undone=True
        )

    def _read_lines(self) -> None:
        """The lines of the turns and moves that were not taken back, in order."""
        self.turns: list[Any] = []
        self.moves: list[Any] = []
        joining = f"Into the {self.scene.kind}: "
        told = set(self.events.exclude(kind="scene").values_list("action", flat=True))
        for line in self.events.filter(kind="scene", subject=None):
            if line.text.startswith("The order is "):
                self.order, self.turns = line, []
            elif TURN_LINE.fullmatch(line.text):
                self.turns.append(line)
            elif line.text.startswith("The Narrator goes back a turn.") and self.turns:
                turn = self.turns.pop()
                whose = TURN_LINE.sub(r"\1: ", turn.text)
                self.moves = [
                    e for e in self.moves if e.number < turn.number or not e.text.startswith(whose)
                ]
            elif line.action not in told and ": " in line.text.removeprefix(joining):
                self.moves.append(line)

    def _steps(self) -> None:
        steps = list(self.scene.steps.order_by("pk"))
        turn = self.scene.turns - sum(each.kind == "turn" for each in steps)
        number, last_moves = 0, {}
        for step in steps:
            turn += step.kind == "turn"
            if not (event := self._event_of(step, number)):
                continue
            number = max(number, event.number)
            found = [self._fact(event, name) for name in step.relies_on]
            if step.kind == "move" or self._is_in_turn(step):
                found.append(Found(event, 0, self.row, "turn"))
            for each in found:
                each.is_reliance = each.key != "technique"
                each.before = each.after = None if each.is_reliance else SAME
                each.resets = not each.is_reliance
            found += [self._change(event, step, name) for name in self._in_order(step)]
            if step.kind == "turn":
                found += self._turn(event, step, turn)
            if step.kind == "move":
                last_moves[str(step.actor_id)] = event
            for each in found:
                each.number, each.is_outcome = number, step.kind == "roll"
            self.found += found
        for pk, event in last_moves.items():
            if self.everyone[pk].is_out and not self.everyone[pk].is_defeated:
                self.found.append(
                    Found(event, event.number, ("participant", pk), "is_out", False, True)
                )

    def _event_of(self, step: Any, number: int) -> Any:
        if step.kind == "move":
            self.moves = [each for each in self.moves if each.number > number]
            return self.moves[0] if self.moves else None
        if step.kind == "answer":
            return self._answer_to(step.blow)
        if step.kind == "turn":
            line = self.turns.pop(0) if step.actor_id and self.turns else None
            if line and step.changes.get("scene round") == [0, 1]:
                # Apart from the last initiative, which can be struck out alone.
                line.action = uuid4()
                self.events.filter(pk__in=[self.order.pk, line.pk]).update(action=line.action)
            return line
        roll = step.event
        while step.kind == "cost" and roll.follows:  # The step moved on to each changed roll.
            roll = roll.follows
        return roll

    def _is_in_turn(self, step: Any) -> bool:
        costs = (*ORDER[-2:], "actions_used", "moves_made", "technique")
        return step.kind == "cost" and any(name.split(" ")[1] in costs for name in step.changes)

    def _in_order(self, step: Any) -> list[str]:
        """Whoever has the turn gives it up before another takes it."""
        return sorted(step.changes, key=lambda name: (step.changes[name][1] is True, name))

    def _fact(self, event: Any, name: str) -> Found:
        whose, field, *key = name.split(" ", 2)
        if field in ("held_by", "has_read"):
            kind = "hold" if field == "held_by" else "reading"
            return Found(event, 0, (kind, str(row_id(name))), "target")
        row = self.row if whose == "scene" else ("participant", whose)
        if field == "states":
            row = ("character", str(self.everyone[whose].character_id))
        return Found(event, 0, row, ":".join([KEYS.get(field, field), *key]))

    def _change(self, event: Any, step: Any, name: str) -> Found:
        found, (whose, _, *key) = self._fact(event, name), name.split(" ", 2)
        found.before, found.after = before, after = step.changes[name]
        field = found.key.partition(":")[0]
        if found.row[0] == "hold" and before is not None and after is not None:
            found.key = "attack"
        elif found.row[0] in ("hold", "reading"):
            kind, _, holder = key[0].partition(":")
            row = {"holder": holder, "target": whose, "kind": kind, "attack": before or after or ""}
            if found.row[0] == "reading":
                row = {"reader": whose, "target": key[0]}
            found.key = ""
            found.before, found.after = (row, None) if after is None else (None, row)
        elif step.kind == "turn":
            found.resets = field in WIPED_BY_A_TURN
        else:
            is_new = field in ("situation", "granted") and before is None
            found.resets = is_new or field == "technique"
        return found

    def _turn(self, event: Any, step: Any, turn: int) -> list[Found]:
        """It also resets what had been used up, which no undo may then give back."""
        ended = (
            name for name, was in step.changes.items() if name.endswith(" has_turn") and was[0]
        )
        names = [name.replace("has_turn", "attacks_left") for name in ended]
        found = [self._fact(event, e) for e in (*names, f"{step.actor_id} states countering")]
        for each in found:
            each.before, each.after, each.resets = SAME, SAME, True
        return [*found, Found(event, 0, self.row, "turn", turn - 1, turn)]

    def _answer_to(self, blow: Any) -> Any:
        """One that logged nothing of its target's goes with its roll."""
        return self.events.filter(pk__in=blow.details.get("told", ())).first() or blow.roll

    def _blow(self, blow: Any, blows: Any) -> None:
        row, dealt = ("blow", str(blow.pk)), blow.roll
        if fumble := blow.kind == "damage" and blows.filter(roll=dealt, kind="fumble").first():
            dealt = self._answer_to(fumble)
        added = {name: str(getattr(blow, f"{name}_id")) for name in ("roll", "source", "target")}
        self.found.append(Found(dealt, dealt.number, row, "", None, added, is_outcome=not fumble))
        if not blow.is_answered:
            return
        answer, loser = self._answer_to(blow), self.everyone[str(blow.target_id)]
        number = max(answer.number, dealt.number)
        self.found.append(Found(answer, number, row, "is_answered", False, True))
        if not (blow.details.get("defeats") and loser.is_defeated):
            return
        fate = self.events.filter(kind="scene", number__gt=number, text=loser.outcome)
        fate.update(action=answer.action)
        own, sheet = ("participant", str(loser.pk)), ("character", str(loser.character_id))
        self.found += [
            Found(answer, number, own, "is_out", False, True),
            Found(answer, number, own, "is_defeated", False, True),
            Found(answer, number, own, "victor", None, str(loser.victor_id)),
            Found(answer, number, own, "outcome", "", loser.outcome),
            Found(answer, number, own, "has_turn", is_reliance=True),
            Found(answer, number, sheet, blow.kind.lower(), is_reliance=True),
        ]

    def _link_outcomes(self) -> None:
        """So that changing a roll takes back its lines, and the Composure that it restored."""
        volleys = self.events.filter(kind="test", details__shot=1).values("action")
        for roll in self.events.filter(kind="test").exclude(action__in=volleys):
            later = self.events.filter(action=roll.action, number__gt=roll.number)
            later.filter(kind="scene").update(follows=roll)
            for harm in later.filter(kind="harm", follows=roll):
                own = self.log.changes.filter(action=harm.action, number=harm.number)
                own.update(outcome_of=roll)

    def _still_true(self) -> list[Found]:
        """Works back from the present, leaving out what has since been changed with no step."""
        now = self._values()
        sheets = [str(each.character_id) for each in self.everyone.values()]
        theirs = self.log.changes.filter(row_id__in=sheets, key__startswith="situation:")
        others = list(theirs.order_by("number", "pk"))
        kept = []
        for each in sorted(self.found, key=lambda each: each.number)[::-1]:
            while others and others[-1].number > each.number:
                other = others.pop()
                now[other.row_id, other.key] = other.before
            name = each.row[1], each.key
            if each.after is SAME:
                each.before = each.after = now.get(name)
            elif not (each.is_reliance or each.key == "actions_used"):
                if now.get(name) != (each.after if each.key else each.after and True):
                    continue
                now[name] = each.before if each.key else each.before and True
            kept.append(each)
        return kept[::-1]

    def _values(self) -> dict[tuple[str, str], Any]:
        """By row and key. A row that is there is True."""
        now = {(self.row[1], "round"): self.scene.round, (self.row[1], "turn"): self.scene.turns}
        plain = (*ORDER, "disposition", "technique", "is_out", "is_defeated", "outcome")
        for pk, each in self.everyone.items():
            now |= {(pk, key): getattr(each, key) for key in plain}
            now[pk, "victor"] = each.victor_id and str(each.victor_id)
            now |= {(pk, f"granted:{key}"): n for key, n in each.granted.items()}
            now |= {(pk, f"expiring:{key}"): True for key in each.expiring}
            now |= {(pk, f"move:{key}"): True for key in each.moves_made}
            sheet = str(each.character_id)
            now |= {(sheet, f"situation:{key}"): n for key, n in each.character.states.items()}
            for row in (*each.holds.all(), *each.readings.all(), *each.blows.all()):
                now[str(row.pk), ""] = True
            now |= {(str(row.pk), "attack"): row.attack for row in each.holds.all()}
            now |= {(str(row.pk), "is_answered"): row.is_answered for row in each.blows.all()}
        return now

    def _add(self, each: Found) -> None:
        kind, pk = each.row
        owner = self.everyone[pk].character_id if kind == "participant" else None
        of_type = TYPES.get(each.key.partition(":")[0], "state") if each.key else "row"
        values = {each.key: each.after} if each.key else each.before or each.after
        pointers = ("roll", "source", "target", "holder", "reader", "victor")
        self.log.add(
            each.event,
            "reliance" if each.is_reliance else of_type,
            each.row,
            each.key,
            each.before,
            each.after,
            number=each.number,
            subject_id=pk if kind == "character" else owner,
            resets=each.resets,
            outcome_of_id=each.event.pk if each.is_outcome else None,
            links=sorted({values[name] for name in pointers if values.get(name)}),
        )
