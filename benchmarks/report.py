"""Markdown tables. A cell is the median of its rounds, with the least and the most in brackets."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import median

Figures = dict[str, float]


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.1f}" if abs(value) >= 10 else f"{value:.2f}"


def spread(values: Sequence[float]) -> str:
    if len(values) < 2:
        return number(values[0]) if values else ""
    return f"{number(median(values))} ({number(min(values))} to {number(max(values))})"


def values_of(label: str, rounds: Iterable[Figures]) -> list[float]:
    return [figures[label] for figures in rounds if label in figures]


def print_table(title: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    lines = [f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *rows)]
    print(f"\n### {title}\n", *lines, sep="\n", flush=True)


def print_cases(title: str, cases: Mapping[str, Sequence[Figures]]) -> None:
    """A column for each case, and a row for each figure."""
    labels = dict.fromkeys(label for rounds in cases.values() for figures in rounds for label in figures)
    rows = [[label, *(spread(values_of(label, rounds)) for rounds in cases.values())] for label in labels]
    print_table(title, ["", *cases], rows)
