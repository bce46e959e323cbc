import { post } from "./api.js";
import { $ } from "./dom.js";

const dialog = $("#modal");
const form = $("form", dialog);
let shownId = null;

export function showModal(modal, person) {
  if ((modal?.id ?? null) === shownId) return;
  shownId = modal?.id ?? null;
  if (!modal) return dialog.close();

  $("h2", form).textContent = modal.title;
  $("label", form).textContent = modal.label;
  $("#modal-hint").textContent = modal.hint;
  $("[type=button]", form).textContent = modal.close;
  $("[type=submit]", form).textContent = modal.submit;
  const { required, maxLength } = modal;
  Object.assign(form.elements.text, { value: "", required, maxLength });
  form.onsubmit = (event) => {
    event.preventDefault();
    post("submit", { person }, new FormData(form));
  };
  dialog.oncancel = $("[type=button]", form).onclick = () => {
    dialog.close();
    post("dismiss", { person });
  };
  dialog.showModal();
}
