"""Rules and guidance that any guideline may take. Their lines come from its `CutOffs`."""
