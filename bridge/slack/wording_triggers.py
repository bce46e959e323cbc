"""What the bot says about turns that a trigger started."""

from bridge.slack.wording import code

SAME_INCIDENT = "This has come up already. See <{link}|its thread>."
REMOVED = "I no longer answer messages like this by myself. Mention me to ask about it."
DESK_IS_FULL = (
    "I answer {limit} messages an hour here by myself, and that many have come. "
    "Mention me in your message's thread to get an answer now."
)
NO_APPROVERS = "No person asked for this, and no approvers are listed."
NOBODY_TO_SIGN_IN = "No person asked for this, so there is nobody to sign in."
TRYING_AGAIN = "The first try got no answer. Trying again."


def too_many_alerts(trigger: str, limit: int) -> str:
    return (
        f"{code(trigger)} has reached its limit of {limit} runs an hour, so I am leaving its "
        "messages alone for now. Mention me under one to have it looked at."
    )
