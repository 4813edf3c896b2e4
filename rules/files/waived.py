"""Which problem a waiver in a file is for.

A file gives the sentence that described the problem when it was written, and sentences are
reworded from one version to the next. The names and numbers in them stay.
"""

import re
from collections.abc import Iterable

from campaigns.problems import Problem

# A capital letter that only opens a sentence does not mark a name.
OPENING_WORD = re.compile(r"^(?:The|A|An|At|Age)\b|(?<=[.:] )[^\W\d]+")


def waived(sentences: Iterable[str], problems: Iterable[Problem]) -> dict[Problem, str]:
    """Each problem that one of the sentences describes, with that sentence."""
    waivable, unused = [each for each in problems if each.waivable], list(sentences)
    found = {each: each.message for each in waivable if each.message in unused}
    for sentence in (each for each in unused if each not in found.values()):
        facts = _names_and_numbers(OPENING_WORD.sub(" ", sentence))
        alike = [e for e in waivable if e not in found and facts <= _names_and_numbers(e.message)]
        if facts and alike:
            found[min(alike, key=lambda each: len(_names_and_numbers(each.message)))] = sentence
    return found


def _names_and_numbers(sentence: str) -> set[str]:
    return {word for word in re.findall(r"\w+", sentence) if not word.islower()}
