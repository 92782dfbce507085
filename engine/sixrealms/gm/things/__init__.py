"""Making things and moving them."""
