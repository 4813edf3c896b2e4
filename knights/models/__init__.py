from knights.models.knight import Belonging, Knight, Wound

__all__ = ["Belonging", "Knight", "Wound"]
