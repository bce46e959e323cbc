"""How a turn ended, and the sentence that says so."""

from dataclasses import dataclass

from bridge.a2a.answer import Answer
from bridge.a2a.errors import AgentError, is_task_gone
from bridge.a2a.model import State, text_of
from bridge.slack import wording
from bridge.slack.wording_failures import failure
from bridge.store.tables import Outcome

_BADLY = {
    State.FAILED.value: wording.FAILED,
    State.REJECTED.value: wording.REJECTED,
    State.CANCELED.value: wording.CANCELLED,
}


@dataclass(frozen=True)
class Ending:
    outcome: Outcome
    notice: str = ""
    # The task may be running, with nobody left to read it.
    cancels: bool = False
    # A sentence to add to the notice once the task is cancelled.
    if_cancelled: str = ""
    # The reply that the parked task refused is to run next, as a turn of its own.
    passes_reply_on: bool = False
    # The message was not sent for want of a login, so only its segment ends.
    waits_for_login: bool = False


def of_task(answer: Answer, *, has_content: bool, has_gaps: bool) -> Ending:
    if sentence := _BADLY.get(answer.state):
        return Ending(Outcome.FAILED, wording.with_detail(sentence, text_of(answer.status_parts)))
    if has_gaps:
        return Ending(Outcome.COMPLETED, f"{wording.INCOMPLETE} {wording.GAPS}")
    return Ending(Outcome.COMPLETED) if has_content else Ending(Outcome.EMPTY, wording.EMPTY)


def of_error(error: AgentError, answer: Answer, *, has_own_login: bool) -> Ending:
    sentence = failure(error, has_own_login=has_own_login)
    if answer.task_id or answer.messages:
        notice = f"{wording.INCOMPLETE} {sentence}\n{wording.MAY_HAVE_ACTED}"
        return Ending(Outcome.FAILED, notice, cancels=not is_task_gone(error))
    return in_doubt(sentence) if error.may_have_run else Ending(Outcome.UNSENT, sentence)


def in_doubt(sentence: str) -> Ending:
    return Ending(Outcome.DOUBTFUL, f"{sentence}\n{wording.MAY_HAVE_ACTED}")


def stopped(person: str, *, was_approved: bool) -> Ending:
    lines = [wording.stopped(person), *[wording.ACTION_STANDS] * was_approved]
    return Ending(Outcome.STOPPED, "\n".join(lines), cancels=True)
