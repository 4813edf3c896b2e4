"""A house chooses to give up only what it has not invested."""

from campaigns.problems import Refusal
from rules.sifrp.houses.estate import Estate


def spendable(estate: Estate, resource: str) -> int:
    return max(estate.free(resource), 0)


def check_spendable(estate: Estate, resource: str, amount: int) -> None:
    if amount > (free := spendable(estate, resource)):
        name = estate.book.resources[resource]
        raise Refusal(f"That needs {amount} {name}, and {estate.name} has {free} available.")
