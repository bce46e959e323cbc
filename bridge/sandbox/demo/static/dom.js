export const $ = (selector, within = document) => within.querySelector(selector);

/** Strings among the children become text, never markup. */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export function avatar(name) {
  const className = `avatar ${name.toLowerCase()}`;
  return element("span", { className, ariaHidden: "true" }, name[0]);
}

let toastTimer;

export function toast(text) {
  const node = $("#toast");
  node.textContent = text;
  // Shown afresh, so that it lies above a modal that opened meanwhile.
  node.togglePopover(false);
  node.togglePopover(true);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => node.togglePopover(false), 6000);
}
