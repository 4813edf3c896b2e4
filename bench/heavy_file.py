"""The heaviest file that an import takes: a house with each of its lists at the limit."""

import json
from typing import Any

from bench.large.writing import name_of, place_of
from rules.files.documents import LONGEST_LIST
from rules.files.reader import MOST_UNKNOWN
from rules.sifrp.files.custom import MOST_CUSTOM

NAME = "House Manyfold"
DOMAINS = 80  # Each is five holdings, with what it holds. Units make up the rest.


def heavy_house() -> bytes:
    names = [name_of(number) + "a" for number in range(LONGEST_LIST)]
    domains = [
        {"terrain": "Hills", "features": ["Hamlet", "Road", "Stream"], "holdings": ["Mine"]}
        for _ in range(DOMAINS)
    ]
    unit = {"training": "Trained", "types": ["Infantry"]}
    house = {
        "format": "seneschal.house",
        "name": NAME,
        "realm": "The North",
        "resources": dict.fromkeys(("Influence", "Lands", "Power", "Wealth"), 999),
        # Each name that matches nothing is compared with the whole catalog.
        "strongholds": [f"Holdfast of {place_of(number)}" for number in range(MOST_UNKNOWN)],
        "domains": domains,
        "units": [unit] * (LONGEST_LIST - 5 * DOMAINS),
        "household": [{"name": name} for name in names],
        "family": [_person(number, names) for number in range(len(names))],
        "marriages": [
            {"between": [names[number - 1], name], "is_ended": number % 2 == 0}
            for number, name in enumerate(names)
        ],
        "custom": [_custom(number) for number in range(MOST_CUSTOM)],
    }
    return json.dumps(house).encode()


def _person(number: int, names: list[str]) -> dict[str, Any]:
    """Those of even number are men, and each has about four children."""
    father = {"father": names[number // 8 * 2]} if number > 8 else {}
    return {"name": names[number], "sex": "female" if number % 2 else "male", **father}


def _custom(number: int) -> dict[str, Any]:
    data = {"name": f"Wine of {place_of(number)}", "group": "Equipment", "price": "3 ss"}
    return {"kind": "gear", "slug": f"wine-{number}", "data": data}
