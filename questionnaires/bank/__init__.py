"""Every question, declared once and shared by the instruments that ask it."""
