"""The game master: ties words to things, rules on attempts, and moves the world."""
