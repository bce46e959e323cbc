"""The results as Markdown, with a numbered note for each reason."""

from pathlib import Path

from benchmarks.agents.cells import CELLS

PAGE = Path(__file__).parents[2] / "docs/agents.md"
OPENING, CLOSING = "<!-- frameworks -->", "<!-- /frameworks -->"


def write_table(results):
    before, rest = PAGE.read_text().split(OPENING)
    PAGE.write_text(f"{before}{OPENING}\n{table(results)}\n{CLOSING}{rest.split(CLOSING)[1]}")


def table(results):
    """`results` holds, for each framework, a result for each cell."""
    notes = {}

    def mark(framework, name, result):
        if result.verdict != "beyond":
            return {"passes": "✓", "FAILS": "**fails**"}[result.verdict]
        return f"({notes.setdefault(framework.beyond[name], len(notes) + 1)})"

    rows = [
        ["Framework", "Version", *(cell.title for cell in CELLS.values())],
        ["---", "---", *[":-:"] * len(CELLS)],
    ]
    for framework, cells in results:
        lead = [framework.title, framework.install.version]
        if framework.variant:
            lead = [f"… {framework.title}", ""]
        rows.append([*lead, *(mark(framework, *each) for each in cells.items())])
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([*lines, "", *(f"{number}. {note}" for note, number in notes.items())])
