"""Plain-text playthroughs: their format, their runner, and a pytest plugin."""
