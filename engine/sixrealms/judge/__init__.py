"""Factors and the tally. Nothing here rolls a die or changes the world."""
