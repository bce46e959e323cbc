"""What the bot says about feedback."""

HELPFUL = "Helpful"
UNHELPFUL = "Not helpful"

FORM_TITLE = "What went wrong?"
FORM_LABEL = "Your comment"
FORM_HINT = (
    "Your vote is counted. Those who run this bot will see your comment, with your member ID "
    "and a link to the answer. The agent will not."
)
FORM_SEND = "Send"
FORM_SKIP = "Skip"

MAY_NOT_VOTE = "Your vote was not counted: only members, and those who may use me, can vote."
CANNOT_CHECK_VOTER = "Your vote was not counted: Slack did not tell me who you are. Press again."
FORM_FAILED = "Your vote is counted. To add a comment, press the thumb again."
