"""People's rights over their data, and the purge of what is no longer needed."""
