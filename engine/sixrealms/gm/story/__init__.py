"""Direction: threads, clocks, hints and pacing."""
