"""A practice's own patient lists: uploading one, checking how it was read, and ranking it."""
