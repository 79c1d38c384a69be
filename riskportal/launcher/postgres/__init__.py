"""Reaching PostgreSQL, and the private cluster that is used when DATABASE_URL names no other."""
