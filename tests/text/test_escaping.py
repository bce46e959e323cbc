import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.slack.escaping import defuse, escape


@pytest.mark.parametrize(
    "mention", ["!here", "!channel|all", "!everyone", "!group", "!subteam^S1|@ops", "!HERE"]
)
@pytest.mark.parametrize("around", ["{}", "`{}`", "```\n{}\n```"])
def test_defuse_disarms_mentions_everywhere(mention, around):
    assert defuse(around.format(f"<{mention}>")) == around.format(f"<\u2060{mention}>")


def test_defuse_leaves_everything_else():
    text = "<!DOCTYPE html> <!-- note --> <@U1> <#C1> <!date^1^{date}|then> x < y & z @here"
    assert defuse(text) == text


@given(st.lists(st.sampled_from(["<", "!", "here", "<!channel", ">", " "])).map("".join))
def test_defuse_is_idempotent_and_only_adds_joiners(text):
    assert defuse(defuse(text)) == defuse(text)
    assert defuse(text).replace("\u2060", "") == text


def test_escape_leaves_nothing_live():
    assert escape("<!here> & <https://a.b|c>") == "&lt;!here&gt; &amp; &lt;https://a.b|c&gt;"
    assert escape("@here, _@channel_ @Everyone") == "@\u2060here, _@\u2060channel_ @\u2060Everyone"


def test_escape_keeps_ordinary_text():
    assert escape('"it\'s" @hereford, dana@here.com') == '"it\'s" @hereford, dana@here.com'
