import { toast } from "./dom.js";

/** Gives the server's reply, or null after telling the person what went wrong. */
export async function post(action, query = {}, body = undefined) {
  let response;
  try {
    response = await fetch(`/${action}?${new URLSearchParams(query)}`, { method: "POST", body });
  } catch {
    toast("That was not sent. Is the demo still running?");
    return null;
  }
  if (response.ok) return response.json();
  toast(response.status === 413 ? "That is too large for the demo." : await response.text());
  return null;
}

let socket;

/** Follow what this person sees, in place of whoever was followed before. */
export function follow(person, onNews, onLost) {
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = new WebSocket(`ws://${location.host}/feed?person=${person}`);
  socket.onmessage = (event) => onNews(JSON.parse(event.data));
  socket.onclose = onLost;
}
