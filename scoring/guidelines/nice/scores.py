"""What is said beside a figure, with the Leicester score and QRISK3."""

from scoring.advice.case import Case
from scoring.advice.rule import Guidance
from scoring.guidelines.common import scores
from scoring.guidelines.common.screening import model_says_test, score_says_test
from scoring.guidelines.nice.cut_offs import LEICESTER_HIGH
from scoring.kinds import Mask
from scoring.published.leicester import LEICESTER
from scoring.text import gettext_noop as _


def _only_leicester_says_test(case: Case) -> Mask:
    high = case.cautious(LEICESTER).low >= LEICESTER_HIGH
    return (
        scores.screening_figure_shown(case) & high & ~model_says_test(case) & ~score_says_test(case)
    )


GUIDANCE = (
    *scores.UNREAD,
    Guidance(
        name="leicester_high_model_low",
        heading=scores.DISAGREE,
        text=_(
            "Our own estimate looks at today, and is below our line for a test. The Leicester "
            "score gives more weight to your background and size. A test is the safer choice."
        ),
        source=scores.SAFER_COURSE,
        applies=_only_leicester_says_test,
    ),
    *scores.CAVEATS,
    Guidance(
        name="statin_needs_qrisk",
        heading=_("Ask if a statin would help you"),
        text=_(
            "A statin is a tablet that lowers cholesterol. GPs use their own score, called QRISK3, "
            "to decide when to offer one. This check cannot rule a statin in or out."
        ),
        source="NICE NG238: the 10 per cent line belongs to QRISK3 alone [C]",
        applies=scores.heart_scored,
    ),
)
