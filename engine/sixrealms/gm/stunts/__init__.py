"""What the hero does to a foe other than strike it, told by the means and not by the verb."""
