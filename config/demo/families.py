"""Three generations in each sample campaign."""

from typing import Any

from campaigns.actions import one_action
from campaigns.models import Seat
from characters.models import Character
from characters.services.family import dowries
from config.demo.ancestry import Ancestry
from families.models import Person
from families.services import marriages, secrets
from houses.models import House
from knights.models import Belonging, Knight
from knights.services import manors
from rules.kinship import FEMALE, MALE
from rules.sifrp.houses.dowries import TO_TREASURY, Dowry

DOWRY = Dowry(TO_TREASURY, 40)


@one_action()
def varrows(house: House, lady: Character, knight: Character, narrator: Seat) -> None:
    past = Ancestry(narrator)
    berena = past.add("Lady Berena Varrow", FEMALE, 80, 14, house=house)
    dorren = past.add("Dorren Tarn", MALE, 83, 31, note="He brought the silver mine with him.")
    past.wed(berena, dorren, 58)
    theirs: dict[str, Any] = {"father": dorren, "mother": berena, "house": house}
    willem = past.add("Lord Willem Varrow", MALE, 56, 1, **theirs)
    past.add("Ser Benfred Varrow", MALE, 41, note="Keeps the toll at the pass.", **theirs)
    past.wed(willem, past.add("Jonelle Brack", FEMALE, 54, 30), 34)
    maren = past.of_sheet(lady, born=past.year - 45)
    past.wed(willem, maren, 27)
    theirs = {"father": willem, "mother": maren, "house": house}
    past.of_sheet(knight, born=past.year - 24, **theirs)
    past.change(_named("Edda Varrow", narrator), sex=FEMALE, born=past.year - 15, **theirs)
    theirs = {"father": willem, "mother": past.add("Tansy of the Mill", FEMALE, 39)}
    past.add("Alaric Snow", MALE, 19, is_bastard=True, note="A groom at Greywatch.", **theirs)
    past.foster(past.add("Beth Scree", FEMALE, 9, note="Sent by House Scree."), maren, 2)
    past.finish(house.name)


def ally_with_the_tarns(narrator: Seat) -> None:
    """The old lord's last bargain, and his secret."""
    tarn = House.objects.get(campaign=narrator.campaign, name="House Tarn")
    with one_action():
        past, ulric = Ancestry(narrator), _named("Old Ulric Tarn", narrator)
        past.change(ulric, sex=MALE, born=past.year - 67)
        past.change(_named("Jory Tarn", narrator), sex=MALE, born=past.year - 18, father=ulric)
        bride = past.add("Sybelle Tarn", FEMALE, 29, father=ulric, house=tarn)
        wedding, _ = marriages.marry(_named("Ser Benfred Varrow", narrator), bride, by=narrator)
        dowries.pay(wedding, DOWRY, payer=bride, by=narrator)
    secrets.set_true_parent(_named("Alaric Snow", narrator), "father", ulric, by=narrator)


def of_salisbury(knight: Knight, lady: Knight, veteran: Knight, narrator: Seat) -> Person:
    """Returns the old knight's heir."""
    with one_action():
        past = Ancestry(narrator)
        cador = past.add("Sir Cador of Winterbourne", MALE, 52, 2, note="Killed by a Saxon arrow.")
        enid, nest = past.add("Lady Enid", FEMALE, 44, 17), past.add("Lady Nest", FEMALE, 36)
        past.wed(cador, enid, 25)
        past.wed(cador, nest, 15)
        elad = past.of_sheet(knight, sex=MALE, father=cador, mother=enid)
        past.add("Tegan of Winterbourne", FEMALE, 13, father=cador, mother=nest)
        saxon = past.add("Cynric the Hostage", MALE, 45, is_hidden=True)
        theirs: dict[str, Any] = {
            "father": cador,
            "mother": past.add("Gwen of the Ford", FEMALE, 38, 4),
        }
        past.add("Madoc the Red", MALE, 18, true_father=saxon, is_bastard=True, **theirs)

        bryn = past.add("Sir Bryn of Wylye", MALE, 55, 6)
        past.of_sheet(lady, sex=FEMALE, father=bryn)
        past.add("Sir Idris of Wylye", MALE, 19, father=bryn, note="Away in Cornwall.")

        amig, olwen = past.of_sheet(veteran, sex=MALE), past.add("Lady Olwen", FEMALE, 44, 9)
        past.wed(amig, olwen, 24)
        heir = past.add("Sir Morwen of Tisbury", MALE, 21, father=amig, mother=olwen)
        past.foster(past.add("Perin of Tisbury", MALE, 10, father=amig, mother=olwen), elad, 0)
        past.finish("each knight and lady")
    for holder, name in ((knight, "Winterbourne"), (lady, "Wylye"), (veteran, "Tisbury")):
        manors.gain(holder, name, by=narrator)
    knight.belongings.filter(kind=Belonging.Kind.SQUIRE).update(name="Bedo")
    return heir


def _named(name: str, narrator: Seat) -> Person:
    return Person.objects.get(campaign=narrator.campaign, name=name)
