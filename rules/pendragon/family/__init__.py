"""The Family step of a winter."""
