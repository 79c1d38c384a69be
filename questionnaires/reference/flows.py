"""Each instrument as a Mermaid diagram, and every question's wording."""

from collections.abc import Iterator, Sequence

from questionnaires.catalogue import INSTRUMENTS
from questionnaires.conditions import ALWAYS
from questionnaires.instrument import Instrument
from questionnaires.questions import Measure, PickOne, Question, TickAll
from questionnaires.reference.markdown import page, table


def _quoted(text: object) -> str:
    return '"' + str(text).replace("<", "#lt;") + '"'


def _stages(instrument: Instrument) -> Iterator[tuple[str, str]]:
    """Each box of the diagram in order, with the condition on it."""

    def boxes(questions: Sequence[Question]) -> Iterator[tuple[str, str]]:
        for question in questions:
            when = "" if question.when is ALWAYS else question.when.description
            yield f"[{_quoted(question.ask)}]", when

    yield from boxes(instrument.signs)
    yield from boxes(instrument.eligibility)
    if instrument.eligibility:
        yield '[/"Anyone the check is not for leaves here, with advice"/]', ""
    yield from boxes(instrument.questions)
    if instrument.pool:
        pool = "<br>".join(str(question.label) for question in instrument.pool)
        yield f'[["The most telling of these, until the advice is settled:<br>{pool}"]]', ""
    yield from boxes(instrument.closing)
    yield '(["The right check"])' if instrument.leads_to else '(["Check answers, then result"])', ""


def _diagram(instrument: Instrument) -> str:
    lines = ["```mermaid", "flowchart TD", '  s(["Start"])']
    ends = ["s -->"]
    for number, (box, when) in enumerate(_stages(instrument)):
        node, test = f"q{number}", f"if{number}"
        if when:
            lines += [f"  {end} {test}" for end in ends]
            lines.append(f"  {test}{{{{{_quoted(when)}}}}} -- yes --> {node}{box}")
            ends = [f"{test} -- no -->", f"{node} -->"]
        else:
            lines += [f"  {node}{box}", *(f"  {end} {node}" for end in ends)]
            ends = [f"{node} -->"]
    return "\n".join((*lines, "```"))


def _answers(question: Question) -> Iterator[str]:
    if isinstance(question, PickOne):
        yield from (f"{label} (`{code}`)" for code, label in question.options.items())
    elif isinstance(question, TickAll):
        for tick in question.ticks:
            when = "" if tick.when is ALWAYS else f", if {tick.when.description}"
            yield f"{tick.label} (`{tick.item.name}`{when})"
        yield str(question.none)
    elif isinstance(question, Measure):
        for amount in question.amounts:
            unit_options = " or ".join(
                filter(None, (str(option.label) for option in amount.unit_options.values()))
            )
            yield f"`{amount.item.name}`{unit_options and f': {unit_options}'}"
    if question.unknown:
        yield str(question.unknown_label)
    if question.dated:
        yield f"{question.dated.ask or 'Dated today'} (`{question.dated.date.name}`)"


def flows_page() -> str:
    questions = {key: q for each in INSTRUMENTS.values() for key, q in each.by_key.items()}
    return page(
        "Flows",
        "A question is never asked twice. The [rules that end a check](advice.md) run after every "
        "answer: an emergency ends it at once, and same-day advice once the warning signs are in.",
        *(
            f"## `{each.slug}`\n\n{each.title}, version {each.version}.\n\n{_diagram(each)}"
            for each in INSTRUMENTS.values()
        ),
        "## Wording",
        table(
            ("Page", "Question", "Answers"),
            (
                (f"`{key}`", f"**{q.ask}** {q.hint}".strip(), "<br>".join(_answers(q)))
                for key, q in questions.items()
            ),
        ),
    )
