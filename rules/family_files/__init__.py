"""The family in a character, house or knight file."""
