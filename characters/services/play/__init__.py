"""A character in play: rolls, Destiny, harm and healing, and time passing."""
