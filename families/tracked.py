"""This app's rows in the ledger."""

from campaigns.ledger import track
from campaigns.ledger.values import columns
from families.models import Marriage, Person, Wardship

track(
    "family-member",
    Person,
    columns("campaign_id", "name", "sex", "note", "born", "is_dead", "died", "added_at")
    | columns("father_id", "mother_id", "true_father_id", "true_mother_id", "is_bastard")
    | columns("is_hidden", "sheet_id", "house_id", "portrait_id"),
    is_private=True,
)
track(
    "marriage",
    Marriage,
    columns("first_id", "second_id", "year", "is_ended", "added_at"),
    is_private=True,
)
track("wardship", Wardship, columns("ward_id", "guardian_id", "since"), is_private=True)
