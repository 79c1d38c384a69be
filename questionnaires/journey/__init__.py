"""Finds the sentences of the main journey in the source, for the `translations` command."""
