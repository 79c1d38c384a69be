"""How well a model does. Outcomes come first, as 0 and 1 or as a mask; nothing may be unknown."""
