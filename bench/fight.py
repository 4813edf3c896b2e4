"""`fight_kb`: all that one player's phone is sent in a ten-round fight of eight."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from playwright.sync_api import expect

from bench.large import TENTH, Built, build
from bench.phones import Phone, chromium, hearing
from bench.server import Server
from bench.timing import Figure
from campaigns.models import State, Visibility
from characters.models import Character, Item
from characters.services.play.preparing import Others
from dice.core.source import Dice
from rules.sifrp.rolling.plans import Plan
from scenes.models import Blow, Scene
from scenes.services import taking_damage, turns
from scenes.services.rolling import rolls
from scenes.services.setup import scene_setup

FIGHTERS, ROUNDS = 8, 10
# Most attacks hit and hurt, none can be a critical, and all eight last the ten rounds.
RANKS = {"fighting": 3, "fighting.long-blades": 0, "awareness": 3, "endurance": 7}
HEALTH = 3 * RANKS["endurance"]


def fight_kb(server: Server) -> Figure:
    built = build(replace(TENTH, characters=FIGHTERS))
    cast = _armed(built)
    scene = scene_setup.begin(Scene.Kind.FIGHT, "The ford", cast, by=built.narrator)
    own = scene.participants.get(character=cast[0])
    scene_setup.choose_target(own, cast[FIGHTERS // 2].pk, by=built.player)
    with chromium(server) as phone_of:
        phone = phone_of(built.player)
        phone.open(built.path("character hero"))  # A player has been here before any fight.
        phone.relay.start_counting()
        phone.open(built.path("scene"))
        Fight(built, scene, cast, phone, partial(Random(1).randint, 1)).play()
        received, requests = list(phone.relay.received), len(phone.relay.requests)
    sizes: Counter[str] = Counter()
    for request, size in received:
        sizes[_kind(request)] += size
    parts = ", ".join(f"{kind} {size / 1000:.0f}" for kind, size in sizes.most_common())
    return Figure(sizes.total() / 1000, f"{requests} requests; {parts}")


def _kind(request: str) -> str:
    if request.startswith("POST"):
        return "own taps"
    return "stream" if "/stream/" in request else "fetches"


def _armed(built: Built) -> list[Character]:
    """All are Open, so the phone is sent the numbers of all."""
    cast = Character.objects.filter(campaign=built.narrator.campaign, state=State.APPROVED)
    cast.update(visibility=Visibility.OPEN)
    mail = Item.objects.filter(character__in=cast, entry="sifrp/armor/mail")
    mail.update(entry="sifrp/armor/soft-leather")
    for each in cast:
        for key, rank in RANKS.items():
            each.set_rank(key, rank)
    return list(cast)


@dataclass(frozen=True)
class Fight:
    """The first of the cast is played on the phone. In each turn someone attacks."""

    built: Built
    scene: Scene
    cast: list[Character]
    phone: Phone
    dice: Dice

    def play(self) -> None:
        self.phone.tap("#initiative")
        with hearing(self.phone):
            rolls.roll_the_rest(by=self.built.narrator, dice=self.dice)
        for turn in range(ROUNDS * FIGHTERS):
            attacker = self.scene.participants.get(has_turn=True).character
            is_own = attacker == self.cast[0]
            # A page that fell behind would be sent less.
            whose = "Your" if is_own else f"{attacker}’s"
            shown = self.phone.page.locator("#round")
            expect(shown).to_contain_text(f"Round {turn // FIGHTERS + 1} · {whose} turn")
            if is_own:
                self.phone.tap("#blows button[name=test]")
                self._take_hits()
                self.phone.tap("#end-turn button")
            else:
                self._attack(attacker)
                self._take_hits()
                self.scene.refresh_from_db()
                with hearing(self.phone):
                    turns.end_turn(self.scene.turns, by=self.built.narrator)

    def _attack(self, attacker: Character) -> None:
        """Whoever has the same place on the other side."""
        target = self.cast[(self.cast.index(attacker) + FIGHTERS // 2) % FIGHTERS]
        sword = attacker.items.filter(entry="sifrp/weapons/longsword")[0]
        plan, others = Plan(f"attack:{sword.pk}/0"), Others(opponent=target)
        with hearing(self.phone):
            by = attacker.player or self.built.narrator
            rolls.roll_test(attacker, plan, others, by=by, dice=self.dice)

    def _take_hits(self) -> None:
        """An injury is taken rather than a defeat, and the Narrator cancels a fumble."""
        for blow in Blow.objects.filter(source__scene=self.scene, is_answered=False):
            target, narrator = blow.target.character, self.built.narrator
            if blow.kind == Blow.Kind.DAMAGE and target == self.cast[0]:
                self.phone.tap("#remarks button[name=answer]:not(:has(.hurt))")
                continue
            with hearing(self.phone):
                if blow.kind == Blow.Kind.DAMAGE:
                    injuries = int(target.damage + blow.amount >= HEALTH)
                    taking_damage.answer(blow, softened=injuries, by=target.player or narrator)
                else:
                    taking_damage.set_aside(blow, by=narrator)
