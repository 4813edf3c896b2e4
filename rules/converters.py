"""A kind of catalog entry, as a part of a house rule's address."""

from rules.sifrp.house_rules.forms import FORMS

KINDS = {form.address or kind: kind for kind, form in FORMS.items()}
ADDRESSES = {kind: address for address, kind in KINDS.items()}


class EntryKindConverter:
    regex = "[-a-zA-Z0-9_]+"

    def to_python(self, value: str) -> str:
        if value not in KINDS:
            raise ValueError(value)
        return KINDS[value]

    def to_url(self, value: str) -> str:
        return ADDRESSES.get(value, value)
