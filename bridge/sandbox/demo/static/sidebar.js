import { HOME } from "./address.js";
import { $, avatar, element } from "./dom.js";

const STATES = {
  running: (pid) => `Bridge running, pid ${pid}`,
  starting: () => "Bridge stopped, starting again…",
  down: () => "The bridge has exited",
  lost: () => "The demo has stopped. Start it and reload.",
};

/** Fills the sidebar, and gives the function that marks who and where we are. */
export function buildSidebar(workspace, { onChannel, onDm, onPerson }) {
  const item = (onclick, ...children) => element("button", { onclick }, ...children);
  const channels = workspace.channels.map(({ id, name }) => [id, item(() => onChannel(id), `# ${name}`)]);
  const botName = workspace.names[workspace.bot];
  const dm = item(onDm, avatar(botName), botName);
  const home = item(() => onChannel(HOME), "Home");
  const people = workspace.people.map((person) => {
    const name = workspace.names[person.id];
    const role = element("small", {}, person.role);
    return [person, item(() => onPerson(person), avatar(name), name, role)];
  });
  $("#channels").append(...channels.map(([, button]) => button));
  $("#dms").append(dm, home);
  $("#people").append(...people.map(([, button]) => button));

  return ({ person, channel }) => {
    for (const [id, button] of [...channels, [person.dm, dm], [HOME, home]]) button.ariaCurrent = id === channel;
    for (const [each, button] of people) button.ariaPressed = each === person;
  };
}

export function showBridge({ state, pid }) {
  const line = $("#bridge-state");
  const textContent = STATES[state](pid);
  // It is a live region, which is read out whenever it is written.
  if (line.textContent !== textContent) Object.assign(line, { className: state, textContent });
}

export function showWhatIsSimulated({ agent }) {
  const [lead, rest] = agent
    ? ["Slack is simulated; the agent is real.", `Messages and approvals go to ${agent} and take effect.`]
    : ["Slack and the agent are simulated.", "The bridge between them is the real one, under Slack's rate limits."];
  $("#simulated").append(element("strong", {}, lead), element("span", {}, ` ${rest}`));
  $("#simulated").classList.toggle("real", !!agent);
}
