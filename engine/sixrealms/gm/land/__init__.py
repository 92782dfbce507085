"""The overland map: hexes, sites, the sky, and journeys."""
