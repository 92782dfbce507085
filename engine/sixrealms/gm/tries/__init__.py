"""Lines typed during a challenge: which part is rolled, by which way, and how it is told."""
