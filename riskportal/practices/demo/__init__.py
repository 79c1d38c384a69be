"""A fictional practice, its staff and a year of its patients."""
