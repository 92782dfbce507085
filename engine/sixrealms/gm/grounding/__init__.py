"""Reading a line in the scene: which reading is meant, and which things its words name."""
