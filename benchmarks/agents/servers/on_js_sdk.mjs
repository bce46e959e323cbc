// The agent of executor.py, on the JavaScript SDK.
import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import * as a2a from "@a2a-js/sdk";
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { UserBuilder, agentCardHandler, jsonRpcHandler } from "@a2a-js/sdk/server/express";
import express from "express";

const { MODEL_URL, PORT } = process.env;
const tasks = new Map();

const post = (path, body, signal) => fetch(`${MODEL_URL}/${path}`, { method: "POST", body, signal });
const run = async (call) => (await post(call.tool, call.arguments.order)).text();
const base64 = (bytes) => Buffer.from(bytes).toString("base64");
const contents = (message, kind) =>
  message.parts.filter((part) => part.content.$case === kind).map((part) => part.content.value);

function setStatus(bus, ids, state, parts) {
  const message = parts && { ...ids, messageId: randomUUID(), role: "ROLE_AGENT", parts };
  const event = { ...ids, status: { state: `TASK_STATE_${state}`, message } };
  bus.publish(AgentEvent.statusUpdate(a2a.TaskStatusUpdateEvent.fromJSON(event)));
}

function addArtifact(bus, ids, artifactId, part, append) {
  const event = { ...ids, artifact: { artifactId, parts: [part] }, append };
  bus.publish(AgentEvent.artifactUpdate(a2a.TaskArtifactUpdateEvent.fromJSON(event)));
}

async function speak(bus, { ids, heard, stop }) {
  const response = await post("reply", JSON.stringify(heard), stop.signal);
  const artifact = randomUUID();
  let begun = false;
  let call;
  for await (const line of createInterface(Readable.fromWeb(response.body))) {
    const event = JSON.parse(line);
    if (event.text) {
      addArtifact(bus, ids, artifact, { text: event.text }, begun);
      begun = true;
    } else if (event.file) {
      const file = { raw: event.file, filename: "picture.png", mediaType: "image/png" };
      addArtifact(bus, ids, randomUUID(), file, false);
    } else if (event.tool) {
      call = event;
    }
  }
  return call;
}

async function resultOf(call, message) {
  if (call.tool === "ask") return contents(message, "text").join("\n");
  const approves = (data) => data.decision === "approve" && data.gate_id === call.id;
  return contents(message, "data").some(approves) ? run(call) : "rejected";
}

function requestFor(call) {
  if (call.tool === "ask") return [{ text: call.arguments.message }];
  if (call.tool !== "refund_order") return undefined;
  return [{ data: { gate_id: call.id, tool: call.tool, arguments: call.arguments } }];
}

const executor = {
  async execute({ taskId, contextId, userMessage, task: stored }, bus) {
    const fresh = { id: taskId, contextId, status: { state: "TASK_STATE_SUBMITTED" } };
    bus.publish(AgentEvent.task(stored ?? a2a.Task.fromJSON(fresh)));
    if (!stored) {
      const request = contents(userMessage, "text").join("\n");
      const files = contents(userMessage, "raw").map(base64);
      const heard = { request, files, results: [] };
      tasks.set(taskId, { ids: { taskId, contextId }, heard, stop: new AbortController() });
    }
    const task = tasks.get(taskId);
    setStatus(bus, task.ids, "WORKING");
    if (stored) task.heard.results.push(await resultOf(task.call, userMessage));
    try {
      while ((task.call = await speak(bus, task))) {
        const parts = requestFor(task.call);
        if (parts) return setStatus(bus, task.ids, "INPUT_REQUIRED", parts);
        task.heard.results.push(await run(task.call));
      }
      setStatus(bus, task.ids, "COMPLETED");
    } catch (error) {
      if (!task.stop.signal.aborted) throw error;
    }
  },

  async cancelTask(taskId, bus) {
    const task = tasks.get(taskId);
    setStatus(bus, task.ids, "CANCELED");
    task.stop.abort();
  },
};

const card = a2a.AgentCard.fromJSON({
  name: "shop",
  description: "Looks after orders",
  version: "1",
  defaultInputModes: ["text/plain", "image/png"],
  defaultOutputModes: ["text/plain", "image/png"],
  capabilities: { streaming: true },
  supportedInterfaces: [
    { url: `http://127.0.0.1:${PORT}/`, protocolBinding: "JSONRPC", protocolVersion: "1.0" },
  ],
});
const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
express()
  .use(`/${a2a.AGENT_CARD_PATH}`, agentCardHandler({ agentCardProvider: requestHandler }))
  .use(jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }))
  .listen(PORT, "127.0.0.1");
