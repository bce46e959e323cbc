"""How a call to an agent fails. What matters most is whether the agent may have started."""

TASK_NOT_FOUND = -32001
NOTHING_TO_CANCEL = (TASK_NOT_FOUND, -32002)
METHOD_NOT_FOUND = -32601
UNSUPPORTED = (-32004, METHOD_NOT_FOUND)
BAD_PARTS = (-32005, -32602)
INTERNAL = -32603
# The envelope or its parts were turned away, so nothing ran.
_TURNED_AWAY = (-32700, -32600, -32601, -32602, -32004, -32005, -32009)


class AgentError(Exception):
    may_have_run = True
    # Whether a call that is safe to repeat is worth repeating.
    retryable = False


class Unavailable(AgentError):
    """No connection, or the agent asked us to come back: it certainly did not start."""

    may_have_run = False
    retryable = True

    def __init__(self, status: int | None = None, retry_after: float = 0) -> None:
        super().__init__(f"HTTP {status}" if status else "no connection")
        self.status = status
        self.retry_after = retry_after


class Dropped(AgentError):
    retryable = True


class StillRunning(AgentError):
    retryable = True


class HttpError(AgentError):
    def __init__(self, status: int, rpc: "RpcError | None" = None) -> None:
        super().__init__(f"HTTP {status}")
        self.status = status
        # The agent's own error, where a status 500 came with one.
        self.rpc = rpc
        self.may_have_run = self.retryable = status >= 500


class RpcError(AgentError):
    def __init__(self, code: int, detail: str) -> None:
        # The detail can quote what a person wrote, so it stays out of the logged text.
        super().__init__(f"JSON-RPC {code}")
        self.code = code
        self.detail = detail
        self.may_have_run = code not in _TURNED_AWAY
        self.retryable = code == INTERNAL


class NoCredential(AgentError):
    """We hold nothing that the agent would take. The text names the remedy."""

    may_have_run = False


class LoggedOut(NoCredential):
    """The asker's own login is missing. A message that has not been sent can wait for it."""


class Malformed(AgentError):
    """The text names the field or content type that is wrong, and quotes nothing else."""


class TooLarge(AgentError):
    pass


def is_task_gone(error: AgentError) -> bool:
    return isinstance(error, RpcError) and error.code == TASK_NOT_FOUND


def is_wrong_path(error: AgentError) -> bool:
    return isinstance(error, HttpError) and error.status in (404, 405)


def is_wrong_version(error: AgentError) -> bool:
    return isinstance(error, RpcError) and error.code in (METHOD_NOT_FOUND, -32009)
