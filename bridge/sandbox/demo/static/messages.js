import { $, avatar, element, patch } from "./dom.js";

const EMOJI = { hourglass_flowing_sand: "⏳" };
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const calendar = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A list of messages that redraws only those that changed, and keeps focus, selection and scroll. */
export class MessageList {
  #drawn = new Map();

  constructor(pane, workspace, { onButton, onThread }) {
    Object.assign(this, { workspace, onButton, onThread });
    this.scroller = $(".scroller", pane);
    this.list = $(".messages", pane);
  }

  show(messages) {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    const wasAtEnd = scrollHeight - scrollTop - clientHeight < 60;
    const wanted = new Set(messages.map((message) => message.ts));
    for (const [ts, { node }] of this.#drawn) {
      if (!wanted.has(ts)) {
        node.remove();
        this.#drawn.delete(ts);
      }
    }
    messages.forEach((message, index) => {
      const node = this.#nodeFor(message);
      const there = this.list.children[index] ?? null;
      if (there !== node) this.list.insertBefore(node, there);
    });
    // Following the end would pull the text away from under a person who is selecting it.
    const { isCollapsed, anchorNode } = getSelection();
    if (wasAtEnd && (isCollapsed || !this.list.contains(anchorNode))) this.scrollToEnd();
  }

  scrollToEnd() {
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  reveal(ts) {
    this.#drawn.get(ts)?.node.scrollIntoView({ block: "nearest" });
  }

  #nodeFor(message) {
    const key = JSON.stringify(message);
    const old = this.#drawn.get(message.ts);
    if (old?.key === key) return old.node;
    const node = old?.node ?? element("article", { tabIndex: -1 });
    const focused = node.contains(document.activeElement) && document.activeElement;
    this.#draw(node, message);
    if (focused && !focused.isConnected) {
      const same = [...node.querySelectorAll("button")].find(
        (each) => each.className === focused.className && each.dataset.label === focused.dataset.label,
      );
      (same ?? node).focus({ preventScroll: true });
    }
    this.#drawn.set(message.ts, { key, node });
    return node;
  }

  #draw(node, message) {
    const name = this.workspace.names[message.user] ?? message.botName;
    const isBot = message.user === this.workspace.bot;
    node.className = "message";
    for (const mark of ["private", "streaming", "open", "echo"]) node.classList.toggle(mark, !!message[mark]);
    node.classList.toggle("bot", isBot);
    const heading = element(
      "div",
      { className: "heading" },
      element("strong", {}, name),
      (isBot || !message.user) && element("span", { className: "badge" }, "App"),
      element("time", {}, clock.format(message.ts * 1000)),
      message.private && element("span", { className: "only-you" }, "Only visible to you"),
    );
    const rest = [
      ...(message.files ?? []).map(fileLink),
      ...(message.reactions ?? []).map(reaction),
      this.onThread && !message.private && this.#threadButton(message),
    ];
    const content = element("div", {}, heading, this.#body(message), ...rest);
    patch(node, element("div", {}, avatar(name), content));
    node.onclick = ({ target }) => {
      const button = target.closest("button");
      if (button?.matches(".replies")) this.onThread(message);
      else if (button) this.onButton(message, button.dataset.label);
    };
  }

  #body(message) {
    // The server made this markup, and escaped all text in it.
    const body = element("div", { className: "body", innerHTML: message.html });
    for (const time of body.querySelectorAll("time")) {
      time.textContent = calendar.format(time.dataset.at * 1000);
    }
    for (const thumb of body.querySelectorAll(".thumbs button")) {
      thumb.ariaPressed = thumb.dataset.label === message.vote;
    }
    return body;
  }

  #threadButton(message) {
    const { replies, waits } = message;
    const label = replies ? `${replies} ${replies === 1 ? "reply" : "replies"}` : "Reply";
    return element(
      "button",
      { className: "replies" },
      label,
      waits && element("span", { className: "waits" }, "Waiting for a click"),
    );
  }
}

function fileLink({ id, name, size }) {
  const amount = size < 1024 ? `${size} B` : `${Math.round(size / 1024).toLocaleString()} KB`;
  const properties = { className: "file", href: `/files/${id}`, download: name };
  return element("a", properties, element("strong", {}, name), element("span", {}, amount));
}

function reaction(name) {
  const properties = { className: "reaction", role: "img", ariaLabel: name.replaceAll("_", " ") };
  return element("span", properties, `${EMOJI[name] ?? `:${name}:`} 1`);
}
