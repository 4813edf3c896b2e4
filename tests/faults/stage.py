"""Run against a real server's database: sets a table there, and prints where everything is."""

import json

import django


def set_the_table():
    from characters.services.narrator import rewards
    from tests.houses.holding_helpers import granted
    from tests.table import Table

    table = Table()
    nora, house = table.nora, table.house
    knight = table.character()
    knight.house = house
    knight.save()
    units = [granted(table, "unit", house, training="green", type="infantry") for _ in range(5)]
    rewards.award([knight], xp=30, glory=1, pennies=0, reason="", by=nora.seat)
    of_the_knight = ("character", "growth-tongue", "character-destiny-use", "give-glory")
    return {
        "knight": str(knight.pk),
        "house": str(house.pk),
        "home": table.campaign.get_absolute_url(),
        "elsewhere": str(table.otto.seat.campaign_id),
        "otto": table.otto.cookies.output(header="", attrs=[]).strip(),
        "invitation": table.invitation.get_absolute_url(),
        "cookies": nora.cookies.output(header="", attrs=[]).strip(),
        "equip": [nora.url("holding-equip", house, unit) for unit in units],
        "holding-resources": nora.url("holding-resources", house),
        "party-award": nora.url("party-award"),
        **{name: nora.url(name, knight) for name in of_the_knight},
    }


if __name__ == "__main__":
    django.setup()
    print(json.dumps(set_the_table()))
