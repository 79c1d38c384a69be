"""Cohorts, fitting, metrics and studies. Never imported to serve a page."""
