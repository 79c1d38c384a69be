"""Each instrument as a Mermaid diagram, and every question's wording."""

from collections.abc import Iterable, Iterator, Sequence

from questionnaires.catalogue import INSTRUMENTS
from questionnaires.conditions import ALWAYS
from questionnaires.instrument import Instrument
from questionnaires.pages import Page
from questionnaires.questions import Measure, PickOne, Question, TickAll
from questionnaires.reference.markdown import page, table


def _quoted(text: object) -> str:
    return '"' + str(text).replace("<", "#lt;") + '"'


def _stages(instrument: Instrument) -> Iterator[tuple[str, str]]:
    """Each box of the diagram in order, with the condition on it."""

    def boxes(pages: Sequence[Page]) -> Iterator[tuple[str, str]]:
        for each in pages:
            if len(each.questions) == 1:
                (question,) = each.questions
                when = "" if question.when is ALWAYS else question.when.description
                yield f"[{_quoted(question.ask)}]", when
            else:
                yield f"[{_listed(each.title, map(_line, each.questions))}]", ""

    pages = instrument.pages
    yield from boxes(pages.signs)
    yield from boxes(pages.eligibility)
    if pages.eligibility:
        yield '[/"Anyone the check is not for leaves here, with advice"/]', ""
    yield from boxes(pages.questions)
    if pages.pool:
        title = "The more telling of these pages, until the advice is settled"
        yield f"[[{_listed(title, map(_labels, instrument.adaptive_pages))}]]", ""
    yield from boxes(pages.closing)
    yield '(["The right check"])' if instrument.leads_to else '(["Result"])', ""
    later = [page for page in (*pages.pool, *pages.extras) if page not in instrument.adaptive_pages]
    if offered := [*map(_labels, later), *(each.label for each in instrument.after_result)]:
        yield f"[/{_listed('Offered with the result', offered)}/]", ""


def _line(question: Question) -> str:
    when = "" if question.when is ALWAYS else f", if {question.when.description}"
    return f"{question.label}{when}"


def _labels(page: Page) -> str:
    return "; ".join(str(question.label) for question in page.questions)


def _listed(title: object, lines: Iterable[object]) -> str:
    return '"' + "<br>".join(_quoted(line)[1:-1] for line in (f"{title}:", *lines)) + '"'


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
        "page: an emergency ends it at once, and other advice once nothing could be worse.",
        *(
            f"## `{each.slug}`\n\n{each.title}, version {each.version}.\n\n{_diagram(each)}"
            for each in INSTRUMENTS.values()
        ),
        "## Wording",
        table(
            ("Key", "Question", "Answers"),
            (
                (f"`{key}`", f"**{q.ask}** {q.hint}".strip(), "<br>".join(_answers(q)))
                for key, q in questions.items()
            ),
        ),
    )
