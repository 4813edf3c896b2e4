from battles.models.battle import Battle, Host, OptionalRules, Step
from battles.models.leaders import Leader
from battles.models.units import BattleUnit

__all__ = ["Battle", "BattleUnit", "Host", "Leader", "OptionalRules", "Step"]
