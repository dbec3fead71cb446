// What the page shows, and which state of the draft that is.

import { morph } from "./morph.js";

/**
 * @typedef {object} View
 * @property {Record<string, string>} stamps
 * @property {string} revision
 * @property {Record<string, string>} parts HTML, by id
 * @property {string} title
 * @property {string | null} [url]
 * @property {string} [notices] HTML
 * @property {number} [done] how many actions were carried out
 * @property {boolean} [refused] the next one
 */

const NOTICE_MILLISECONDS = 9000;
let noticeTimer = 0;

export const shown = {
  revision: document.body.dataset.revision ?? "",
  /** @type {Record<string, string>} */
  stamps: JSON.parse(document.body.dataset.stamps ?? "{}"),
};

export const here = () => location.pathname + location.search;

/** @param {string} id */
export function part(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(id);
  return found;
}

function clearLater() {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => part("notices").replaceChildren(), NOTICE_MILLISECONDS);
}

/** @param {string} text */
export function refuse(text) {
  part("notices").replaceChildren(Object.assign(document.createElement("p"), { className: "refusal", textContent: text }));
  clearLater();
}

/** Gives the focus to the next thing to do, if what had it has gone. @param {Element | null} had */
function keepFocus(had) {
  if (!had || had === document.body || (had.isConnected && !had.matches(".idle"))) return;
  const next = document.getElementById(had.id);
  const best = next && !next.matches(".idle") ? next : (document.querySelector(".legal") ?? next ?? part("main"));
  if (best instanceof HTMLElement) best.focus({ preventScroll: true });
}

/** @param {View} view @param {import("./morph.js").IsHeld} isHeld */
export function show(view, isHeld) {
  const focused = document.activeElement;
  if (view.url && new URL(view.url, location.href).pathname === location.pathname) {
    history.replaceState(null, "", view.url);
  } else if (view.url) {
    history.pushState(null, "", view.url);
    scrollTo(0, 0);
  }
  for (const [id, html] of Object.entries(view.parts)) {
    const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
    if (fresh) morph(part(id), fresh, isHeld);
  }
  Object.assign(shown, { revision: view.revision, stamps: view.stamps });
  document.title = view.title || document.title;
  if (view.notices !== undefined) {
    part("notices").innerHTML = view.notices;
    clearLater();
  }
  if (view.url || !focused?.isConnected) keepFocus(focused);
}
