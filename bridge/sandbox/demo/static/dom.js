export const $ = (selector, within = document) => within.querySelector(selector);

/** Strings among the children become text, never markup. */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

/** Makes a node's children like those of `wanted`. What stays keeps its selection and its scroll. */
export function patch(node, wanted) {
  const children = [...wanted.childNodes];
  children.forEach((child, index) => {
    const old = node.childNodes[index];
    if (!old) node.append(child);
    else if (old.nodeType === Node.TEXT_NODE && child.nodeType === Node.TEXT_NODE) patchText(old, child.data);
    else if (old.cloneNode().isEqualNode(child.cloneNode())) patch(old, child);
    else old.replaceWith(child);
  });
  while (node.childNodes.length > children.length) node.lastChild.remove();
}

function patchText(node, text) {
  let same = 0;
  while (same < node.length && node.data[same] === text[same]) same++;
  if (node.data !== text) node.replaceData(same, node.length, text.slice(same));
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
