import { HOME, readAddress, writeAddress } from "./address.js";
import { follow, post } from "./api.js";
import { Composer } from "./composer.js";
import { $, element, patch, toast } from "./dom.js";
import { MessageList } from "./messages.js";
import { showModal } from "./modal.js";
import { buildSidebar, showBridge, showWhatIsSimulated } from "./sidebar.js";

const workspace = await (await fetch("/workspace")).json();
const here = {};
const messages = new Map();
const clicking = new Set();
// When the open thread began to cover the channel, as it does in a narrow window.
let coveredSince = 0;
// The thread in whose answer the bridge is to be killed.
let doomed = null;

const timeline = new MessageList($("#channel"), workspace, {
  onButton,
  onThread: ({ ts }) => {
    go({ thread: ts });
    replyComposer.box.focus();
  },
});
const thread = new MessageList($("#thread"), workspace, { onButton });
const replyComposer = new Composer($("#thread"), (form) => say(here.thread, form));
const composer = new Composer(
  $("#channel"),
  (form) => say(null, form),
  (sent) => {
    if (!sent.forBot) return toast("In a channel, the bot answers when you mention @noorle.");
    openNew(sent.ts);
    composer.handTo(replyComposer);
  },
);
const markSidebar = buildSidebar(workspace, {
  onChannel: (channel) => go({ channel, thread: null }),
  onDm: () => go({ channel: here.person.dm, thread: null }),
  onPerson: (person) => go(as(person)),
});

function draw() {
  const inChannel = [...messages.values()]
    .filter((message) => message.channel === here.channel)
    .sort((a, b) => (a.ts < b.ts ? -1 : 1));
  const roots = inChannel.filter((message) => !message.thread);
  timeline.show(
    roots.map((root) => {
      const replies = inChannel.filter((each) => each.thread === root.ts && !each.private);
      const waits = replies.some((each) => each.hasButtons);
      return { ...root, replies: replies.length, waits, open: root.ts === here.thread };
    }),
  );
  $("#thread").hidden = !here.thread;
  thread.show(here.thread ? inChannel.flatMap(inThread) : []);
  markSidebar(here);

  const name = workspace.channels.find(({ id }) => id === here.channel)?.name;
  const who = workspace.names[here.person.id];
  const place = name ? `#${name}` : workspace.names[workspace.bot];
  $("#home").hidden = here.channel !== HOME;
  $("#channel-title").textContent = here.channel === HOME ? `Home of ${place}` : place;
  composer.moveTo(`${who} ${here.channel}`, `Message ${place} as ${who}`);
  replyComposer.moveTo(`${who} ${here.thread}`, `Reply as ${who}`);
}

function inThread(message) {
  if ((message.thread ?? message.ts) === here.thread) return [message];
  const isCovered = message.private && !message.thread && message.ts > coveredSince;
  return isCovered ? [{ ...message, echo: true }] : [];
}

function go(change, { replace = false, since = Date.now() / 1000 } = {}) {
  const before = { ...here };
  Object.assign(here, change);
  writeAddress(here, { replace });
  if (here.person !== before.person) followPerson();
  const isElsewhere = here.person !== before.person || here.channel !== before.channel;
  if (here.channel === HOME && isElsewhere) post("home", { person: here.person.id });
  if (here.thread !== before.thread) coveredSince = since;
  draw();
  if (here.channel !== before.channel) timeline.scrollToEnd();
  if (here.thread !== before.thread) thread.scrollToEnd();
}

function openNew(ts) {
  go({ thread: ts }, { since: Number(ts) });
}

/** The change that makes us another person, who has a DM of their own. */
function as(person) {
  const leavesDm = here.channel === here.person.dm && person !== here.person;
  return leavesDm ? { person, channel: person.dm, thread: null } : { person };
}

function followPerson() {
  for (const message of messages.values()) if (message.private) messages.delete(message.ts);
  let isFirst = true;
  follow(
    here.person.id,
    (news) => {
      if (isFirst) messages.clear();
      take(news);
      if (isFirst) leaveUnknownThread();
      else revealNotices(news.changed);
      isFirst = false;
    },
    () => showBridge({ state: "lost" }),
  );
}

function take({ changed, removed, bridge, modal, home }) {
  for (const message of changed) messages.set(message.ts, message);
  for (const ts of removed) messages.delete(ts);
  draw();
  // The server made this markup, and escaped all text in it.
  patch($("#home"), element("div", { innerHTML: home }));
  showBridge(bridge);
  showModal(modal, here.person.id);
  if (doomed && changed.some((each) => each.thread === doomed && each.isAnswer)) {
    doomed = null;
    // Long enough to see that it was in the middle of writing.
    setTimeout(() => post("kill"), 2000);
  }
}

/** The address may be from an earlier run of the demo. A thread that we just began is on its way. */
function leaveUnknownThread() {
  const isJustBegun = Number(here.thread) === coveredSince;
  if (!isJustBegun && !messages.has(here.thread)) go({ thread: null }, { replace: true });
}

function revealNotices(changed) {
  for (const { ts } of changed.filter((message) => message.private)) {
    timeline.reveal(ts);
    thread.reveal(ts);
  }
}

async function onButton({ channel, ts }, label) {
  const query = { person: here.person.id, channel, ts, label };
  const key = JSON.stringify(query);
  if (clicking.has(key)) return;
  clicking.add(key);
  await post("click", query);
  clicking.delete(key);
}

async function say(ts, form) {
  const sent = await post("say", { person: here.person.id, channel: here.channel, ...(ts && { ts }) }, form);
  (ts ? thread : timeline).scrollToEnd();
  return sent;
}

async function suggest(prompt) {
  const person = workspace.people.find(({ id }) => id === prompt.person) ?? here.person;
  const channel = prompt.channel ?? (here.channel === HOME ? person.dm : here.channel);
  if (person !== here.person || channel !== here.channel) go({ person, channel, thread: null });
  if (prompt.hint) toast(prompt.hint);
  const text = prompt.alert || channel === person.dm ? prompt.text : `@noorle ${prompt.text}`;
  const query = { person: person.id, channel };
  const sent = await post(prompt.alert ? "alert" : "say", query, new URLSearchParams({ text }));
  timeline.scrollToEnd();
  if (sent && channel === here.channel) openNew(sent.ts);
  if (sent && prompt.crash) doomed = sent.ts;
}

function closeThread() {
  go({ thread: null });
  composer.box.focus();
}

for (const prompt of workspace.prompts) {
  const properties = { title: prompt.text, onclick: () => suggest(prompt) };
  $("#prompts").append(element("button", properties, prompt.label));
}
// A double click is one click, whichever button has come to lie under its second half.
addEventListener("click", (event) => {
  if (event.detail < 2 || !event.target.closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });
addEventListener("popstate", () => go(readAddress(workspace, here.person), { replace: true }));
$("#kill").onclick = () => post("kill");
$("#close-thread").onclick = closeThread;
$("#thread").onkeydown = (event) => {
  if (event.key === "Escape") closeThread();
};
showWhatIsSimulated(workspace);
go(readAddress(workspace), { replace: true });
(here.thread ? replyComposer : composer).box.focus();
