"""Tools for authors: the checker, maps, the schema, and a first scenario."""
