/** Who and where we are is kept in the page's address, so that reload and back work. */

export const HOME = "home";

/** A link to a message names no person, and keeps the current one. */
export function readAddress({ people, channels }, current = people[0]) {
  const [personId, channel, thread] = location.hash.slice(1).split("/");
  const person = people.find(({ id }) => id === personId) ?? current;
  const isKnown = [HOME, person.dm, ...channels.map(({ id }) => id)].includes(channel);
  return isKnown ? { person, channel, thread: thread || null } : { person, channel: channels[0].id, thread: null };
}

export function writeAddress({ person, channel, thread }, { replace }) {
  const hash = `#${[person.id, channel, thread].filter(Boolean).join("/")}`;
  if (hash !== location.hash) history[replace ? "replaceState" : "pushState"](null, "", hash);
}
