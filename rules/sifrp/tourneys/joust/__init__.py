"""The joust: its riders, a pass, the odds, and who wins."""
