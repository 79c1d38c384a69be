"""The private PostgreSQL cluster that is used when DATABASE_URL names no other."""
