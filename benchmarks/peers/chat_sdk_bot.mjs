// A bot on Vercel's Chat SDK, for comparison. Its one argument is `edits` or `streams`.
import { randomUUID } from "node:crypto";
import { createSlackAdapter } from "@chat-adapter/slack";
import { createMemoryState } from "@chat-adapter/state-memory";
import { Chat } from "chat";

const env = process.env;
if (!env.SLACK_API_URL) throw new Error("SLACK_API_URL must name the simulated Slack");

async function* askAgent(text) {
  const message = { messageId: randomUUID(), role: "ROLE_USER", parts: [{ text }] };
  const response = await fetch(env.NOORLE_AGENT, {
    method: "POST",
    headers: {
      Authorization: `Bearer ${env.NOORLE_TOKEN}`,
      "A2A-Version": "1.0",
      "Content-Type": "application/json",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "SendStreamingMessage", params: { message } }),
  });
  const decoder = new TextDecoder();
  let rest = "";
  for await (const bytes of response.body) {
    const frames = (rest + decoder.decode(bytes, { stream: true })).split("\n\n");
    rest = frames.pop();
    const updates = frames.map((frame) => JSON.parse(frame.slice("data:".length)).result.artifactUpdate);
    const chunk = updates.flatMap((update) => update?.artifact.parts ?? []).map((part) => part.text).join("");
    if (chunk) yield chunk;
  }
}

// The adapter hands apiUrl to its Web API clients and to its Socket Mode client.
const slack = createSlackAdapter({
  mode: "socket",
  apiUrl: env.SLACK_API_URL,
  appToken: env.SLACK_APP_TOKEN,
  botToken: env.SLACK_BOT_TOKEN,
  nativeStreaming: process.argv[2] === "streams",
});
const bot = new Chat({
  userName: "noorle",
  adapters: { slack },
  state: createMemoryState(),
  logger: "error",
  // Post the first words, not "...", which would hold them up until the first edit.
  fallbackStreamingPlaceholderText: null,
});
bot.onNewMention((thread, message) => thread.post(askAgent(message.text)));
await bot.initialize();

// Our input closes when the benchmark ends, however it ends.
process.stdin.on("end", () => process.exit()).resume();
