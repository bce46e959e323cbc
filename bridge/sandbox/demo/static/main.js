import { follow, post } from "./api.js";
import { addComposer } from "./composer.js";
import { $, element, toast } from "./dom.js";
import { MessageList } from "./messages.js";
import { showModal } from "./modal.js";
import { buildSidebar, showBridge, showWhatIsSimulated } from "./sidebar.js";

const workspace = await (await fetch("/workspace")).json();
const here = { person: workspace.people[0], channel: workspace.channels[0].id, thread: null };
const messages = new Map();
// The thread in whose answer the bridge is to be killed.
let doomed = null;

const onButton = ({ channel, ts }, label) => post("click", { person: here.person.id, channel, ts, label });
const timeline = new MessageList($("#channel"), workspace, {
  onButton,
  onThread: ({ channel, ts }) => {
    go(channel, ts);
    replyBox.focus();
  },
});
const thread = new MessageList($("#thread"), workspace, { onButton });
const messageBox = addComposer($("#channel"), (form) => say(here.channel, null, form));
const replyBox = addComposer($("#thread"), (form) => say(here.channel, here.thread, form));
const markSidebar = buildSidebar(workspace, {
  onChannel: (channel) => go(channel),
  onDm: () => go(here.person.dm),
  onPerson: become,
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
  thread.show(inChannel.filter((each) => here.thread && (each.thread ?? each.ts) === here.thread));
  markSidebar(here);

  const name = workspace.channels.find(({ id }) => id === here.channel)?.name;
  const who = workspace.names[here.person.id];
  const place = name ? `#${name}` : workspace.names[workspace.bot];
  $("#channel-title").textContent = place;
  messageBox.placeholder = messageBox.ariaLabel = `Message ${place} as ${who}`;
  replyBox.placeholder = replyBox.ariaLabel = `Reply as ${who}`;
}

function go(channel, ts = null) {
  Object.assign(here, { channel, thread: ts });
  draw();
}

function become(person) {
  const wasInDm = here.channel === here.person.dm && person !== here.person;
  here.person = person;
  if (wasInDm) Object.assign(here, { channel: person.dm, thread: null });
  for (const message of messages.values()) if (message.private) messages.delete(message.ts);
  let isFirst = true;
  follow(
    person.id,
    (news) => {
      if (isFirst) messages.clear();
      isFirst = false;
      take(news);
    },
    () => showBridge({ state: "lost" }),
  );
  draw();
}

function take({ changed, removed, bridge, modal }) {
  for (const message of changed) messages.set(message.ts, message);
  for (const ts of removed) messages.delete(ts);
  draw();
  showBridge(bridge);
  showModal(modal, here.person.id);
  if (doomed && changed.some((each) => each.thread === doomed && each.isAnswer)) {
    doomed = null;
    // Long enough to see that it was in the middle of writing.
    setTimeout(() => post("kill"), 2000);
  }
}

async function say(channel, ts, form) {
  const sent = await post("say", { person: here.person.id, channel, ...(ts && { ts }) }, form);
  if (sent && !ts) {
    if (sent.forBot) go(channel, sent.ts);
    else toast("In a channel, the bot answers when you mention @noorle.");
  }
  (ts ? thread : timeline).scrollToEnd();
  return sent;
}

async function suggest(prompt) {
  if (prompt.person) become(workspace.people.find(({ id }) => id === prompt.person));
  if (prompt.hint) toast(prompt.hint);
  const channel = prompt.channel ?? here.channel;
  const text = channel === here.person.dm ? prompt.text : `@noorle ${prompt.text}`;
  const sent = await say(channel, null, new URLSearchParams({ text }));
  if (sent && prompt.crash) doomed = sent.ts;
}

function closeThread() {
  go(here.channel);
  messageBox.focus();
}

for (const prompt of workspace.prompts) {
  const properties = { title: prompt.text, onclick: () => suggest(prompt) };
  $("#prompts").append(element("button", properties, prompt.label));
}
$("#kill").onclick = () => post("kill");
$("#close-thread").onclick = closeThread;
$("#thread").onkeydown = (event) => {
  if (event.key === "Escape") closeThread();
};
showWhatIsSimulated(workspace);
become(here.person);
messageBox.focus();
