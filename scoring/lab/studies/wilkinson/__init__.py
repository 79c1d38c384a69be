"""Wilkinson et al. (2020): a Bayesian logistic model on continuous metabolic traits."""
