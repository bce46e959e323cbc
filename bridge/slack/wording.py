"""All that the bot says in its own voice, as mrkdwn: what happened, and what to do next."""

from collections.abc import Mapping, Sequence

from bridge.a2a.answer import Step, StepState
from bridge.config.section import is_group
from bridge.slack.outbound.content import moment, preview
from bridge.slack.outbound.literal import visible

_MOST_STEPS = 8

WORKING = "Working on it…"
AGENT_OUT_OF_REACH = "The agent is not available right now. Waiting and trying again…"
WAITING = "I have your message, and will get to it after the one before it."

HELP = (
    "Mention me or send me a DM, and the agent answers in the thread. Each thread is one "
    "conversation. {follow}\n"
    "These are commands when they are the whole message:\n"
    "• `stop` ends the answer that is running, and keeps the text so far\n"
    "• `reset` starts a fresh conversation in this thread\n"
    "• `mute` makes me answer only mentions here, until you mention me with `unmute`\n"
    "• `pending` lists the approvals that are waiting for you\n"
    "{logins}• `help` shows this\n"
    "A message that is waiting its turn can still be edited, or deleted to withdraw it."
)
_HELP_LOGINS = (
    "• `login` links your own Noorle account, and `logout` stops your tasks and unlinks it\n"
)
_FOLLOW = {
    "participants": "Once you have mentioned me in a thread, plain replies reach me too.",
    "everyone": "Once I am in a thread, everybody's replies reach me.",
    "off": "In a channel, mention me in each message.",
}

RESET = "The next message here starts a fresh conversation."
MUTED = "I will answer only mentions in this thread, until someone mentions me with `unmute`."
UNMUTED = "I am following this thread again."
NO_MUTE_IN_DM = "Every message in a DM is for me, so there is nothing to mute."
NOTHING_TO_STOP = "Nothing is running in this thread."
MAY_NOT_STOP = "Only the person who asked, or an approver, can stop this."

GUEST = "This bot is not open to guests."
OUTSIDER = "This bot is open only to members of the organization that installed it."
NOT_LISTED = "You are not on the list of people who may use this bot."
WRONG_PLACE = "This bot is not switched on here."
CANNOT_CHECK_AUTHOR = "Slack would not tell me who you are, so nothing was sent. Please try again."
QUEUE_FULL = "{limit} messages are waiting here already, so this one was not sent. Try again later."
TOO_FAST = "That is over {limit} messages in a minute, so this one was not sent. Try again shortly."
USE_THE_CARD = (
    "The agent is waiting for a decision, so your message was not sent. "
    "Use the buttons on the card, or say `stop`."
)
NO_AGENT_HERE = "No agent is available here."
AGENT_NOT_HERE = "The agent `{name}` is not available here."
THREAD_HAS_AGENT = "This thread talks to `{name}`. Start a new thread, or say `reset` first."
AGENT_REMOVED = "This thread's agent is no longer set up. Say `reset` to start afresh."

EMPTY = "The agent finished without an answer. Asking in other words may help."
FAILED = "The agent failed before it finished. Trying again may help."
REJECTED = "The agent declined this request. Sending the same again will not help."
CANCELLED = "The task was cancelled before it finished. Send the message again to start over."
OUR_BUG = "Something went wrong in this bot, and the agent may have acted. Check before you retry."
OUR_BUG_UNSENT = "Something went wrong in this bot, so that was not acted on. Please try again."
MAY_HAVE_ACTED = "The agent may have acted on your message, so check before you try again."
RESTARTED = "I was restarted before the agent replied."
TRYING_AGAIN = "The first try got no answer. <@{person}> chose to try again."
ONLY_ASKER_RETRIES = "Only the person who asked can try again."
STALE_BUTTON = "That button no longer does anything."
INCOMPLETE = "The answer is incomplete."
GAPS = "The connection broke off and the agent keeps no copy, so part of this may be missing."
IN_FILE = "The answer does not fit in messages. All of it is in `answer.md`."
STILL_RUNNING = "I could not cancel the task, so the agent may still be working."

NOT_A_MEMBER = "Guests, bots and people outside the organization cannot decide this."
CANNOT_CHECK_VOTER = "I could not check with Slack who may decide this. Please click again."
NOT_AN_APPROVER = "You cannot decide this. {who}"
NOT_YOUR_OWN = "You cannot approve your own request. {who}"
ALREADY_VOTED = "Your approval is already counted."
ALREADY_SETTLED = "This is already settled, so your click changed nothing."
ONLY_ASKER_SIGNS_IN = "This step is for the person who asked."
MODAL_FAILED = "Slack did not open the form. Click again, or use Reject."

EXPIRED = "Nobody decided in time."
NEEDS_OTHERS = (
    "This needs approval from other people, who cannot see this DM. "
    "Ask in a channel, or have an admin set `approvals.channel`."
)
CANNOT_BE_MET = "The approval policy needs more approvers than there are for this request."
CARD_NOT_SHOWN = (
    "I could not show the whole request to its approvers. An admin can see why in the log."
)
SETTLED_ELSEWHERE = "This was settled outside Slack, so no decision was sent from here."
TASK_ENDED = "The task has ended, so no decision was sent."
STOPPED_FIRST = "The task was stopped."
NOT_TAKEN = "The agent did not take this decision."
STILL_PARKED = "It is still waiting at the same request. An admin can check with `doctor --gate`."
NOT_CONFIRMED = "I could not confirm that the agent got this decision."
ASKED_AGAIN = "It is asked again below."
NEEDS_A_USER = (
    "Noorle takes decisions only from a user, and this bot has no stored login. "
    "If its credential is a service account's, an admin must run `noorle-bridge login`."
)
CANCELLED_INSTEAD = "I cancelled the task, so nothing more will run."
UNKNOWN_FORM = (
    "I do not recognize the form of this request, so it cannot be approved here. "
    "An admin can check with `doctor --gate`."
)
MAY_BE_A_GATE = (
    "A reply could pass for an approval, so I cannot take one either. If this agent's text is "
    'only ever a question, an admin can set `text_is = "question"`.'
)
REPLY_WILL_BE_SHOWN = "Your reply will be shown {where}, and is sent only once it is approved."
APPROVE_SENDS_REPLY = "Approve sends this reply from <@{person}> to the agent."
REPLY_HELD = (
    "Your reply is on the card, and is sent once it is approved. "
    "Edit it or write another to change it; it then needs its approvals again."
)
REPLY_CHANGED = "The reply has changed since that card was shown. Read it again before you approve."
REPLY_SUPERSEDED = "Your later reply is on the card, so this one was not sent."
REPLY_IN_FILE = "in {name}, beside this card. Read it before you decide."
HOW_TO_REPLY = (
    "The agent is waiting for your answer, and I did not take that message for it. "
    "To answer, start your message by mentioning me."
)
TYPED_BEFORE_REFUSAL = (
    "An action in this thread was refused after you wrote this, so I did not send it: it might "
    "have started that action again. Send it again if you still mean it."
)
ACTION_STANDS = "The agent had already been told to go on, and stopping does not undo it."
KEEPS_ASKING = "The agent keeps asking for approval that cannot be given."
DELETED_IN_DOUBT = "The agent may have acted on a message that has since been deleted."
NOTHING_PENDING = "Nothing is waiting for you."
PENDING_UNKNOWN = "Slack would not tell me what is waiting for you. Please try again."
HOME_WAITING = "Waiting for you"
HOME_AGENTS = "Agents that you can use"
AGENTS_UNKNOWN = "Slack would not tell me who you are. Please open this tab again."
NO_AGENT_FOR_YOU = "No agent is open to you."
REPLY_REFUSED = "The agent takes no reply on this task."
REPLY_GOES_ALONE = "I have cancelled it, and the reply goes as a new message."
CANCELLED_SO_ASK_AGAIN = "I cancelled the task. Send your request again once you have signed in."
REPLY_LOST = "I did not hear back from the agent, but its task has moved on."
INSTRUCTIONS_CUT = "The instructions are longer than I can show."
SIGNED_IN = "I have signed in."
SIGN_IN = "<@{person}>, I have sent you the instructions in private, and go on when you are done."
SIGN_IN_OVER = "The agent no longer waits for this."
NO_DETAILS = "The agent gave no details."
NO_INSTRUCTIONS = "The agent gave no instructions."
REMINDER = "The request above is still open."
REQUEST_IN_FILE = "in request.txt, above. Read it before you decide."
GATE_HEADINGS = {
    "action": "asks for approval",
    "either": "is waiting for an answer",
    "question": "has a question",
    "sign_in": "needs a sign-in",
}


def help_text(follow: str, agents: Mapping[str, str], *, has_logins: bool) -> str:
    """Explain the bot. Each agent is given with what its card says, which may be nothing."""
    lines = [HELP.format(follow=_FOLLOW[follow], logins=_HELP_LOGINS * has_logins)]
    if len(agents) > 1:
        names = ", ".join(f"`{name}:`" for name in agents)
        lines.append(f"Pick an agent by starting with its name: {names}")
    for name, about in agents.items():
        entry = f"*{name if len(agents) > 1 else 'About the agent'}*\n{about}"
        # A section holds 3,000 characters.
        if about and len("\n".join([*lines, entry]).encode("utf-16")) < 5800:
            lines.append(entry)
    return "\n".join(lines)


def with_detail(sentence: str, detail: str) -> str:
    """Follow a sentence with somebody's own words, as a quote."""
    return f"{sentence}\n>{preview(detail, 500)}" if detail.strip() else sentence


def stopped(person: str) -> str:
    # A bot, whose ID starts with B, stops its turn only by deleting its message.
    return "The message was deleted." if person.startswith("B") else f"Stopped by <@{person}>."


def steps_so_far(steps: Sequence[Step]) -> str:
    earlier = [f"{len(steps) - _MOST_STEPS} earlier"] if len(steps) > _MOST_STEPS else []
    return " · ".join([*earlier, *(f"{code(s.name)} {s.state}" for s in steps[-_MOST_STEPS:])])


def steps_summary(steps: Sequence[Step], seconds: float) -> str:
    failed = sum(step.state == StepState.FAILED for step in steps)
    count = f"{len(steps)} step{'s' * (len(steps) != 1)}{f', {failed} failed' * bool(failed)}"
    minutes, rest = divmod(max(1, round(seconds)), 60)
    return f"{count} · {f'{minutes} min ' * bool(minutes)}{rest} s"


def silent_since(at: float) -> str:
    return (
        f"Nothing from the agent since {moment(at, '{time}')}. To end this, mention me with `stop`."
    )


def code(text: str, length: int = 60) -> str:
    """Show somebody's text as one short span of code, which nothing in it can end."""
    return f"`{preview(visible(text[: 2 * length]).replace('`', '⟨U+0060⟩'), length)}`"


def about_agent(description: str, examples: Sequence[str]) -> str:
    """Quote an agent's card, as literal text."""
    lines = [code(description, 200)] if description.strip() else []
    return "\n".join([*lines, *(f"Try: {code(example, 100)}" for example in examples[:3])])


def pending_line(kind: str, tools: str, asker: str, seconds: float, link: str) -> str:
    unit, size = next((u for u in (("d", 86400), ("h", 3600)) if seconds >= 2 * u[1]), ("min", 60))
    what = code(tools, 80) if tools else f"The agent {GATE_HEADINGS[kind]}"
    by = f" · asked by <@{asker}>" if asker else ""
    return f"{what}{by} · {max(0, int(seconds // size))} {unit} · <{link}|Open the card>"


def more_pending(count: int) -> str:
    return f"And {count} more, which will show as these are decided."


def agent_line(label: str, bot: str, channels: Sequence[str] | None, *, in_dms: bool) -> str:
    """Say how to reach an agent. With no list of channels, any channel will do."""
    listed = ", ".join(f"<#{channel}>" for channel in (channels or [])[:30])
    ways = [f"mention <@{bot}> in {listed or 'a channel'}"] * (channels != []) + [
        "send a DM"
    ] * in_dms
    how = " or ".join(ways)
    return f"*{label}*: {how}, and start with `{label}:`" if label else f"To ask the agent, {how}."


def _file_names(names: Sequence[str]) -> str:
    listed = ", ".join(f"“{preview(name, 80)}”" for name in names[:5])
    return f"{listed} and {len(names) - 5} more" if len(names) > 5 else listed


def not_uploaded(names: Sequence[str]) -> str:
    return f"I could not attach {_file_names(names)} to this thread. Asking again may help."


def files_left_out(too_big: Sequence[str], unreadable: Sequence[str], shrunk: Sequence[str]) -> str:
    sentences = [
        (
            too_big,
            "{} did not go to the agent: the limit is 20 MiB a file, 50 MiB and 10 files in all.",
        ),
        (unreadable, "I could not read {}, so the agent does not have it."),
        (shrunk, "{} is too large for the agent, so it got a smaller copy."),
    ]
    return "\n".join(text.format(_file_names(names)) for names, text in sentences if names)


def people(ids: Sequence[str]) -> str:
    mentions = [f"<!subteam^{each}>" if is_group(each) else f"<@{each}>" for each in ids[:20]]
    return ", ".join(mentions) + (f" and {len(ids) - 20} more" if len(ids) > 20 else "")
