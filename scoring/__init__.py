"""Answers in, risks and advice out. Pure functions on arrays, with no Django."""
