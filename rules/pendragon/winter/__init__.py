"""The Winter Phase. Its Family step is in `rules.pendragon.family`."""
