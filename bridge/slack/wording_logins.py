"""What the bot says about personal logins, as mrkdwn."""

from bridge.slack.escaping import escape
from bridge.slack.outbound.content import moment
from bridge.slack.wording import code

HOME_HEADING = "Your Noorle login"
MESSAGE_WAITS = "I need your own Noorle login for this. Your message runs as soon as you have one."
OUT_OF_REACH = "You need to log in, and I cannot reach Noorle for a code. I will keep trying."
NOT_LOGGED_IN = "You are not logged in to Noorle. Send me `login`, or just ask, to get a code."
LOGGED_OUT = (
    "You are logged out. If a task of yours was open, its thread says whether I could stop it."
)
NOT_IN_USE = "This bot does not use personal logins, so you need not log in or out."
NO_LONGER_IN_USE = "This bot has stopped using personal logins, so your message was not sent."
STOPPED = "<@{person}> said `stop`, so what was waiting for your login will not be sent."
STOPPED_ANOTHER_S = "The message that was waiting for its author's login will not be sent."
RESET = "The thread was reset, so what was waiting for your login will not be sent."
NOT_TOLD = "Slack would not let me tell you which account was linked, so nothing was sent."

_ENDS = {
    "expired": "The code has expired.",
    "denied": "The login was denied at Noorle.",
    "failed": "Noorle did not complete the login. If that keeps happening, tell an admin.",
    "logged_out": "You have logged out.",
}


def how_to_log_in(address: str, user_code: str, expires_at: float) -> str:
    return (
        f"Open <{escape(address)}> and enter {code(user_code)} by {moment(expires_at, '{time}')}. "
        "Keep the code to yourself: I act under the account of whoever enters it."
    )


def logged_in(account: str) -> str:
    if not account:
        return "You are logged in. Noorle does not say as which account. `logout` ends it."
    return f"You are logged in to Noorle as {code(account, 100)}. Not you? Send me `logout`."


def flow_ended(how: str, *, is_a_message: bool) -> str:
    if is_a_message:
        return f"{_ENDS[how]} Your message was not sent. Send it again to get a new code."
    return f"{_ENDS[how]} Send me `login` for a new code."
