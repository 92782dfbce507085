"""Events to English or Russian."""
