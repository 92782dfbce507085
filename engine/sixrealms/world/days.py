"""The length of a day, in ticks from dawn."""

DAY = 14_400
DUSK = 9_000
