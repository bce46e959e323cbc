"""A turn's states as one table, and the one function that moves a turn through it."""

from enum import Enum, auto

from bridge.store.tables import Turn, TurnState


class TurnStep(Enum):
    ACCEPT = auto()
    # The bot answers it with a notice, and the agent never sees it.
    TELL = auto()
    # An edit has made a command of it.
    JUDGE_AGAIN = auto()
    WAIT_FOR_LOGIN = auto()
    LOG_OUT = auto()
    SEND = auto()
    # The agent certainly did not start.
    TURNED_AWAY = auto()
    TASK_NAMED = auto()
    PARK = auto()
    RESUME = auto()
    END = auto()
    TRY_AGAIN = auto()
    # The agent refused it as a reply to a parked task, so it goes as a message of its own.
    SEND_ALONE = auto()


# Nothing leads from RUNNING or PARKED back to a send, so the agent never gets a message twice.
MOVES: dict[tuple[TurnState, TurnStep], TurnState] = {
    (TurnState.NEW, TurnStep.ACCEPT): TurnState.QUEUED,
    (TurnState.NEW, TurnStep.TELL): TurnState.TELLING,
    (TurnState.NEW, TurnStep.JUDGE_AGAIN): TurnState.NEW,
    (TurnState.NEW, TurnStep.WAIT_FOR_LOGIN): TurnState.LOGGING_IN,
    (TurnState.NEW, TurnStep.LOG_OUT): TurnState.LOGGING_OUT,
    (TurnState.LOGGING_IN, TurnStep.ACCEPT): TurnState.QUEUED,
    (TurnState.LOGGING_IN, TurnStep.TELL): TurnState.TELLING,
    (TurnState.LOGGING_IN, TurnStep.JUDGE_AGAIN): TurnState.NEW,
    (TurnState.LOGGING_OUT, TurnStep.TELL): TurnState.TELLING,
    (TurnState.QUEUED, TurnStep.WAIT_FOR_LOGIN): TurnState.LOGGING_IN,
    (TurnState.QUEUED, TurnStep.TELL): TurnState.TELLING,
    (TurnState.QUEUED, TurnStep.JUDGE_AGAIN): TurnState.NEW,
    (TurnState.QUEUED, TurnStep.SEND): TurnState.SENDING,
    (TurnState.SENDING, TurnStep.TURNED_AWAY): TurnState.QUEUED,
    (TurnState.SENDING, TurnStep.TASK_NAMED): TurnState.RUNNING,
    (TurnState.RUNNING, TurnStep.PARK): TurnState.PARKED,
    # A decision that the agent did not take opens its gate again.
    (TurnState.PARKED, TurnStep.PARK): TurnState.PARKED,
    (TurnState.PARKED, TurnStep.RESUME): TurnState.RUNNING,
    (TurnState.DONE, TurnStep.TRY_AGAIN): TurnState.NEW,
    (TurnState.DONE, TurnStep.SEND_ALONE): TurnState.QUEUED,
    **{(state, TurnStep.END): TurnState.DONE for state in TurnState if state != TurnState.DONE},
}


def move(turn: Turn, step: TurnStep) -> None:
    """Take one step. A step that the table lacks is a bug, and raises KeyError."""
    turn.state = MOVES[turn.state, step]
