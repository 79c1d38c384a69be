"""A check that a member of staff fills in with the person in front of them."""
