from families.models.marriages import Marriage
from families.models.people import Person, Sex
from families.models.wardships import Wardship

__all__ = ["Marriage", "Person", "Sex", "Wardship"]
