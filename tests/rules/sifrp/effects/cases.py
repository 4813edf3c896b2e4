"""The cases of every quality, in one list."""

from tests.rules.sifrp.effects import (
    cases_ability,
    cases_drawbacks,
    cases_fate,
    cases_martial,
    cases_social,
)

TABLES = (cases_ability, cases_fate, cases_martial, cases_social, cases_drawbacks)
CASES = [case for table in TABLES for case in table.CASES]
