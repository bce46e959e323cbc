"""The sandbox takes feedback buttons as Slack's reference describes them."""

import pytest
from slack_sdk.models.blocks import ContextActionsBlock, FeedbackButtonsElement

from bridge.sandbox.slack.blocks import check_shapes
from bridge.sandbox.slack.wire import Refused

SIDE = {"text": {"type": "plain_text", "text": "Good"}, "value": "good"}
THUMBS = {"type": "feedback_buttons", "positive_button": SIDE, "negative_button": SIDE}


def block(*elements):
    return [{"type": "context_actions", "elements": list(elements)}]


def test_what_the_sdk_builds_is_taken_in_a_message_only():
    side = {"text": "x" * 75, "value": "x" * 2000, "accessibility_label": "x" * 75}
    thumbs = FeedbackButtonsElement(action_id="a", positive_button=side, negative_button=side)
    blocks = [ContextActionsBlock(elements=[thumbs]).to_dict()]
    check_shapes(blocks)
    with pytest.raises(Refused):
        check_shapes(blocks, modal=True)


@pytest.mark.parametrize(
    "blocks",
    [
        block(),
        block(*[THUMBS] * 6),
        block(*[THUMBS | {"action_id": "twice"}] * 2),
        block({"type": "button", **SIDE}),
        [{"type": "actions", "elements": [THUMBS]}],
        block(THUMBS | {"negative_button": None}),
        block(THUMBS | {"negative_button": {"text": SIDE["text"]}}),
        block(THUMBS | {"negative_button": SIDE | {"value": "x" * 2001}}),
        block(THUMBS | {"negative_button": SIDE | {"accessibility_label": "x" * 76}}),
        block(THUMBS | {"negative_button": SIDE | {"text": {"type": "mrkdwn", "text": "Bad"}}}),
    ],
)
def test_a_wrong_shape_is_refused(blocks):
    with pytest.raises(Refused):
        check_shapes(blocks)
