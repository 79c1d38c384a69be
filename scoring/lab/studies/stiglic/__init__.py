"""Stiglic and Pajnkihar (2015): four calculators against logistic regression and boosting."""
