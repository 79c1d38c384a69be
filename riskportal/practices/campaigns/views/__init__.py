"""A campaign's pages, for staff and for patients."""
