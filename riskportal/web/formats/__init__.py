"""How each English writes dates, under the names that Django gives its formats."""
