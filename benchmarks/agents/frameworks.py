"""The rows of the table: each way to serve an agent, and what is beyond it."""

from dataclasses import dataclass, field

from benchmarks.agents.installs import Node, Python

SDK = Python("a2a-sdk", ("a2a-sdk[http-server]",), ("python", "on_sdk.py"))
OLD_SDK = Python("a2a-sdk-0.3", ("a2a-sdk[http-server]<0.4",), ("python", "on_old_sdk.py"))
JS_SDK = Node("a2a-js", ("@a2a-js/sdk", "express"), ("node", "on_js_sdk.mjs"))
STRANDS = Python("strands", ("strands-agents[a2a]",), ("python", "on_strands.py"))
AGENT_FRAMEWORK = Python(
    "agent-framework",
    ("agent-framework-a2a>=1.0.0b0", "a2a-sdk[http-server]"),
    ("python", "on_agent_framework.py"),
)
LANGGRAPH = Python(
    "langgraph",
    ("langgraph-api", "langgraph-cli[inmem]", "langchain"),
    ("langgraph", "dev", "--no-browser", "--no-reload", "--host=127.0.0.1", "--port={port}"),
)
ADK = Python("adk", ("google-adk[a2a]", "a2a-sdk[http-server]"), ("python", "on_adk.py"))
FASTA2A = Python("fasta2a", ("fasta2a[pydantic-ai]",), ("python", "on_fasta2a.py"))


@dataclass(frozen=True)
class Framework:
    install: Python | Node
    title: str
    variant: str = ""
    path: str = ""
    # The reason, for each cell that the framework cannot do.
    beyond: dict[str, str] = field(default_factory=dict)

    @property
    def name(self):
        return f"{self.install.name}-{self.variant}".rstrip("-")


def _all(cells, reason):
    return dict.fromkeys(cells.split(), reason)


_PARKS = "question approval rejection kill-at-card"
_BARE = _all("steps", "A2A has no event for a tool call, and a bare SDK adds none.")
_STRANDS = _all(
    "file-out steps",
    "`StrandsA2AExecutor` forwards only the model's text: `_handle_streaming_event` reads `data` "
    "events alone, and `_handle_agent_result` sends `str(result)`.",
)
_AGENT_FRAMEWORK = _all(
    "file-in", "`A2AExecutor.execute` gives the agent `get_user_input()`, which is the text alone."
) | _all(
    f"{_PARKS} steps",
    "`A2AExecutor.handle_events` skips function calls, their results and approval requests, and "
    "`execute` never parks a task.",
)
_WHOLE = _all("growth", "By default the model is run without streaming. The next row turns it on.")
_FASTA2A = {
    **_all(
        "file-out steps",
        "`AgentWorker` streams only text deltas, and `_convert_result_to_part` makes text or data, "
        "never a file.",
    ),
    **_all(
        _PARKS,
        "`AgentWorker.run_task` ends every task as completed or failed, so a deferred tool call "
        "comes as the result and cannot be resumed.",
    ),
    "stop": "`AgentWorker.cancel_task` is empty. The bridge stops showing the answer, and says "
    "that the agent may still be working.",
}

FRAMEWORKS = [
    Framework(SDK, "`a2a-sdk`", beyond=_BARE),
    Framework(SDK, "under a path", "path", beyond=_BARE),
    Framework(SDK, "HTTP+JSON only", "http-json", beyond=_BARE),
    Framework(SDK, "without streaming", "no-streaming", beyond=_BARE),
    Framework(JS_SDK, "`@a2a-js/sdk`", beyond=_BARE),
    Framework(OLD_SDK, "`a2a-sdk`, for A2A 0.3", beyond=_BARE),
    Framework(STRANDS, "`strands-agents`", beyond=_STRANDS),
    Framework(STRANDS, "with compliant streaming", "compliant", beyond=_STRANDS),
    Framework(AGENT_FRAMEWORK, "`agent-framework-a2a`", beyond=_AGENT_FRAMEWORK | _WHOLE),
    Framework(AGENT_FRAMEWORK, "with `stream=True`", "stream", beyond=_AGENT_FRAMEWORK),
    # LangGraph derives an assistant's id from the name of its graph.
    Framework(LANGGRAPH, "`langgraph-api`", path="/a2a/fe096781-5601-53d2-b2f6-0d3403f7e9ca"),
    Framework(ADK, "`google-adk`", beyond=_WHOLE),
    Framework(ADK, "with `StreamingMode.SSE`", "sse"),
    Framework(FASTA2A, "`fasta2a`", beyond=_FASTA2A),
]
