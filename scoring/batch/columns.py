"""Which columns hold inputs, and which dates, units and names of tests go with them."""

from dataclasses import dataclass, field, replace

from scoring import inputs
from scoring.batch.grid import Grid, filled
from scoring.batch.options import IGNORE, ReadOptions
from scoring.batch.rows import UnreadableFileError
from scoring.batch.titles import (
    EARLIER,
    IGNORED,
    SAMPLE_DATE,
    Meaning,
    Part,
    looks_clinical,
    read_title,
)
from scoring.batch.units import key
from scoring.batch.unread import holds_numbers, might_matter
from scoring.kinds import Choice, Input

_SUBJECTS: dict[Input, Input] = {source: item for item, source in inputs.SOURCE_OF.items()}
_SUBJECTS |= {inputs.DBP: inputs.SBP, inputs.BLOOD_PRESSURE_SOURCE: inputs.SBP}
"""What shares another input's date."""


@dataclass
class Column:
    """How one of the file's columns was read."""

    position: int
    name: str
    meaning: Meaning | None
    is_mapped: bool = False
    extra: str = ""
    """The name under which a cohort asked for it."""
    problem: str = ""
    """Why the file cannot be used until this column is mapped or set aside."""
    is_used: bool = False
    inferred_unit: str = ""
    unknown_tests: list[str] = field(default_factory=list)
    """Names, on its rows, that must be mapped or set aside."""
    companions: dict[Part, "Column"] = field(default_factory=dict)
    """For a column of values: its date, its unit, and the name of each row's test."""

    def holds(self, part: Part) -> bool:
        return self.meaning is not None and self.meaning.part is part

    @property
    def item(self) -> Input | None:
        return self.meaning.item if self.meaning else None

    @property
    def subject(self) -> Input | None:
        return self.item and _SUBJECTS.get(self.item, self.item)


def mapped_meaning(target: str) -> Meaning:
    meaning = IGNORED if target == IGNORE else read_title(target)
    if not meaning:
        raise UnreadableFileError(
            f"The mapping names {target!r}, which is neither an input's column nor {IGNORE!r}."
        )
    return meaning


def _own_meaning(title: str, options: ReadOptions) -> Meaning | None:
    identifier = Meaning(Part.DETAIL, detail="nhs_number")
    if key(title) in map(key, options.identifier_titles):
        return identifier
    meaning = read_title(title)
    return IGNORED if meaning == identifier and not options.reads_nhs_titles else meaning


def _titled(grid: Grid, options: ReadOptions) -> list[Column]:
    mapped = {" ".join(t.split()).casefold(): to for t, to in options.mapping.columns.items()}
    extra = {key(name): name for name in options.extra}
    columns = []
    for position, (title, name) in enumerate(zip(grid.titles, grid.names, strict=True)):
        target = mapped.get(name.casefold())
        column = Column(position, name, None, target is not None)
        column.extra = extra.get(key(target or title), "")
        if not column.extra:
            column.meaning = (
                mapped_meaning(target) if target is not None else _own_meaning(title, options)
            )
        # A record's term for a choice, such as an ethnic group, is the value itself.
        if column.meaning and column.holds(Part.TEST) and isinstance(column.item, Choice):
            column.meaning = replace(column.meaning, part=Part.VALUE)
        columns.append(column)
    return columns


def _attach(column: Column, values: list[Column]) -> None:
    for value in values:
        if column.meaning and column.meaning.part not in value.companions:
            value.companions[column.meaning.part] = column
            column.is_used = True


def _attach_named(column: Column, values: list[Column]) -> None:
    """`HbA1c date` goes with `HbA1c`. Where there are several, they pair off in order."""
    if not column.meaning:
        return
    part, tag = column.meaning.part, column.meaning.tag
    waiting = [v for v in values if v.subject is column.subject and part not in v.companions]
    tagged = [value for value in waiting if value.meaning and value.meaning.tag == tag]
    # One date serves both pressures, or one result in two units.
    distinct = {value.meaning: value for value in reversed(tagged)}
    _attach(column, list(distinct.values()))


def _neighbour(columns: list[Column], column: Column, step: int) -> Column | None:
    """The nearest column of values on one side, past any date, unit or term."""
    for other in columns[column.position :: step][1:]:
        if other.holds(Part.VALUE):
            return (
                other if other.item not in (inputs.AGE, inputs.SEX, inputs.DATE_OF_BIRTH) else None
            )
        if other.meaning == column.meaning or not any(
            map(other.holds, (Part.DATE, Part.UNIT, Part.TEST))
        ):
            break
    return None


def _attach_bare(columns: list[Column], part: Part) -> None:
    """A plain `Date` goes with the value before it, unless every one comes before its value."""
    bare = [column for column in columns if column.meaning == Meaning(part)]
    before, after = ([_neighbour(columns, column, step) for column in bare] for step in (-1, 1))
    owners = after if all(after) and not all(before) else before
    for column, owner in zip(bare, owners, strict=True):
        if owner:
            beside = columns[max(owner.position - 1, 0) : owner.position + 2]
            partners = [c for c in beside if c.holds(Part.VALUE) and c.subject is owner.subject]
            _attach(column, [c for c in partners if c is owner or c.meaning != owner.meaning])


def _pair(columns: list[Column]) -> None:
    values = [column for column in columns if column.holds(Part.VALUE)]
    parts = [c for c in columns if any(map(c.holds, (Part.DATE, Part.UNIT, Part.TEST)))]
    for column in parts:
        if column.item:
            _attach_named(column, values)
    unnamed = [value for value in values if not value.item]
    plain = [column for column in parts if not column.item]
    dated = [value for value in values if value.subject in inputs.DATE_OF or not value.item]
    if len(samples := [column for column in plain if column.meaning == SAMPLE_DATE]) == 1:
        _attach(samples[0], dated)
    elif samples:
        for column in samples:
            column.meaning = Meaning(Part.DATE)
    if len(unnamed) == 1:
        for column in sorted(plain, key=lambda each: abs(each.position - unnamed[0].position)):
            _attach(column, unnamed)
    else:
        for part in (Part.DATE, Part.UNIT, *([Part.TEST] if unnamed else [])):
            _attach_bare(columns, part)


def _unread_problem(column: Column, grid: Grid) -> str:
    texts = grid.columns[column.position].dictionary
    title = grid.titles[column.position]
    if column.meaning == Meaning(Part.TEST) and any(map(looks_clinical, texts[:1000].to_pylist())):
        return "holds clinical terms, and no column of results goes with it"
    if column.meaning:
        # The date of a diagnosis says that there is one. The date of a test gives no result.
        is_diagnosis = column.holds(Part.DATE) and isinstance(column.item, Choice)
        return "gives a date, and no column says of what" if is_diagnosis else ""
    if might_matter(title, texts):
        return "looks clinical and was not understood"
    is_untitled = column.position and not title.strip()
    return "holds numbers and has no title" if is_untitled and holds_numbers(texts) else ""


def _value_problem(column: Column, earlier: list[Column]) -> str:
    if not column.item and Part.TEST not in column.companions:
        return "does not say which test it holds"
    if Part.DATE in column.companions or not column.meaning:
        return ""
    if EARLIER.intersection(column.meaning.tag.split()):
        return "holds earlier results and has no column of dates"
    for other in earlier:
        is_twin = other.meaning == column.meaning and column.item is not None
        if is_twin and not isinstance(column.item, Choice):
            return f"holds the same as {other.name!r}, and no dates say which is newer"
    return ""


def read_columns(grid: Grid, options: ReadOptions) -> list[Column]:
    columns = _titled(grid, options)
    _pair(columns)
    for column in columns:
        has_cells = filled(grid.columns[column.position]).any()
        if column.holds(Part.VALUE):
            problem = _value_problem(column, columns[: column.position])
            column.problem, column.is_used = problem if has_cells else "", not problem
        elif column.extra or column.holds(Part.DETAIL):
            column.is_used = True
        elif has_cells and not column.is_used:
            column.problem = _unread_problem(column, grid)
    return columns
