"""Running a practice: its settings, its staff and its audit log."""
