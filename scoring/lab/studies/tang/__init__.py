"""Tang et al. (2021): telling type 1 from type 2 diabetes with XGBoost."""
