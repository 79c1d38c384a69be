"""The admin's side: exports, the dashboard, erasure and retention."""
