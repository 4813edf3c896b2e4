"""Battles: the commanders, each round's event and foe, the followers, the outcome and Glory."""
