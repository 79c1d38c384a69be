"""Getting results into the clinical record: a summary, a bundle, an API and scored lists."""
