"""Copies of a whole deployment: its database and its secret key, in one file."""
