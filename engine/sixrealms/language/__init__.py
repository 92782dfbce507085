"""Text to a Declaration. This package knows words, and nothing of the world or the rules."""
