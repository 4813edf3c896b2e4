"""Light and weather."""

from rules.sifrp.catalog.battlefield import Light, Weather
from rules.sifrp.warfare.field import Field


def weather_of(field: Field) -> Weather | None:
    return field.book.weathers.get(field.weather)


def light_of(field: Field) -> Light | None:
    """The darker of the hour's and the weather's. In daylight there is none."""
    weather = weather_of(field)
    both = (field.light, weather.light if weather else "")
    found = [each for each in field.book.lights.values() if each.slug in both]
    return found[-1] if found else None


def penalty_dice(field: Field, ability: str) -> list[tuple[str, int]]:
    """Each cause, with its number of dice."""
    light = light_of(field)
    if light and (dice := light.penalty_dice.get(ability)):
        return [(light.name, dice)]
    return []


def result_modifiers(field: Field, ability: str) -> list[tuple[str, int]]:
    weather = weather_of(field)
    if weather and (amount := weather.results.get(ability)):
        return [(weather.name, amount)]
    return []


def slowing(field: Field) -> list[tuple[str, int]]:
    """What makes all ground slow."""
    return [
        (each.name, 1) for each in (light_of(field), weather_of(field)) if each and each.is_slow
    ]
