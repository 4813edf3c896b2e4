"""Firing an engine, pouring oil, throwing wildfire and battering a gate."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from campaigns.words import counted
from dice.core.source import Dice
from dice.core.tests import Line
from rules.sifrp.catalog.sieges import SiegeEquipment
from rules.sifrp.warfare import sides, strikes
from rules.sifrp.warfare.damage import TO_CHARACTER, broken
from rules.sifrp.warfare.field import Field, State, Troops
from rules.sifrp.warfare.ground import terrain
from rules.sifrp.warfare.happenings import Happening, Harmed, Noted, Played, Revealed, Rolled
from rules.sifrp.warfare.siege import aiming
from rules.sifrp.warfare.siege.aiming import Aim
from rules.sifrp.warfare.siege.pieces import Piece

VERBS = {
    "fire": "fires its {} at",
    "pour": "pours {} on",
    "throw": "throws {} at",
    "batter": "swings its {} at",
}


@dataclass(frozen=True)
class Burning:
    unit: str
    damage: int  # In each round, past armor.
    last_round: int


class Siege:
    """The field and the pieces on it, with all that has happened since they were read."""

    def __init__(self, field: Field, pieces: Iterable[Piece], dice: Dice) -> None:
        self.field, self.dice = field, dice
        self.pieces = {each.key: each for each in pieces}
        self.happenings: list[Happening] = []
        self.fires: list[Burning] = []  # Newly lit.

    @property
    def played(self) -> Played:
        return Played(self.field, tuple(self.happenings))

    def use(self, piece: Piece, aim: Aim, load: Piece | None = None) -> None:
        """The caller has checked all three."""
        unit, shot = self.field.units[piece.unit], _loaded(piece.kind, load)
        if unit.is_hidden:
            self.field = self.field.with_units(unit.but(is_hidden=False))
            self.happenings.append(Revealed(unit.key))
        self.pieces[piece.key] = replace(piece, used_in=self.field.round)
        degrees, backfires = self._roll(piece, shot, aim, load)
        if (spent := load or piece).kind.is_used_up:
            self.lose(spent)
        if backfires and spent.kind.is_volatile:
            self._go_off(spent)
        if degrees and aim.piece:
            self.damage_piece(aim.piece, self._damage(shot, aim, degrees)[0])
        elif degrees and aim.unit:
            mingled = sides.envelopers(self.field, self.field.units[aim.unit])
            self.hurt(aim.unit, self._damage(shot, aim, degrees)[0], unit)
            self._set_alight(aim.unit, shot)
            for key in (each.key for each in mingled if each.key != unit.key):
                self._note(key, "is caught in the same volley")
                self.hurt(key, self._damage(shot, replace(aim, unit=key), degrees)[0], unit)
        elif degrees:
            self._breach(piece, aim, degrees)

    def damage_piece(self, piece: Piece, damage: int) -> None:
        """The damage is what its armor has let through."""
        piece = replace(piece, damage=min(piece.damage + damage, piece.kind.health))
        self.pieces[piece.key] = piece
        if piece.health:
            self._note(piece.unit, f"has its {piece} hit for {damage} damage")
            return
        self.lose(piece)
        self._note(piece.unit, f"has its {piece} destroyed")
        if piece.kind.is_fatal_to_lose and (unit := self.field.units[piece.unit]).is_on_the_field:
            end = State.DESTROYED
            self.field = self.field.with_units(broken(unit, end))
            self.happenings.append(Harmed(unit.key, 0, unit.state, end, 0, TO_CHARACTER[end]))

    def lose(self, piece: Piece) -> None:
        self.pieces[piece.key] = replace(self.pieces[piece.key], is_lost=True)
        self.list_on(piece.unit)

    def list_on(self, key: str) -> None:
        """Orders know a unit's pieces only by their kinds."""
        left = (each for each in self.pieces.values() if each.unit == key and not each.is_lost)
        equipment = frozenset(each.kind.slug for each in left)
        self.field = self.field.with_units(self.field.units[key].but(equipment=equipment))

    def hurt(self, key: str, damage: int, by: Troops | None = None) -> None:
        if self.field.units[key].is_on_the_field:
            self._take(strikes.hurt(self.field, key, damage, self.dice, by))

    def burn(self, fires: Iterable[Burning]) -> None:
        """As a round begins."""
        for each in fires:
            if self.field.round <= each.last_round and self.field.units[each.unit].is_on_the_field:
                self._note(each.unit, "is still burning")
                self.hurt(each.unit, each.damage)

    def follow(self, hit: Collection[str]) -> None:
        """What comes of any change to the field. `hit` names a unit for each hit that it took."""
        for piece in [each for each in self.pieces.values() if not each.is_lost]:
            kind, unit = piece.kind, self.field.units[piece.unit]
            if kind.slug not in unit.equipment:
                self.lose(piece)
            elif kind.is_volatile and unit.is_on_the_field:
                self._shake(piece, sum(each == unit.key for each in hit))

    def _roll(
        self, piece: Piece, shot: SiegeEquipment, aim: Aim, load: Piece | None
    ) -> tuple[int, bool]:
        """Its degrees, and whether it is a critical failure."""
        what = f"{piece}, loaded with {load}," if load else piece
        verb = VERBS[piece.kind.use].format(what)
        if aim.piece:
            verb += f" the {aim.piece} of"
        elif not aim.unit:
            verb += f" {aim.name}"
        if not (test := aiming.test_of(self.field, piece)):
            self._note(piece.unit, f"{verb} {self.field.units[aim.unit]}")
            return 1, False
        result = test.roll(self.dice, aim.difficulty)
        hits = result.degrees and aim.unit
        damage, lines = self._damage(shot, aim, result.degrees) if hits else (None, ())
        self.happenings.append(Rolled(piece.unit, verb, result, aim.unit, damage, lines))
        return result.degrees, bool(result.outcome and result.outcome.critical)

    def _damage(self, shot: SiegeEquipment, aim: Aim, degrees: int) -> tuple[int, tuple[Line, ...]]:
        lines = [
            Line(str(shot.damage), shot.name),
            Line(f"×{degrees}", "degree" + "s" * (degrees > 1)),
        ]
        armor = aim.piece.kind.armor if aim.piece else self.field.units[aim.unit].profile.kit.armor
        if stopped := 0 if shot.ignores_armor else min(armor, shot.damage * degrees):
            lines.append(Line(f"-{stopped}", "armor"))
        return shot.damage * degrees - stopped, tuple(lines)

    def _breach(self, piece: Piece, aim: Aim, degrees: int) -> None:
        text = f"takes {degrees} from the Defense of {aim.name}"
        if aim.square:
            self.field = terrain.sapped(self.field, aim.square, degrees)
            if not terrain.fortification(self.field, aim.square):
                text = f"breaks {aim.name}"
        elif held := self.field.units.get(aim.held_by):
            self.field = terrain.sapped_around(self.field, held, degrees)
        self._note(piece.unit, text)

    def _shake(self, piece: Piece, hits: int) -> None:
        for _ in range(hits):
            face = self.dice(6)
            self._note(piece.unit, f"rolls {face} on 1d6 for its {piece}, which a 1 sets off")
            if face == 1:
                self.lose(piece)
                self._go_off(piece)
                return

    def _go_off(self, piece: Piece) -> None:
        self._note(piece.unit, f"is caught in its own {piece}")
        self.hurt(piece.unit, piece.kind.damage)
        self._set_alight(piece.unit, piece.kind)

    def _set_alight(self, key: str, shot: SiegeEquipment) -> None:
        if shot.burning_dice and self.field.units[key].state != State.DESTROYED:
            faces = [self.dice(6) for _ in range(shot.burning_dice)]
            self.fires.append(Burning(key, shot.damage, self.field.round + sum(faces)))
            rolled = f"{shot.burning_dice}d6: {', '.join(map(str, faces))}"
            self._note(key, f"will burn for {counted(sum(faces), 'round')} ({rolled})")

    def _note(self, key: str, text: str) -> None:
        self.happenings.append(Noted(key, text))

    def _take(self, played: Played) -> None:
        self.field = played.field
        self.happenings += played.happenings


def _loaded(engine: SiegeEquipment, load: Piece | None) -> SiegeEquipment:
    """Whose damage, burning and effect on armor the shot has."""
    if not load:
        return engine
    if load.kind.as_load == "own-damage":
        return load.kind
    return engine.model_copy(update={"ignores_armor": load.kind.ignores_armor})
