"""Whose turn it is. That is worked out and never stored, so undoing an order gives it back."""

from battles.models import Battle, Leader


def leaders_of(battle: Battle) -> list[Leader]:
    """Those in command, in the order of their initiative. Any who has none comes last."""
    leaders = Leader.objects.filter(host__battle=battle, has_command=True)
    listed = leaders.select_related("host", "character").order_by(
        "host__place", "-is_commander", "character__created_at"
    )
    return sorted(listed, key=lambda each: each.precedence, reverse=True)
