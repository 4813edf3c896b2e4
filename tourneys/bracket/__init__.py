"""A knockout bracket: its draw, its winners and its picture. It knows no game."""
