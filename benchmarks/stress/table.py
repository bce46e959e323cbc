"""The verdicts as a Markdown table. A miss is in bold."""


def table(verdicts):
    columns = ["Scene", "What happens", *verdicts[0].common, "Also checked"]
    rows = [columns, ["---"] * len(columns), *map(_row, verdicts)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _row(verdict):
    common = (_marked(check, check.measured) for check in verdict.common.values())
    own = "; ".join(_marked(check, describe(check)) for check in verdict.own)
    return [
        f"`{verdict.name}`",
        verdict.title.replace("|", r"\|"),
        *common,
        own[:1].upper() + own[1:],
    ]


def describe(check):
    return f"{check.what}: {check.measured}" if check.measured else check.what


def _marked(check, text):
    return text if check.is_met else f"**{text} (missed)**"
