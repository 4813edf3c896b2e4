"""The fair at Passgate: a new town's guilds, a wrestling match, and two sheets to look over."""

from campaigns.models import Seat
from campaigns.problems import Stopped
from campaigns.services import calendar, waivers
from characters.models import Character
from characters.services.builder import editing
from characters.services.gear import trading
from characters.services.narrator import leaving_play
from characters.services.play.preparing import Others
from characters.validation import CharacterValidation
from dice.core.source import Dice
from houses.models import House
from houses.proposals import BeginProject
from houses.services import projects
from rules.sifrp.rolling.plans import Plan
from rules.store import rulebook
from scenes.models import Blow, Scene
from scenes.services import taking_damage, turns
from scenes.services.rolling import rolls
from scenes.services.setup import scene_setup


def hold(house: House, smith: Character, narrator: Seat) -> None:
    book, cleo = rulebook(narrator.campaign), smith.player or narrator
    domain = str(house.holdings.get(name="The High Pass").pk)
    for holding, reason in (
        ("small-town", "With the road safe, the fair has stayed and become Passgate."),
        ("guilds", "The carters and the chandlers take a charter."),
    ):
        details = BeginProject(holding=holding, domain=domain)
        projects.grant(house, details, reason, with_points=True, by=narrator)
    smith.refresh_from_db()
    home = CharacterValidation(smith, book).home.key
    shield, common = book.goods["weapons/shield"], book.makes["common"]
    trading.buy(smith, shield, common, quantity=1, factor=1, home=home, by=cleo)

    apprentice = Character.objects.get(campaign=narrator.campaign, name="Pate")
    _wrestle(smith, apprentice, narrator, lambda sides: min(4, sides))
    leaving_play.reopen(apprentice, by=narrator)


def plead_for(maester: Character, player: Seat) -> None:
    try:
        editing.set_rank(maester, "knowledge", 6, by=player)
    except Stopped as stop:
        reason = "He forged nine links at the Citadel."
        waivers.ask_for_waiver(maester, stop.problem, reason, by=player)


def _wrestle(smith: Character, apprentice: Character, narrator: Seat, dice: Dice) -> None:
    """To the first hold."""
    scene = scene_setup.begin(
        Scene.Kind.FIGHT, "Wrestling for a ham", [smith, apprentice], by=narrator
    )
    for who, initiative in ((smith, 10), (apprentice, 6)):
        turns.set_initiative(scene.participants.get(character=who), initiative, narrator)
    others = Others(opponent=apprentice)
    rolls.roll_test(smith, Plan("attack:fist/0"), others, by=smith.player or narrator, dice=dice)
    taking_damage.answer(Blow.objects.get(source__scene=scene), by=narrator)
    calendar.end_scene(by=narrator)
