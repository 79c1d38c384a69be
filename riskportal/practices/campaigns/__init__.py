"""From a practice's list to patients who are invited, tested and referred."""
