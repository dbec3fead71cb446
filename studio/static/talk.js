// Talking to the studio: actions in order, and news in between.

import { here, part, refuse, show, shown } from "./view.js";

/** @typedef {{control: string, value: string, typed: Record<string, string>, changes: boolean, replaces: boolean}} Action */

const RETRY_MILLISECONDS = 1000;
const MOST_AT_ONCE = 50;
/** @type {Action[]} */
const queue = [];
let onTheirWay = 0;
/** @type {Map<string, boolean>} Fields with text that has not been sent, and whether it will change the game. */
export const unsent = new Map();
/** @type {Set<string>} Fields whose text was refused, or waits for a button. It stays for the designer to use. */
export const kept = new Set();
let listening = new AbortController();

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const isBusy = () => queue.length > 0 || unsent.size > 0;

/** @param {Element} element */
const isHeld = ({ id }) => unsent.has(id) || kept.has(id) || queue.some((action) => action.control === id);

/** The figures on screen are out of date from the first key that is pressed, before the studio knows of it. */
export function markState() {
  document.body.classList.toggle("ahead", queue.some((action) => action.changes) || [...unsent.values()].includes(true));
  document.body.classList.toggle("busy", queue.length > 0);
}

/** Tries until the studio answers, so that nothing is lost while it is stopped.
 * @param {string} url @param {() => BodyInit} body @param {RequestInit} [more] */
async function post(url, body, more = { headers: { "content-type": "application/json" } }) {
  for (;;) {
    try {
      const response = await fetch(url, { method: "POST", body: body(), ...more });
      const text = await response.text();
      part("stopped").hidden = true;
      if (response.ok) return JSON.parse(text);
      refuse(text);
      return null;
    } catch {
      if (more.signal?.aborted) return null;
      part("stopped").hidden = false;
      await sleep(RETRY_MILLISECONDS);
    }
  }
}

/** @param {Action} action that has been carried out */
function release({ control, typed, replaces }) {
  for (const id of replaces ? [control] : [...kept]) {
    if (replaces || id in typed || !document.getElementById(id)?.matches("[data-waits]")) kept.delete(id);
  }
}

async function work() {
  while (queue.length) {
    const actions = queue.slice(0, MOST_AT_ONCE);
    onTheirWay = actions.length;
    /** @type {import("./view.js").View | null} */
    const view = await post("/act", () => JSON.stringify({ url: here(), actions, revision: shown.revision }));
    queue.splice(0, view?.done ?? 0).forEach(release);
    if (!view || view.refused) {
      for (const { control } of queue.splice(0)) {
        if (document.getElementById(control)?.matches("textarea, [type=text]")) kept.add(control);
      }
    }
    onTheirWay = 0;
    if (view) show(view, isHeld);
    markState();
  }
}

/** A newer value of a field takes the place of one that still waits. @param {Action} action */
export function send(action) {
  const last = queue.length - 1;
  if (action.replaces && last >= onTheirWay && queue[last].control === action.control) queue[last] = action;
  else if (queue.push(action) === 1) void work();
  listening.abort();
  markState();
}

export async function whenIdle() {
  while (queue.length) await sleep(20);
}

/** @param {string} url @param {File} file */
export async function upload(url, file) {
  await whenIdle();
  const address = new URL(url, location.href);
  address.searchParams.set("name", file.name);
  const data = await file.arrayBuffer();
  const answer = await post(address.href, () => data, {});
  if (answer) location.assign(answer.url);
}

/** News that crosses with a change is dropped, since it is about the game as it was. */
export async function listen() {
  for (;;) {
    if (isBusy() || document.hidden) {
      await sleep(document.hidden ? 200 : 10);
      continue;
    }
    listening = new AbortController();
    const { signal } = listening;
    const asking = () => JSON.stringify({ url: here(), stamps: shown.stamps });
    const view = await post("/news", asking, { headers: { "content-type": "application/json" }, signal });
    if (signal.aborted || isBusy()) continue;
    if (view) show(view, isHeld);
    await sleep(view ? 0 : 5 * RETRY_MILLISECONDS);
  }
}
