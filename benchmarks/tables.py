"""Results as Markdown tables, for the terminal and for the docs alike."""


def _table(header, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def _number(value):
    return f"{value:,.0f}" if value >= 100 or value == int(value) else f"{value:.2f}"


def _seconds(result, value):
    """With words still missing, we only know that the true figure is higher."""
    return f"{'≥ ' if result.lost else ''}{_number(value)} s"


_COLUMNS = {
    "Scene": lambda r: r.scene,
    "Bot": lambda r: r.bot,
    "Whole": lambda r: f"{r.whole} of {r.answers}",
    "Words lost, doubled": lambda r: f"{r.lost}, {r.doubled}",
    "Lag": lambda r: _seconds(r, r.lag),
    "First text p95": lambda r: _seconds(r, r.first_text_p95),
    "Finish p95": lambda r: _seconds(r, r.finish_p95),
}
_PACED_COLUMNS = _COLUMNS | {
    "429s": lambda r: str(r.rate_limited),
    "Messages an answer": lambda r: f"{r.messages:.2f}",
}
_LONG_COLUMNS = _PACED_COLUMNS | {
    "Sign of life p95": lambda r: _seconds(r, r.sign_of_life_p95),
    "New step p95": lambda r: _seconds(r, r.step_p95),
}
_FLOOD_COLUMNS = _COLUMNS | {
    "Slack calls": lambda r: _number(r.calls),
    "CPU": lambda r: f"{r.cpu:.1f} s",
    "Peak memory": lambda r: f"{r.megabytes:.0f} MB",
    "Ack p99": lambda r: f"{r.ack_p99_ms:.0f} ms",
}
_LAST_COLUMN = {"Harness delay p99": lambda r: f"{r.harness_p99_ms:.0f} ms"}


def _results(results, columns):
    columns = columns | _LAST_COLUMN
    return _table(list(columns), [[cell(r) for cell in columns.values()] for r in results])


def tables(results, timings, checks):
    """By the name of their place in the docs. Those with no rows are left out."""
    found = {}
    if paced := [result for result in results if result.scene not in ("long", "flood")]:
        found["paced"] = _results(paced, _PACED_COLUMNS)
    if long := [result for result in results if result.scene == "long"]:
        found["long"] = _results(long, _LONG_COLUMNS)
    if flood := [result for result in results if result.scene == "flood"]:
        found["flood"] = _results(flood, _FLOOD_COLUMNS)
    if timings:
        rows = [
            [t.what, *(f"{_number(1000 * s)} ms" for s in (t.median, max(t.seconds))), t.note]
            for t in timings
        ]
        found["timings"] = _table(["Operation", "Median", "Slowest", "Note"], rows)
    if checks:
        verdicts = {True: "met", False: "**missed**"}
        rows = [
            [c.scene, c.bot, c.what, _number(c.value), _number(c.at_most), verdicts[c.is_met]]
            for c in checks
        ]
        found["targets"] = _table(["Scene", "Bot", "Figure", "Measured", "At most", ""], rows)
    return found
