"""What a player says of a hero: clichés, specialisations and biographies."""
