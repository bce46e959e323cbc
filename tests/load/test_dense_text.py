"""Only what can be shown is parsed, and no part of it again and again."""

import pytest
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from bridge.slack.paging.outline import Kind, outline
from bridge.slack.paging.pages import join_sections

LIST = "- an item\n" * 20_000


@pytest.mark.parametrize(
    ("start", "closer"),
    [("```\nx\n```\n", ""), ("````py\n```\n", "````"), ("~~~\n~~~ no\n", "~~~"), ("```a`\n", "")],
)
def test_a_huge_section_has_its_fence_closed_unparsed(monkeypatch, start, closer):
    monkeypatch.delattr(MarkdownIt, "parse")
    joined = join_sections([start + LIST, "Done."])
    assert joined.rpartition("item\n")[2] == f"{closer}\n\nDone."


def test_a_short_quote_does_not_read_all_that_follows_it(monkeypatch):
    read = []

    def counted(state, line):
        read.append(line)
        return is_code_block(state, line)

    is_code_block = StateBlock.is_code_block
    monkeypatch.setattr(StateBlock, "is_code_block", counted)
    assert outline(["> ```", "a"] * 500) == [Kind.OPENER, Kind.TEXT] * 500
    assert len(read) < 100_000
