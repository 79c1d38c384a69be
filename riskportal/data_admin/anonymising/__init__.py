"""From a table of responses to an anonymous release and its files, with no database.

    outcome = anonymise(Responses.read(batches), Plan(k=5), progress)
    DOWNLOADS["responses.csv"].write(outcome.frozen, output)

Releases cannot be subtracted only while nobody is in two, which is the caller's to ensure.
"""

from riskportal.data_admin.anonymising.columns import COLUMNS
from riskportal.data_admin.anonymising.counts import safe_count
from riskportal.data_admin.anonymising.facts import Facts
from riskportal.data_admin.anonymising.files import DOWNLOADS
from riskportal.data_admin.anonymising.plan import LOWEST_K, Plan, Refusal, TooFew
from riskportal.data_admin.anonymising.releasing import Frozen, Outcome, anonymise
from riskportal.data_admin.anonymising.responses import Responses
from riskportal.data_admin.anonymising.summary import summary_table

__all__ = [
    "COLUMNS",
    "DOWNLOADS",
    "LOWEST_K",
    "Facts",
    "Frozen",
    "Outcome",
    "Plan",
    "Refusal",
    "Responses",
    "TooFew",
    "anonymise",
    "safe_count",
    "summary_table",
]
