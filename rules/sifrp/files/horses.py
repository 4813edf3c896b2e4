"""What a character file says of horses and their barding."""

from collections.abc import Callable
from typing import Any

from rules.files.reader import Reader
from rules.sifrp.character.horses import Horse, horses_of
from rules.sifrp.character.sheet import Place, Possession, Sheet
from rules.sifrp.combat import harm, riding
from rules.sifrp.rulebook import Rulebook

Thing = dict[str, Any]
HARM = ("damage", "injuries", "wounds")


def settle(
    reader: Reader, book: Rulebook, things: list[Thing], read: Callable[[Thing], Possession]
) -> None:
    """Leaves out what cannot be. `worn_by` is a horse's place in the list, from 1."""
    horses: dict[int, Horse] = {}
    for place, thing in enumerate(things, 1):
        found = horses_of(Sheet(book, book.ages["adult"], possessions=(read(thing),)))
        if found and thing.get("quantity", 1) == 1:
            horses[place] = found[0]
            _check_harm(reader, thing, found[0])
        elif [thing.pop(key) for key in HARM if thing.get(key)]:
            reader.left_out(f"{thing['name']} has damage or wounds, which are for one horse.")
    free = {place for place, horse in horses.items() if horse.beast.takes_barding}
    able = [place for place, horse in horses.items() if not riding.why_down(horse)]
    ridden = next((place for place in able if horses[place].is_ridden), None)
    for place, thing in enumerate(things, 1):
        if thing.get("is_barding") and not read(thing).barding:
            del thing["is_barding"]
            reader.left_out(f"{thing['name']} is no armor, so it cannot be barding.")
        if thing.get("is_barding"):
            thing["place"] = Place.CARRIED.value
        if wearer := thing.get("worn_by"):
            if thing.get("is_barding") and wearer in free and thing.get("quantity", 1) == 1:
                free.remove(wearer)
            else:
                del thing["worn_by"]
                reader.left_out(
                    f"Possession {wearer} is not a horse that can wear {thing['name']}."
                )
        if read(thing).is_horse and thing.get("place") == Place.READY and place != ridden:
            thing["place"] = Place.CARRIED.value
            reader.remarks.append(f"{thing['name']} cannot be ridden now, so it is not mounted.")
        elif place in horses:
            thing.setdefault("place", Place.CARRIED.value)


def _check_harm(reader: Reader, thing: Thing, horse: Horse) -> None:
    for problem in harm.past_limits(horse.sheet):
        thing[problem.about] -= problem.excess
        reader.left_out(f"{thing['name']}. {problem.message}")
