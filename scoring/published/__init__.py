"""Published equations and point scores, one to a file."""
