"""From a table of responses to a release and its files, with no database.

Releases cannot be subtracted only while nobody is in two, which is the caller's to ensure.
"""

from riskportal.data_admin.anonymising.columns import COLUMNS
from riskportal.data_admin.anonymising.counts import safe_count
from riskportal.data_admin.anonymising.plan import LOWEST_K, Plan, Refusal, TooFew

__all__ = ["COLUMNS", "LOWEST_K", "Plan", "Refusal", "TooFew", "safe_count"]
