"""The Family step of a winter."""

from knights.services.winter.family.rolling import finish

__all__ = ["finish"]
