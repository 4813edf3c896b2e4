"""The one to three characters that stand for a name."""

import re
import unicodedata
from functools import lru_cache

TITLES = re.compile(
    r"ser|sir|dame|lady|lord|master|mistress|(arch)?maester|septa|septon|brother|sister|father"
    r"|mother|king|queen|prince|princess|duke|duchess|earl|count|countess|baron|baroness|captain"
    r"|squire|house|old|young"
)
SMALL_WORDS = re.compile(r"the|an?|of|and|de|du|la|le|van|von|ap|ferch|[ivx]+")
JOINER = "\N{ZERO WIDTH JOINER}"


@lru_cache(maxsize=2048)
def initials(name: str) -> str:
    """`TA` for Ser Tomas Ashby, and `H2` for Hound 2. A script without capitals gets one letter."""
    name = unicodedata.normalize("NFC", name)
    # What follows a comma or a bracket describes the person.
    words = _words(re.split(r"[,(]", name)[0]) or _words(name)
    if not words:
        return _first_character(name.strip())
    *others, last = words
    number = last[-2:] if others and last.isdecimal() else ""
    words = others if number else words
    for left_out in (SMALL_WORDS, TITLES):
        words = [each for each in words if not left_out.fullmatch(each.lower())] or words
    first, second = (_first_character(each) for each in (words[0], words[-1]))
    has_second = len(words) > 1 and first[0].isupper() and second[0].isupper()
    return first + (number or second * has_second)


def given_name(name: str) -> str:
    """`Tomas` for Ser Tomas Ashby."""
    words = [each.rstrip(",") for each in _words(name)]
    not_names = (SMALL_WORDS, TITLES)
    return next((e for e in words if not any(n.fullmatch(e.lower()) for n in not_names)), name)


def _words(text: str) -> list[str]:
    """Each from its first letter or digit."""
    return re.findall(r"[^\W_]\S*", text)


def _first_character(word: str) -> str:
    """As a reader counts them: with its accents, or all the parts of one emoji."""
    taken = word[:1].title()[:1]
    for each in word[1:]:
        is_mark = unicodedata.category(each)[0] == "M" or "🏻" <= each <= "🏿"
        ends_a_flag = len(taken) == 1 and all("🇦" <= half <= "🇿" for half in (taken, each))
        if not (is_mark or ends_a_flag or JOINER in (each, taken[-1])):
            break
        taken += each
    return taken
