"""Tells when an agent says the same thing twice, whatever its spacing."""

_SPACES = [*filter(str.isspace, map(chr, range(0x3001)))]


def each_once(sections: list[str], *, is_growing: bool) -> list[str]:
    """Leave out a section that repeats an earlier one, or has so far done nothing else."""
    if len(sections) < 2:
        return sections
    kept: dict[str, str] = {}
    for section in sections:
        kept.setdefault(squeezed(section), section)
    *earlier, last = kept
    if is_growing and any(each.startswith(last) for each in earlier):
        del kept[last]
    return list(kept.values())


def wordings(texts: list[str]) -> set[str]:
    """List what would only repeat these texts: nothing, any one of them, or all together."""
    each = list(map(squeezed, texts))
    return {"", *each, "".join(each)}


def is_a_repeat(text: str, texts: list[str]) -> bool:
    return not text or squeezed(text) in wordings(texts)


def squeezed(text: str) -> str:
    # On megabytes, `split` makes a million strings and takes five times as long.
    for space in _SPACES:
        text = text.replace(space, "")
    return text
