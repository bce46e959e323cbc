"""A simulated Noorle agent on loopback.

It shares no code with the rest of the bridge, so a misreading of the protocol on one side
shows up as a failure on the other.
"""

from .demo import demo_script
from .gates import Decision, TakenDecision
from .run import Run, Script
from .server import AgentSandbox
from .wire import State

__all__ = ["AgentSandbox", "Decision", "Run", "Script", "State", "TakenDecision", "demo_script"]
