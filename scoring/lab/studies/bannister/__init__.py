"""Bannister et al. (2014): an external validation of the UKPDS Risk Engine."""
