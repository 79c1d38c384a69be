"""Five papers, repeated. Each has its `cohort`, `analysis`, `paper` figures and `report`."""
