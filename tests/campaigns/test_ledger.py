"""Every column that play can change is in the ledger, under a name of its own."""

import pytest

from campaigns.ledger.rows import ROW_KINDS


@pytest.mark.parametrize("kind", ROW_KINDS.values(), ids=ROW_KINDS)
def test_each_column_of_a_tracked_row_is_named_or_ignored(kind):
    own = {each.attname for each in kind.model._meta.local_concrete_fields if not each.primary_key}
    named = {value.column for value in kind.values.values() if hasattr(value, "column")}
    assert own == named | set(kind.ignored)
