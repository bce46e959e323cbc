import { $ } from "./dom.js";

/** Adds a composer to the pane and gives its text box. `send` says whether the message went. */
export function addComposer(pane, send) {
  const form = $("#composer").content.firstElementChild.cloneNode(true);
  const { text, file } = form.elements;
  const attached = $(".attached", form);
  let sending = false;

  function showFiles() {
    const names = [...file.files].map((each) => each.name).join(", ");
    Object.assign(attached, { hidden: !names, textContent: `× ${names}` });
    attached.ariaLabel = `Remove ${names}`;
    text.focus();
  }

  file.onchange = showFiles;
  $(".attach", form).onclick = () => file.click();
  attached.onclick = () => {
    file.value = "";
    showFiles();
  };
  $(".at", form).onclick = () => {
    text.value = `@noorle ${text.value}`;
    text.focus();
  };
  text.onkeydown = (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      form.requestSubmit();
    }
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (sending || !(text.value.trim() || file.files.length)) return;
    const typed = text.value;
    sending = true;
    if (await send(new FormData(form))) {
      // Keeps what was typed while the message was on its way.
      text.value = text.value.replace(typed, "");
      file.value = "";
      attached.hidden = true;
    }
    sending = false;
  };
  pane.append(form);
  return text;
}
