"""How large an uploaded list may be. The whole of it is held in memory to be ranked."""

MEGABYTE = 1_000_000
MOST_MEGABYTES = 20
MOST_ROWS = 100_000
MOST_ROWS_WITH_EVERY_MODEL = 25_000
MOST_CELLS = 5_000_000
HOURS_HELD = 2

MOST_COLUMNS_SHOWN = 120
MOST_TERMS_SHOWN = 60
"""Together they keep the page's form within Django's limit on fields."""
