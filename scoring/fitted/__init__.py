"""Our own models: parameters in JSON, and the numpy that applies them. See docs/fitting.md."""
