"""The five A2A methods, and the scripts that run behind them."""

import asyncio
import time
from functools import partial
from uuid import uuid4

from .accounts import Caller
from .connection import Connection
from .gates import TakenDecision, decision_data
from .run import Run, Script
from .task import Task
from .validation import valid_message, valid_task_id
from .wire import PARKED, TERMINAL, Code, Json, Refusal, RpcError, State

METHODS = ("SendMessage", "SendStreamingMessage", "SubscribeToTask", "GetTask", "CancelTask")


class Agent:
    def __init__(self, script: Script) -> None:
        self.script = script

        self.opens_with_task = False
        self.closes_when_parked = False
        self.streaming = True
        self.subscribing = True
        self.json_replies = False

        self.runs: list[Run] = []
        self.decisions: list[TakenDecision] = []
        self.refused: list[Refusal] = []
        self.cancelled: list[str] = []

        self._by_task: dict[str, Run] = {}
        self._contexts: dict[str, list[str]] = {}
        self._owners: dict[str, str] = {}
        self._playing: dict[str, asyncio.Task[None]] = {}
        self._script_errors: list[BaseException] = []

    def forget(self, task_id: str) -> None:
        """Answer -32001 for this task from now on."""
        del self._by_task[task_id]

    def _dispatch(self, call: Json, caller: Caller) -> Connection:
        """Take a call's whole effect at once. Its reply comes through the connection."""
        method, params = call["method"], call["params"]
        wants_stream = method in ("SendStreamingMessage", "SubscribeToTask")
        connection = Connection(call["id"], streams=wants_stream and not self.json_replies)
        match method:
            case "SendStreamingMessage" if not self.streaming:
                raise RpcError(Code.UNSUPPORTED, "this agent does not stream")
            case "SubscribeToTask" if not self.subscribing:
                raise RpcError(Code.UNSUPPORTED, "this agent takes no subscriptions")
            case "SendMessage" | "SendStreamingMessage":
                self._receive(valid_message(params), connection, caller)
            case "SubscribeToTask":
                task = self._find(valid_task_id(params), caller).task
                if task.state in TERMINAL:
                    raise RpcError(Code.UNSUPPORTED, "the task has ended")
                task.subscribe(connection)
            case "GetTask":
                connection.finish(self._find(valid_task_id(params), caller).task.snapshot())
            case "CancelTask":
                connection.finish(self._cancel(self._find(valid_task_id(params), caller).task))
            case _:
                raise Refusal(Code.METHOD_NOT_FOUND, f"there is no method {method}")
        return connection

    def _find(self, task_id: str, caller: Caller) -> Run:
        run = self._by_task.get(task_id)
        if run is None or not run.task.exists:
            raise RpcError(Code.TASK_NOT_FOUND, "there is no such task")
        if run.account != caller.account:
            raise Refusal(Code.TASK_NOT_FOUND, "the task is another account's")
        return run

    def _cancel(self, task: Task) -> Json:
        if task.state in TERMINAL:
            raise RpcError(Code.NOT_CANCELABLE, "the task has ended")
        task.move(State.CANCELED)
        self._playing[task.id].cancel()
        self.cancelled.append(task.id)
        return task.snapshot()

    def _receive(self, message: Json, connection: Connection, caller: Caller) -> None:
        decides = bool(decision_data(message))
        if decides and not caller.is_user:
            raise Refusal(Code.INVALID_REQUEST, "a service account cannot resolve a gate")
        if "taskId" in message:
            self._resume(self._find(message["taskId"], caller), message, connection)
        elif decides:
            raise Refusal(Code.INVALID_PARAMS, "a decision needs the parked task's taskId")
        else:
            self._start(message, connection, caller)

    def _resume(self, run: Run, message: Json, connection: Connection) -> None:
        park = run.parked
        if park is None or run.state not in PARKED:
            raise Refusal(Code.INVALID_PARAMS, "the task already exists and is not parked")
        if message.get("contextId") != run.context_id:
            raise Refusal(Code.INVALID_PARAMS, "a parked task's answer needs its contextId")
        decision = park.decision_in(message)
        outcome = park.read(message, decision)
        if outcome is None:
            # The caller gets no error, only the same gate again: the harder case to notice.
            self.refused.append(Refusal(Code.INVALID_PARAMS, "the reply decides nothing"))
            run.task.subscribe(connection)
            return
        if decision is not None:
            taken = TakenDecision(
                **vars(decision),
                task_id=run.task_id,
                gate_id=decision_data(message)[0].get("gate_id"),
                gate_number=park.number,
                time=time.time(),
            )
            self.decisions.append(taken)
        run.task.attach(connection)
        run.unpark(outcome)

    def _start(self, message: Json, connection: Connection, caller: Caller) -> None:
        task = Task(message.get("contextId") or str(uuid4()), habits=self)
        if self._owners.setdefault(task.context_id, caller.account) != caller.account:
            raise Refusal(Code.INVALID_PARAMS, "the context is another account's")
        task.attach(connection)
        context = self._contexts.setdefault(task.context_id, [])
        run = self._by_task[task.id] = Run(message, task, context, caller.account)
        context.append(run.text)
        self.runs.append(run)
        self._playing[task.id] = asyncio.create_task(_play(self.script, run))
        self._playing[task.id].add_done_callback(partial(self._played, task))

    def _played(self, task: Task, playing: asyncio.Task[None]) -> None:
        del self._playing[task.id]
        if not playing.cancelled() and (error := playing.exception()):
            self._script_errors.append(error)
            if task.state not in TERMINAL:
                task.move(State.FAILED)

    async def _stop_scripts(self) -> None:
        if playing := list(self._playing.values()):
            for script in playing:
                script.cancel()
            await asyncio.wait(playing)


async def _play(script: Script, run: Run) -> None:
    await script(run)
    if run.state not in TERMINAL:
        await run.complete()
