"""Secrets carry canaries. The Narrator hears every one, and a player none, wherever they look."""

import re
from importlib import import_module
from io import BytesIO
from itertools import permutations
from pathlib import Path
from unittest.mock import patch
from uuid import UUID
from zipfile import ZipFile, is_zipfile

import pytest
from django.db import transaction

from campaigns.live import edits
from campaigns.live.hub import Hub, Viewer, with_messages
from campaigns.live.stale import Stale
from campaigns.models import Call, Event, Subject
from campaigns.payloads import topics_of
from campaigns.services import log
from characters.models import Character
from characters.services.narrator import rewards
from characters.services.play import house_fortunes
from houses.models import House
from houses.services import fortunes
from knights.models import Knight
from rules.sifrp.character.derived import Derived
from scenes.services import turns
from scenes.services.setup import scene_setup
from tests.characters.horse_helpers import horse_for
from tests.characters.in_play_helpers import improved, now, roll_options, sword
from tests.houses.in_play_helpers import enter_house
from tests.journal.discord_helpers import everything_posted
from tests.journal.discord_stand_in import TOKEN
from tests.knights.cast import set_numbers
from tests.loaded_dice import always
from tests.routes import IN_A_CAMPAIGN, OF_PENDRAGON, VISITS
from tests.scenes.scene_helpers import end_turn, part, roll
from tests.seats import RoundTable, Stage
from tests.table import RESOURCES, validation

pytestmark = [pytest.mark.django_db, pytest.mark.filterwarnings("ignore:StreamingHttpResponse")]

OF_BOTH_GAMES = {
    "a hidden character": "Quillon",
    "a hidden character's description": "Cinquefoil",
    "a hidden character's notes": "Hellebore",
    "a secret note": "Nightjar",
    "another's private note": "Samphire",
    "a secret roll": "Gloaming",
    "another's private roll": "Tamarisk",
    "the notes on another's sheet": "Bindweed",
}
# A number is not one that happens to stand inside an id or a drawing.
OF_SIFRP = {
    "a hidden house": "Marrowgate",
    "a hidden house's motto": "Sallow",
    "a hidden house's Wealth": r"(?<![\w.-])7,?35[12](?![\w-])",
    "a hidden house's turn": r"Marrowgate takes \+1",
    "a hidden character's roll": r"Quillon(: | rolls )Deception",
    "a hidden Head's Status": r"Status(&nbsp;|\s)7\b",
    "a hidden character's XP": r"(?<![\w.-])8,?641(?![\w-])",
    "a hidden foe's Defense": r"(?<![\w.-])882(?![\w-])",
    "a hidden foe's Health": r"(?<![\w.-])993(?![\w-])",
    "a hidden foe's recovery": "Toadflax recovers",
    "a hidden foe's horse": "Witchhazel",
    "a hidden foe's objective": "Wormwood",
    "a hidden Steward's dice": r"7D\+3B",
    "a hidden Steward's benefit": "Head for Numbers",
    "a hidden difficulty": r"(?i:against|difficulty):? (\w+ \()?29\b",
}
OF_KNIGHTS = {
    "a hidden knight's Glory": r"(?<![\w.-])86,?413(?![\w-])",
    "a hidden knight's age": r"(?i)age\W{1,12}97\b",
    "a hidden knight's skill": r"Sword 38\b",
    "a hidden modifier": r"(Awareness|against) 37\b",
}
WRITTEN = {"description": "A cloak with a Cinquefoil", "notes": "Hellebore"}
# Players read these of an NPC or a house that is known, and nothing else.
NAMES = {"a hidden character", "a hidden character's description", "a hidden house"}
# The log has these names, since the players heard them. A recap and the webhook leave them out.
NOT_RETOLD = {"a hidden foe's name": "Toadflax", "an NPC hidden after its death": "Pennyroyal"}
NOBODY_HEARS = {"a webhook's address": TOKEN[:16]}
# Quotations from the catalog are not secrets.
CATALOGS = (
    "catalog",
    "character-growth",
    "character-builder",
    "house-rule",
    "enter-existing",
    "entry",
)
# Each has `CANARIES`, and `hide(stage)`, which returns more visits and may add to `stage.canaries`.
# Both games run them all.
OF_EITHER_GAME = [
    import_module(f"tests.{app}.{each.stem}")
    for app in ("journal", "families")
    for each in sorted(Path(__file__).parent.glob(f"{app}/hidden_*.py"))
]
# The same, for SIFRP alone.
OF_SET_PIECES = [
    import_module(f"tests.{app}.{each.stem}")
    for app in ("battles", "characters", "tourneys")
    for each in sorted(Path(__file__).parent.glob(f"{app}/hidden_*.py"))
]
# The same, for Pendragon alone.
OF_KNIGHTS_AT_ARMS = [
    import_module(f"tests.knights.{each.stem}")
    for each in sorted(Path(__file__).parent.glob("knights/hidden_*.py"))
]


def create_from_template(stage, source, visibility, name=""):
    stage.nora.does("cast-from-template", source=source, name=name)
    made = Subject.objects.filter(campaign=stage.campaign).last()
    stage.nora.does("cast-visibility", made, visibility=visibility)
    return made


def whisper(stage):
    """Each has the word `whisper`, to be searched for."""
    log.write_note("A whisper: Nightjar", "secret", by=stage.nora.seat)
    log.write_note("A whisper: Samphire", "private", by=stage.ben.seat)
    stage.nora.does("tray-roll", written="2d6", label="Gloaming whisper", audience="secret")
    stage.ben.does("tray-roll", written="2d6", label="Tamarisk whisper", audience="private")


def hide_in_westeros(stage, visibility):
    nora, mine = stage.nora, stage.knight
    theirs = stage.character(player=stage.ben)
    Character.objects.filter(pk=theirs.pk).update(notes="Bindweed")
    rival = enter_house("House Marrowgate", "north", RESOURCES, is_hidden=True, by=nora.seat)
    House.objects.filter(pk=rival.pk).update(wealth=7351, motto="Sallow", is_active=True)
    nora.does("cast-visibility", rival, visibility=visibility)
    fortunes.take_point(rival, "wealth", stage.campaign.month, by=nora.seat)

    spy = now(create_from_template(stage, "courtier", visibility, "Quillon"))
    Character.objects.filter(pk=spy.pk).update(**WRITTEN)
    rewards.award([spy], xp=8641, glory=0, pennies=0, reason="A whisper", by=nora.seat)
    nora.does("character-roll", spy, test="deception")
    improved(spy, "head-for-numbers", ranks={"status": 7, "status.stewardship": 3, "cunning": 3})
    house = enter_house("House Reed", "north", RESOURCES, by=nora.seat)
    Character.objects.filter(pk=spy.pk).update(house=house, is_steward=True)
    house_fortunes.roll(house, 0, stage.campaign.month, by=nora.seat, dice=always(3))
    lord = improved(
        create_from_template(stage, "knight", visibility), "head-of-house", ranks={"status": 7}
    )
    Character.objects.filter(pk=lord.pk).update(house=house, is_head=True)

    # In a scene a foe's name is known, and not its numbers.
    foe = improved(create_from_template(stage, "bandit", visibility, "Toadflax"), damage=2)
    derived = Derived(validation(foe).sheet)
    for number, canary in (("combat_defense", 882), ("health", 993)):
        amount = canary - getattr(derived, number).value
        foe.adjustments.create(number=number, amount=amount, reason="Sorcery")
    horse_for(foe, place="ready", given_name="Witchhazel")
    at_the_horse = roll_options(at_the_horse=1)
    for is_over in (True, False):
        scene_setup.begin("fight", "", [now(mine), now(foe)], by=nora.seat)
        for character, initiative in ((mine, 12), (foe, 5)):
            turns.set_initiative(part(character), initiative, nora.seat)
        if is_over:
            roll(stage.ada, mine, sword(mine), foe, 2, 2, *[1] * 6, **at_the_horse)
            nora.does("pass-time", span="scene")
    roll(stage.ada, mine, sword(mine), foe, *[3] * 8)
    nora.does("scene-stance", part(foe), disposition="malicious", objective="Wormwood")
    nora.does("character-hit", foe, amount=3)
    nora.does("undo-event", stage.last_event, reason="Wormwood")
    end_turn(stage)

    nora.does("call-for", test="awareness", number=29, hides_number="on", subjects=mine.pk)
    call = {"test": "awareness", "call": Call.objects.get().pk}
    stage.ada.does("character-roll", mine, **call)
    nora.does("call-for", test="awareness", number=29, hides_number="on", subjects=mine.pk)
    call["call"] = Call.objects.exclude(pk=call["call"]).get().pk
    panels = (call, aimed(mine, foe), aimed(mine, foe) | at_the_horse, aimed(mine, spy))
    return [("character-panel", mine, each) for each in panels]


def aimed(mine, foe):
    return {"test": sword(mine), "opponent": foe.pk}


def hide_in_logres(stage, visibility):
    nora, mine = stage.nora, stage.knight
    theirs, foe = (
        create_from_template(stage, "knight", "open", "Sir Bors"),
        create_from_template(stage, "knight", visibility, "Quillon"),
    )
    Knight.objects.filter(pk=theirs.pk).update(
        player=stage.ben.seat, visibility="open", notes="Bindweed"
    )
    Knight.objects.filter(pk=foe.pk).update(glory=86413, age=97, **WRITTEN)
    set_numbers(Knight.objects.get(pk=foe.pk), "skill", {"sword": 38})
    set_numbers(mine, "skill", {"awareness": 18})
    nora.does("knight-roll", foe, stat="skill:sword", opponent=mine.pk)
    nora.does("call-for", test="skill:awareness", number=19, hides_number="on", subjects=mine.pk)
    call = {"stat": "skill:awareness", "call": Call.objects.get().pk}
    stage.ada.does("knight-roll", mine, **call)
    return [("knight-panel", mine, {"stat": "skill:sword", "opponent": foe.pk})]


def declared(stage, is_pendragon):
    """Each page as its line has it, and again about each thing that Ada should not see."""
    others = Subject.objects.filter(campaign=stage.campaign).exclude(player=stage.ada.seat)
    others = list(others.values_list("pk", "kind"))
    for name, line in VISITS.items():
        if line.method != "get" or name not in IN_A_CAMPAIGN or name == "stream":
            continue
        is_ours = (name in OF_PENDRAGON) == is_pendragon
        if not (is_ours or (is_pendragon and not line.arguments)):
            continue
        if is_ours and name != "scene":
            # What a line sets up is taken back, so that it cannot disturb the secrets.
            with transaction.atomic():
                visit = line.on(stage)
                yield name, visit.arguments, visit.data
                first = visit.arguments[0] if visit.arguments else None
                kind = Subject.objects.filter(pk=first) if isinstance(first, UUID) else ()
                for pk in (pk for pk, k in others if k in [each.kind for each in kind]):
                    yield name, (pk, *visit.arguments[1:]), visit.data
                transaction.set_rollback(True)
        if not line.arguments:
            yield name, (), {}


def of_the_log(stage):
    filters = [{"q": "whisper"}, *({"kind": each} for each in topics_of())]
    filters += [{"person": each.seat.pk} for each in (stage.nora, stage.ben)]
    for each in Subject.objects.filter(campaign=stage.campaign, player=None):
        filters.append({"house" if each.kind == "house" else "character": each.pk})
    for each in filters:
        exports = () if "kind" in each else ("log-markdown", "log-csv")
        yield from ((name, (), each) for name in ("log", *exports))
    for each in Event.objects.filter(campaign=stage.campaign).exclude(audience="public"):
        yield "event", (each.pk,), {}
    yield "log", (), {"event": stage.last_event.pk}


def fetched(person, name, arguments, query):
    response = person.client.get(person.url(name, *arguments), query, follow=True)
    if not is_zipfile(body := BytesIO(b"".join(response))):
        # It may be a picture, or a search that marks the letters of a canary.
        return re.sub("</?mark>", "", body.getvalue().decode(errors="replace"))
    with ZipFile(body) as archive:
        files = ((each, archive.read(each)) for each in archive.namelist())
        return "\n".join(f"{name} {content.decode(errors='replace')}" for name, content in files)


def streamed(person, edited):
    viewer = Viewer(person.seat, 0)
    news = with_messages(Event.objects.filter(campaign=person.campaign).to_show())
    Hub()._send(viewer, news, Stale.after([event for event, _ in news]), edited)
    return b"".join(viewer.outbox.get_nowait() for _ in range(viewer.outbox.qsize())).decode()


def test_no_canary_can_be_heard_in_place_of_another():
    modules = OF_EITHER_GAME + OF_SET_PIECES + OF_KNIGHTS_AT_ARMS
    own = [pair for each in modules for pair in each.CANARIES.items()]
    others = (OF_BOTH_GAMES | OF_SIFRP | OF_KNIGHTS | NOT_RETOLD).items()
    for one, other in permutations([*own, *others], 2):
        if one in own or other in own:
            assert one[0] != other[0]
            assert not re.search(one[1], other[1])


@pytest.mark.parametrize(
    ("setting", "hide", "canaries"),
    [(Stage, hide_in_westeros, OF_SIFRP), (RoundTable, hide_in_logres, OF_KNIGHTS)],
    ids=["sifrp", "pendragon"],
)
@pytest.mark.parametrize("visibility", ["hidden", "known"])
def test_nothing_hidden_reaches_a_player(setting, hide, canaries, visibility):
    stage, more, edited = setting(), [], set()
    of_the_game = OF_BOTH_GAMES | canaries
    stage.canaries = canaries = dict(of_the_game)
    # The journal's are set up alike in both runs, so the Narrator listens for them in one.
    wanted = canaries if visibility == "hidden" else of_the_game
    with patch.object(edits, "send", edited.add):
        panels = [(name, (who.pk,), query) for name, who, query in hide(stage, visibility)]
        whisper(stage)
        for each in OF_EITHER_GAME + (OF_SET_PIECES if setting is Stage else OF_KNIGHTS_AT_ARMS):
            more += each.hide(stage) or []
            of_this_game = "OF_KNIGHTS" if setting is RoundTable else "OF_SIFRP"
            canaries |= each.CANARIES | getattr(each, of_this_game, {})

    def heard(body, among=canaries | NOBODY_HEARS):
        return {what for what, canary in among.items() if re.search(canary, body)}

    leaks = {("stream", what) for what in heard(streamed(stage.ada, edited))}
    known = heard(streamed(stage.nora, edited))
    assert {"a hidden character", "a secret roll", "another's private note"} <= known
    for visits in (panels, more, of_the_log(stage), declared(stage, setting is RoundTable)):
        for visit in visits:
            found = heard(fetched(stage.ada, *visit))
            if visit[0].startswith(CATALOGS):
                found.discard("a hidden Steward's benefit")
            leaks |= {(visit[0], what) for what in found}
            is_the_log = visit[0].startswith(("log", "event", *CATALOGS))
            is_worth_it = wanted is canaries if visits is more else not is_the_log
            if is_worth_it and wanted.keys() - known:
                known |= heard(fetched(stage.nora, *visit))
    recap = stage.ada.get("journal-session", 1).context["recap"]
    for where, told in (("recap", recap), ("webhook", everything_posted(stage.campaign))):
        assert "We met" in told
        leaks |= {(where, what) for what in heard(told) | heard(told, NOT_RETOLD)}
    names = NAMES & canaries.keys() if visibility == "known" else set()
    allowed = names and names | {"a hidden foe's name"}
    found = sorted(f"{where}: {what}" for where, what in leaks if what not in allowed)
    assert not found, "\n".join(found)
    assert {what for where, what in leaks if where == "cast"} == names
    assert wanted.keys() - known == set()
    assert not known & NOBODY_HEARS.keys()
    pictures = [stage.ada.get(name, *which) for name, which, _ in more if name == "picture"]
    assert {each.status_code for each in pictures} == {404}
    for panel in panels:
        assert 'id="odds"' not in fetched(stage.ada, *panel)
