"""The kinds of question. The questions themselves are declared in `questionnaires.bank`."""

from questionnaires.questions.base import Help, Question
from questionnaires.questions.choices import Option, PickOne, PickSeveral, Tick, TickAll, YesNo
from questionnaires.questions.dates import Dated
from questionnaires.questions.measures import Amount, Measure

__all__ = [
    "Amount",
    "Dated",
    "Help",
    "Measure",
    "Option",
    "PickOne",
    "PickSeveral",
    "Question",
    "Tick",
    "TickAll",
    "YesNo",
]
