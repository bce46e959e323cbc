"""Who and what the page offers: people, channels and suggested prompts."""

from dataclasses import dataclass

PEOPLE = {"U0ALICE": "Support", "U0BOB": "In @ops", "U0DANA": "In @ops"}
CHANNELS = ("C0GENERAL", "C0OPS")
GROUP_NAMES = {"S0OPS": "ops"}


@dataclass(frozen=True)
class Prompt:
    label: str
    text: str
    # Who has to ask it and where, if that matters, and what to do next.
    person: str | None = None
    channel: str | None = None
    hint: str = ""
    # Whether the page kills the bridge once the answer has begun.
    crash: bool = False
    # Whether a monitoring bot posts it, and not the person.
    alert: bool = False


_CRASH = "Kill -9 in mid-answer"

SCRIPTED_PROMPTS = (
    Prompt("Tools and streaming", "summarize last night's incident"),
    Prompt(
        "An alert",
        "[FIRING] checkout p95 latency is over 2 s",
        channel="C0OPS",
        hint="Nobody mentioned the agent: a trigger in bridge.toml called it.",
        alert=True,
    ),
    Prompt("A long answer", "write the long capacity review"),
    Prompt("One-click approval", "refund order 4471, it arrived damaged"),
    # A rule adds to the asker's own approval, so only for one of @ops does this take just two.
    Prompt(
        "Two-person approval",
        "delete the staging-eu cluster if it is idle",
        person="U0BOB",
        channel="C0OPS",
        hint="You are now Bob. Approve, then switch to Dana: the card waits on her Home tab.",
    ),
    Prompt("A question", "find Acme's account, and ask a question if you must"),
    Prompt("A file", "send me this week's orders as CSV"),
    Prompt("A failure", "check the stock, even if the lookup fails"),
    Prompt(_CRASH, "walk me through the failover runbook", crash=True),
)
# A real agent has real tools, so these ask for words only.
OPEN_PROMPTS = (
    Prompt("What can you do?", "what can you do? Describe it without using any tool"),
    Prompt("A long answer", "explain how DNS works in 1,500 words, with a table and some code"),
    Prompt(_CRASH, "explain how TLS works in 800 words", crash=True),
)


def dm_of(person: str) -> str:
    return f"D{person[1:]}"


def channels_of(person: str) -> tuple[str, ...]:
    return (*CHANNELS, dm_of(person))
