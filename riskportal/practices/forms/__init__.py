"""Forms for patients who send a result, and for the staff who review it."""
