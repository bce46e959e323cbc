import { $, element } from "./dom.js";

/** A pane's text box and files. It keeps one draft for each place that it is moved to. */
export class Composer {
  #drafts = new Map();
  #draft = { text: "", files: [] };

  /** `send` gives null unless the message went. `onSent` is then given its result. */
  constructor(pane, send, onSent = () => {}) {
    const form = $("#composer").content.firstElementChild.cloneNode(true);
    const { text: box, file: picker } = form.elements;
    Object.assign(this, { box, attached: $(".attached", form) });

    box.oninput = () => (this.#draft.text = box.value);
    picker.onchange = () => {
      this.#edit({ files: [...this.#draft.files, ...picker.files] });
      picker.value = "";
    };
    $(".attach", form).onclick = () => picker.click();
    $(".at", form).onclick = () => this.#edit({ text: `@noorle ${box.value}` });
    box.onkeydown = (event) => {
      if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
        event.preventDefault();
        form.requestSubmit();
      }
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#send(send, onSent);
    };
    pane.append(form);
  }

  moveTo(place, label) {
    this.box.placeholder = this.box.ariaLabel = label;
    if (!this.#drafts.has(place)) this.#drafts.set(place, { text: "", files: [] });
    if (this.#draft === this.#drafts.get(place)) return;
    this.#draft = this.#drafts.get(place);
    this.#show();
  }

  /** Gives the draft and the focus to another composer. */
  handTo(other) {
    const { text, files } = this.#draft;
    this.#edit({ text: "", files: [] });
    other.#edit({ text, files });
  }

  async #send(send, onSent) {
    const draft = this.#draft;
    const { text, files } = draft;
    if (draft.isSending || !(text.trim() || files.length)) return;
    const form = new FormData();
    form.append("text", text);
    for (const file of files) form.append("file", file);
    draft.isSending = true;
    const sent = await send(form);
    draft.isSending = false;
    if (!sent) return;
    // Keeps what was added while the message was on its way.
    draft.text = draft.text.replace(text, "");
    draft.files = draft.files.filter((file) => !files.includes(file));
    if (draft !== this.#draft) return;
    this.#show();
    onSent(sent);
  }

  #edit(change) {
    Object.assign(this.#draft, change);
    this.#show();
    this.box.focus();
  }

  #show() {
    const { text, files } = this.#draft;
    this.box.value = text;
    const chip = (file) => {
      const onclick = () => this.#edit({ files: files.filter((each) => each !== file) });
      const properties = { type: "button", className: "tool", ariaLabel: `Remove ${file.name}`, onclick };
      return element("button", properties, `× ${file.name}`);
    };
    this.attached.replaceChildren(...files.map(chip));
  }
}
