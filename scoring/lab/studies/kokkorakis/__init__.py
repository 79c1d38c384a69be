"""Kokkorakis et al. (2023): questionnaire models fitted in one ethnic group, tested in others."""
