"""A seeded battle and a seeded tourney, played from their start by the forms on their pages."""

from battles.models import Battle, KnightBattle
from tests.knights.battles import amounts, details, moment
from tests.page_forms import url_name
from tests.random_play import RandomPlayer
from tourneys.models import Bout, Contest, Tourney

STEPS = 30
# By their URLs' names, with their weights.
IN_SETUP = dict.fromkeys(["host-add-units", "host-sub-commander", "battle-join"], 1)
IN_BATTLE = {
    **dict.fromkeys(["battle-order", "battle-initiative", "battle-hit"], 40),
    **dict.fromkeys(["battle-character-act", "battle-character-roll", "battle-change-roll"], 6),
    **dict.fromkeys(["battle-character-finish", "battle-next-step", "battle-rally"], 3),
    **dict.fromkeys(["battle-unit-by-hand", "battle-unit-hide", "battle-conditions"], 0.5),
    **dict.fromkeys(["battle-pass", "battle-join", "battle-character-detach"], 0.1),
}
AT_A_TOURNEY = {
    **dict.fromkeys(["bout-stance", "bout-roll", "bout-harm", "bout-change", "joust-ride"], 20),
    **dict.fromkeys(["joust-draw", "archery-start", "melee-draw", "tourney-ransom"], 10),
    **dict.fromkeys(["archery-end-round", "melee-end-round", "character-roll", "bout-ride"], 5),
    **dict.fromkeys(["bout-yield", "bout-winner", "tourney-keep", "joust-settings"], 0.5),
}
AT_A_KNIGHTS_TOURNEY = {
    **dict.fromkeys(["knights-bout-ride", "knights-melee-fight", "knights-joust-ride"], 20),
    **dict.fromkeys(["knights-joust-draw", "knights-melee-start", "knights-melee-end-round"], 10),
    **dict.fromkeys(["knights-bout-yield", "knights-bout-winner", "tourney-champion"], 0.2),
}
IN_A_KNIGHTS_BATTLE = {
    **dict.fromkeys(["knight-battle-roll", "knight-battle-order", "knight-battle-fight"], 20),
    **dict.fromkeys(["knight-battle-next", "knight-battle-rejoin", "knight-battle-fight-rest"], 10),
    **dict.fromkeys(["knight-battle-stay-back", "knight-battle-horse"], 1),
}
TRIES = 12


class Playing(RandomPlayer):
    def take(self, person, name, /, *arguments, **data):
        person.does(name, *arguments, **data)
        return name

    def somewhere(self, urls, leads_on):
        """One action, from one of these pages or a few of its links further on."""
        for _ in range(TRIES):
            person = self.chance.choice([self.narrator, *self.people.values()])
            page = self._open(person, self.chance.choice(urls))
            while page and (further := [each for each in page.links if leads_on(page, each)]):
                if self.chance.random() < 0.1:
                    break
                page = self._open(person, self.chance.choice(further))
            if page and (taken := self._choose(person, page)):
                return taken
        return None


def _to_a_characters_action(page, url):
    return (url_name(page.url), url_name(url)) == ("battle", "battle-character-choose")


def _to_an_order(page, url):
    """From the field to a unit, and from the unit to an order."""
    if "order=surrender" in url:  # It would end the run.
        return False
    wanted = "order=" if "unit=" in page.url else "unit="
    return url_name(url) == "battle" and wanted in url and "order=" not in page.url


def playing_a_battle(chance, table):
    player = Playing(chance, table.campaign, IN_SETUP)
    yield player.take(table.nora, "battle-create", blue=table.house.pk, red_name="Clan Crow")
    battle = Battle.objects.get(campaign=table.campaign)
    blue, urls = battle.hosts.first(), [battle.get_absolute_url()]
    yield player.take(table.nora, "host-generate", blue, power=30, kind="soldiers")
    yield player.take(table.nora, "battle-size", battle, width=12, height=8)
    for _ in range(3):
        yield player.somewhere(urls, lambda page, url: False)
    yield player.take(table.nora, "battle-begin", battle)
    for _ in range(STEPS):
        # Left to chance, five attacks from each character would fill the run.
        is_ordering = Battle.objects.get(pk=battle.pk).step == "orders"
        usual = "battle-order" if is_ordering else "battle-next-step"
        player.actions = {usual: 1} if chance.random() < 0.7 else IN_BATTLE
        taken = player.somewhere(urls, _to_an_order if is_ordering else _to_a_characters_action)
        player.actions = IN_BATTLE
        yield taken or player.somewhere(urls, lambda page, url: False)
    assert player.taken["battle-order"] >= 5, player.taken
    yield player.take(table.nora, "battle-stop", battle, winner="blue")
    player.actions = {"battle-result": 1}
    yield player.somewhere(urls, lambda page, url: False)
    assert Battle.objects.get(pk=battle.pk).end


def playing_a_tourney(chance, table):
    player = Playing(chance, table.campaign, AT_A_TOURNEY)
    yield from _at_a_tourney(player, table, table.house, ["joust", "melee", "archery"])
    assert player.taken["bout-stance"], player.taken


def playing_a_knights_tourney(chance, table):
    player = Playing(chance, table.campaign, AT_A_KNIGHTS_TOURNEY)
    party = list(table.campaign.subjects.exclude(player=None))
    for each in party:
        yield player.take(table.nora, "knight-gain", each, kind="horse", name="Charger", number=6)
        yield player.take(table.nora, "knight-gain", each, kind="armor", name="Plate", number=16)
    yield from _at_a_tourney(player, table, party[0], ["lance-joust", "team-melee"])
    assert player.taken["knights-bout-ride"], player.taken
    tourney = Tourney.objects.get(campaign=table.campaign)
    yield player.take(table.nora, "knights-tourney-end", tourney, entrant=10, sponsor=100)


def playing_a_knights_battle(chance, table):
    player = Playing(chance, table.campaign, IN_A_KNIGHTS_BATTLE)
    for each in table.campaign.subjects.exclude(player=None):
        yield player.take(table.nora, "knight-gain", each, kind="horse", name="Charger", number=6)
        yield player.take(table.nora, "knight-gain", each, kind="armor", name="Plate", number=16)
        yield player.take(table.nora, "knight-gain", each, kind="gear", name="Sword")
    yield player.take(table.nora, "knight-battle-create")
    battle = KnightBattle.objects.get(campaign=table.campaign)
    form = details(battle, shooters="pict", begin="on")
    yield player.take(table.nora, "knight-battle-details", battle, **form)
    for _ in range(STEPS // 2):
        yield player.somewhere([battle.get_absolute_url()], lambda page, url: False)
    assert player.taken["knight-battle-fight"], player.taken
    for name in ("knight-battle-outcome", "knight-battle-glory"):
        yield player.take(table.nora, name, battle, moment=moment(battle), **amounts(battle))


def _at_a_tourney(player, table, host, events):
    yield player.take(table.nora, "tourney-hold", size="local", host=host.pk, events=events)
    tourney = Tourney.objects.get(campaign=table.campaign)
    yield player.take(table.nora, "tourney-announce", tourney)
    party = list(table.campaign.subjects.exclude(player=None).values_list("pk", flat=True))
    contests = list(Contest.objects.filter(tourney=tourney))
    for each in contests:
        yield player.take(table.nora, "tourney-enter", each, characters=party)
        yield player.take(table.nora, "tourney-fill", each, to=5)
    for _ in range(STEPS):
        if not tourney.contests.exclude(stage="ended").exists():
            break
        ready = Bout.objects.filter(contest__tourney=tourney, winner=None).exclude(first=None)
        urls = [table.nora.url("bout", each) for each in ready.exclude(second=None)]
        urls += [each.get_absolute_url() for each in contests]
        yield player.somewhere(urls, lambda page, url: False)


SET_PIECES = {
    "battle": playing_a_battle,
    "tourney": playing_a_tourney,
    "knights-battle": playing_a_knights_battle,
    "knights-tourney": playing_a_knights_tourney,
}
