"""GP practices: sending a result, the inbox and the review."""
