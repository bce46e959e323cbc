"""The promises, judged only by what Slack and the agent hold at the end."""

from benchmarks.chaos.logins import private_notices
from benchmarks.chaos.plan import WORD
from bridge.slack import wording, wording_logins, wording_triggers


def violations(stage, conversations):
    for conversation in conversations:
        asked = [job for job in conversation.jobs if job.message]
        if not asked:
            continue
        replies = stage.slack.replies(conversation.root)
        found = [
            *(
                f"job {job.number} ({job.kind}): {fault}"
                for job in asked
                for fault in _of_job(job, replies, stage.agent.decisions)
            ),
            *_of_incident(asked[0], stage.slack),
            *leftovers(replies, asked),
            *_of_contexts(asked),
            *_of_logins(asked, stage.slack),
        ]
        yield from (f"{conversation.channel}:{conversation.root.ts} {fault}" for fault in found)
    for refusal in stage.agent.refused:
        if "another account's" in str(refusal):
            yield f"a call went under the wrong login: {refusal}"
    for message in stage.slack.messages.values():
        if message.user == stage.slack.bot_user_id and not (message.thread_ts or message.deleted):
            yield f"a message outside any thread: {message!r}"


def _of_job(job, replies, decisions):
    if len(job.runs) > 1 + len(job.retries):
        yield f"the agent ran {len(job.runs)} times, with {len(job.retries)} Try again"
    yield from _of_decisions(job, decisions)
    if not job.message.is_acked:
        yield "never acknowledged"
        return
    text = " ".join(message.markdown for message in replies)
    shown = [word[0] for word in WORD.finditer(text) if int(word[1]) == job.number]
    if not shown:
        yield "acknowledged and not answered"
    elif shown != job.expected:
        lost, doubled = len(set(job.expected) - set(shown)), len(shown) - len(set(shown))
        yield f"words are wrong: {lost} lost, {doubled} doubled, or out of order"
    cards = [message for message in replies if f"job-{job.number}-action" in message.shown]
    if sum(wording.ASKED_AGAIN not in card.shown for card in cards) > 1:
        yield "its card shows twice"
    if job.message.reactions:
        yield "still marked as waiting"


def _of_decisions(job, decisions):
    tasks = {run.task_id for run in job.runs}
    for decision in [each for each in decisions if each.task_id in tasks]:
        label = "Approve" if decision.approved else "Reject"
        clicked = {who for who, what, at in job.clicks if what == label and at < decision.time}
        votes = [voter in clicked for voter in job.voters]
        if not (all(votes) if decision.approved else any(votes)):
            yield f"a decision ({label}) without its votes"


def is_pointer(message):
    return wording_triggers.SAME_INCIDENT.partition("<")[0] in message.shown


def _of_incident(job, slack):
    """`_of_job` has counted its runs. Its repeats get one link between them, and nothing else."""
    if not job.alerts:
        return
    for run in job.runs:
        if run.metadata["slack"]["message_ts"] != job.message.ts:
            yield "a repeat of its alert ran"
        if "user_id" in run.metadata["slack"]:
            yield "its alert ran in a person's name"
    repeats = [alert for alert in job.alerts if alert is not job.message]
    if not all(repeat.is_acked for repeat in repeats):
        yield "a repeat of its alert was never acknowledged"
    replies = [reply for repeat in repeats for reply in slack.replies(repeat)]
    link = f"/p{job.message.ts.replace('.', '')}"
    if [is_pointer(reply) and link in reply.text for reply in replies] != [True] * bool(repeats):
        yield f"its alert's repeats should get one link to it, and got {replies!r}"


def leftovers(replies, jobs):
    spent = [
        wording.TRYING_AGAIN.format(person=job.asker)
        if job.asker
        else wording_triggers.TRYING_AGAIN
        for job in jobs
    ]
    for message in replies:
        is_page = {block["type"] for block in message.blocks} - {"context_actions"} == {"markdown"}
        is_settled_card = "-action" in message.shown
        is_spent_notice = any(notice in message.shown for notice in spent)
        if message.streaming or message.buttons:
            yield f"left open: {message!r}"
        elif not (is_page or is_settled_card or is_spent_notice):
            yield f"a placeholder or a notice is left: {message!r}"


def _of_logins(jobs, slack):
    for job in jobs:
        if any(run.account != (job.asker if job.has_own_login else "") for run in job.runs):
            yield f"job {job.number} ran under the wrong login"
        if job.has_own_login and wording_logins.logged_in(job.asker) not in private_notices(
            slack, job.asker
        ):
            yield f"{job.asker} was not told which account was linked"
    opener = jobs[0].asker
    if jobs[0].has_own_login and wording_logins.LOGGED_OUT not in private_notices(slack, opener):
        yield f"{opener} was not logged out"


def _of_contexts(jobs):
    """With personal logins each asker has one, and otherwise the thread has."""
    for owner in {job.has_own_login and job.asker for job in jobs}:
        yield from _of_context([job for job in jobs if not owner or job.asker == owner])


def _of_context(jobs):
    """Try again may follow a first reply that never told us the context, so it is exempt."""
    if any(job.retries or len(job.runs) != 1 for job in jobs):
        return
    if len({job.runs[0].context_id for job in jobs}) > 1:
        yield "the thread changed its context"
    elif [len(job.runs[0].earlier) for job in jobs] != list(range(len(jobs))):
        yield "turns ran out of order"


def crashes(logs):
    """Tracebacks, but for the one that says why an event was left unacknowledged."""
    for entry in logs:
        trace = entry.get("exception", "")
        if (trace and not trace.endswith("DatabaseDown")) or "Traceback" in entry["event"]:
            yield f"a traceback was logged: {entry['event']} ({trace.rpartition(chr(10))[2]})"
