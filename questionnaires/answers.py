"""Answers as they are stored: one JSON object for each input, under the input's name."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypedDict


class Unknown(StrEnum):
    NOT_ASKED = "not_asked"
    NOT_APPLICABLE = "not_applicable"
    DONT_KNOW = "dont_know"
    DECLINED = "declined"


class Answer(TypedDict, total=False):
    value: str | float  # a code, or a number in `unit`
    ticked: list[str]  # the boxes chosen, where several give one code
    unit: str
    way: str  # the name of the unit option chosen, such as "st_lb"
    typed: dict[str, str]  # each box, as typed
    date: str  # when it was measured, such as "2027-03-01"
    rough: bool  # the date was worked out from "about 3 months ago"
    source: str  # where the measurement came from: one of `inputs.Source`
    unknown: str  # why there is no value
    revision: int  # of the question, where it is past its first
    for_extracts: bool  # a yes to research also covers extracts, which are not anonymous
    carried: bool  # given in an earlier check
    by_clinician: bool  # and not by the person


Answers = Mapping[str, Answer]


def was_given(answer: Answer) -> bool:
    return answer.get("unknown") not in (Unknown.NOT_ASKED, Unknown.NOT_APPLICABLE)
