"""Lengths of time, in ticks. A day is counted from dawn."""

MINUTE = 10
HOUR = 600
DAY = 14_400
DUSK = 9_000
DAWN = 6 * HOUR  # after midnight
