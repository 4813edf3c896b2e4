from knights.models.knight import Belonging, Knight

__all__ = ["Belonging", "Knight"]
