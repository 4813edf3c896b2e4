"""One exchange of blows: who fights how, the rolls, the wounds and the odds."""
