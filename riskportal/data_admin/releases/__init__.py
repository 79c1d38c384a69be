"""Research releases: who is in one, building it, and its files."""
