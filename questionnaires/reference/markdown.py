from collections.abc import Iterable, Sequence


def page(title: str, *blocks: str) -> str:
    generated = "Generated from the code by `./run reference`."
    return "\n\n".join([f"# {title}", generated, *filter(None, blocks)]) + "\n"


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(
        "| " + " | ".join(str(cell).replace("|", r"\|") for cell in line) + " |" for line in lines
    )


def code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
