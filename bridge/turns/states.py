"""A turn's states as one table, and the one function that moves a turn through it."""

from enum import Enum, auto

from bridge.store.tables import Turn, TurnState


class Step(Enum):
    ACCEPT = auto()
    # The bot answers it with a notice, and the agent never sees it.
    TELL = auto()
    # An edit has made a command of it.
    JUDGE_AGAIN = auto()
    SEND = auto()
    # The agent certainly did not start.
    TURNED_AWAY = auto()
    TASK_NAMED = auto()
    PARK = auto()
    RESUME = auto()
    END = auto()
    TRY_AGAIN = auto()


# Nothing leads from RUNNING or PARKED back to a send, so the agent never gets a message twice.
MOVES: dict[tuple[TurnState, Step], TurnState] = {
    (TurnState.NEW, Step.ACCEPT): TurnState.QUEUED,
    (TurnState.NEW, Step.TELL): TurnState.TELLING,
    (TurnState.NEW, Step.JUDGE_AGAIN): TurnState.NEW,
    (TurnState.QUEUED, Step.TELL): TurnState.TELLING,
    (TurnState.QUEUED, Step.JUDGE_AGAIN): TurnState.NEW,
    (TurnState.QUEUED, Step.SEND): TurnState.SENDING,
    (TurnState.SENDING, Step.TURNED_AWAY): TurnState.QUEUED,
    (TurnState.SENDING, Step.TASK_NAMED): TurnState.RUNNING,
    (TurnState.RUNNING, Step.PARK): TurnState.PARKED,
    # A decision that the agent did not take opens its gate again.
    (TurnState.PARKED, Step.PARK): TurnState.PARKED,
    (TurnState.PARKED, Step.RESUME): TurnState.RUNNING,
    (TurnState.DONE, Step.TRY_AGAIN): TurnState.NEW,
    **{(state, Step.END): TurnState.DONE for state in TurnState if state != TurnState.DONE},
}

UNDER_WAY = (TurnState.SENDING, TurnState.RUNNING, TurnState.PARKED)


def move(turn: Turn, step: Step) -> None:
    """Take one step. A step that the table lacks is a bug, and raises KeyError."""
    turn.state = MOVES[turn.state, step]
