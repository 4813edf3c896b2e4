"""In pennies, as the rules have them: a stag is 56, and a dragon 210 stags."""

STAG = 56
DRAGON = 210 * STAG
