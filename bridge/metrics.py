from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64)

TURNS = Counter("bridge_turns", "Turns that ended", ["outcome", "agent"])
TURN_SECONDS = Histogram(
    "bridge_turn_seconds",
    "From receiving a message for an agent to the end of its turn",
    ["agent"],
    buckets=(*_SECONDS, 120, 300, 900, 3600, 4 * 3600, 24 * 3600),
)
FIRST_TEXT = Histogram(
    "bridge_first_text_seconds", "From receiving a message to its first text", buckets=_SECONDS
)
LAG = Histogram(
    "bridge_lag_seconds", "How long text waited for a write that grew an answer", buckets=_SECONDS
)
RATE_LIMITED = Counter("bridge_slack_429s", "Calls that Slack answered with 429", ["method"])
BUDGET_LEFT = Gauge("bridge_budget_left", "Calls neither spent nor reserved", ["method"])
OPEN_GATES = Gauge("bridge_open_gates", "Gates that wait for a person")
QUEUE_DEPTH = Gauge("bridge_queue_depth", "Messages not yet sent to an agent")
