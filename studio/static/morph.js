// Bringing the page into line with fresh HTML, without losing the focus, the scroll, an open fold or what is being typed.

/** @typedef {(element: Element) => boolean} IsHeld whether a control's value is the user's for now */

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? `${node.tagName}#${node.id}` : node.nodeName);

/** @param {Element} old @param {Element} fresh */
function copyAttributes(old, fresh) {
  const keepsFold = old instanceof HTMLDetailsElement && !fresh.hasAttribute("data-forced");
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if ((name === "open" && keepsFold) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
}

/** @param {Element} old @param {Element} fresh @param {IsHeld} isHeld */
function morphChildren(old, fresh, isHeld) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const child of old.childNodes) {
    const alike = spare.get(keyOf(child));
    if (alike) alike.push(child);
    else spare.set(keyOf(child), [child]);
  }
  const pairs = [...fresh.childNodes].map((child) => ({ child, match: spare.get(keyOf(child))?.shift() }));
  for (const left of [...spare.values()].flat()) left.remove();
  let next = old.firstChild;
  for (const { child, match } of pairs) {
    if (match && match === next) next = next.nextSibling;
    else old.insertBefore(match ?? child, next);
    if (match instanceof Element && child instanceof Element) morph(match, child, isHeld);
    else if (match && match.nodeValue !== child.nodeValue) match.nodeValue = child.nodeValue;
  }
}

/** @param {Element} old @param {Element} fresh @param {IsHeld} isHeld */
export function morph(old, fresh, isHeld) {
  copyAttributes(old, fresh);
  if (fresh.matches(".kept")) return;
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    if (isHeld(old) || old.type === "file") return;
    if (old.type === "checkbox") old.checked = fresh.checked;
    else if (old.value !== fresh.value) old.value = fresh.value;
  } else if (old instanceof HTMLTextAreaElement && fresh instanceof HTMLTextAreaElement) {
    if (!isHeld(old) && old.value !== fresh.value) old.value = fresh.value;
  } else if (old instanceof HTMLSelectElement && fresh instanceof HTMLSelectElement) {
    const value = isHeld(old) ? old.value : fresh.value;
    morphChildren(old, fresh, isHeld);
    if (old.value !== value) old.value = value;
  } else {
    morphChildren(old, fresh, isHeld);
  }
}
