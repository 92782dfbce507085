"""Dice and odds, and the rule systems behind one protocol."""
