"""The Zodiac rules, so far as judging goes: the simple check."""
