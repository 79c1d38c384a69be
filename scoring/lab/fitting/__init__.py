"""Makes the parameters that `scoring.fitted` applies. See docs/fitting.md."""
