from tourneys.models.tourney import Contest, Contestant, Entrant, Stage, Tourney

__all__ = ["Contest", "Contestant", "Entrant", "Stage", "Tourney"]
