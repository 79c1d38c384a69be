"""Measures the fitted models in force, for their cards."""
