"""SQLite: one file a campaign."""
