"""What the bot says when a call to an agent fails: what happened, and what to do next."""

from bridge.a2a.errors import (
    TASK_NOT_FOUND,
    AgentError,
    Dropped,
    HttpError,
    NoCredential,
    RpcError,
    TooLarge,
    Unavailable,
)
from bridge.slack.escaping import escape
from bridge.slack.wording import with_detail

KEEPS_CRASHING = (
    "This bot went down three times in a row while working on this, so I have given it up. "
    "The agent may already have acted; check before you ask again, and ask for less at a time."
)

_HTTP = {
    401: "The agent did not accept this bot's credential (HTTP 401). Trying again will not help "
    "until an admin runs `noorle-bridge login` or renews the token.",
    403: "This bot's credential may not use the agent (HTTP 403). Trying again will not help "
    "until an admin grants access.",
    404: "There is no agent at the configured address (HTTP 404). Trying again will not help "
    "until an admin corrects it.",
    413: "The message is too large for the agent (HTTP 413). Try again with smaller files.",
}
_SET_UP = "Trying again will not help; an admin should run `noorle-bridge doctor`."
_RPC = {
    -32700: f"The agent could not read the request. {_SET_UP}",
    -32600: f"The agent found the request invalid. {_SET_UP}",
    -32601: f"The agent does not speak A2A 1.0 or 0.3. {_SET_UP}",
    -32602: "The agent refused the message. Sending the same again will not help; `reset` may.",
    -32603: "The agent had an internal error. Trying again may help.",
    TASK_NOT_FOUND: "The agent no longer knows this task. Trying again starts a new one.",
    -32004: f"The agent does not support this request. {_SET_UP}",
    -32005: "The agent does not accept this kind of content. Try again without the files.",
    -32009: f"The agent does not speak A2A 1.0 or 0.3. {_SET_UP}",
}


def files_stopped(count: int) -> str:
    return f"The stop left {count} of the answer's files out."


def failure(error: AgentError, *, has_own_login: bool) -> str:
    match error:
        case HttpError(status=401 | 403 as status) if has_own_login:
            return (
                f"The agent does not let the asker's Noorle account in (HTTP {status}). "
                "They can ask for access, or send me `logout` and use another account."
            )
        case Unavailable(status=429):
            return "The agent is getting too many requests (HTTP 429). Try again in a while."
        case Unavailable():
            return f"I cannot reach the agent ({error}). Try again in a while."
        case HttpError(status=status) if status >= 500:
            return f"The agent's service failed (HTTP {status}). Trying again may help."
        case HttpError(status=status):
            return _HTTP.get(status, f"The agent's address answered HTTP {status}. {_SET_UP}")
        case RpcError(code=code):
            other = f"The agent reported error {code}. Trying again may help."
            return with_detail(_RPC.get(code, other), error.detail)
        case NoCredential():
            return f"{escape(str(error))} Trying again will not help until then."
        case TooLarge():
            return f"That is more than I can deliver: {error}. Ask for less at a time."
        case Dropped():
            return "I lost the connection to the agent. Trying again may help."
        case _:
            return "The agent sent something that I cannot read. Trying again may help."
