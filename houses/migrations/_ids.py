"""The ids that a unit of version 1 and its types are given, in their rows and in the ledger."""

from uuid import UUID, uuid5


def unit_id(holding: object) -> str:
    return str(uuid5(UUID(str(holding)), "unit"))


def type_id(holding: object, position: int, slug: str) -> str:
    return str(uuid5(UUID(str(holding)), f"{position}/{slug}"))
