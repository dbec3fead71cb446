// What the designer does, turned into actions. The studio decides what each control means.

import { isBusy, kept, listen, markState, send, unsent, upload, whenIdle } from "./talk.js";
import { refuse } from "./view.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/** How long typing must pause before it counts. Words wait until their field is left. @type {Record<string, number>} */
const PAUSES = { number: 350, code: 1500 };
/** A double click on any other button counts once, since its second half would land on whatever came next. */
const REPEATING = "#undo, #redo, #take-back, [id^='step:']";
let pause = 0;

/** @param {unknown} target @returns {target is Field} */
const isField = (target) => target instanceof HTMLElement && target.matches("[data-control]:not(button, [type=file])");

/** @param {Field} field */
const valueOf = (field) => (field instanceof HTMLInputElement && field.type === "checkbox" ? (field.checked ? "on" : "") : field.value);

/** @param {Field} field */
function commit(field) {
  unsent.delete(field.id);
  send({ control: field.id, value: valueOf(field), typed: {}, changes: "changes" in field.dataset, replaces: true });
}

function commitTyping() {
  clearTimeout(pause);
  for (const id of [...unsent.keys()]) {
    const field = document.getElementById(id);
    if (isField(field)) commit(field);
    else unsent.delete(id);
  }
}

/** @param {HTMLElement | null} button */
function press(button) {
  const hadTyping = isBusy();
  commitTyping();
  if (!button || (button.ariaDisabled === "true" && !(hadTyping && ["save", "undo"].includes(button.id)))) return;
  const fields = button.matches(".submit") ? [...(button.closest(".form")?.querySelectorAll("[data-waits]") ?? [])].filter(isField) : [];
  const typed = Object.fromEntries(fields.map((field) => [field.id, field.value]));
  send({ control: button.id, value: fields[0]?.value ?? "", typed, changes: "changes" in button.dataset, replaces: false });
}

/** @param {Element} button */
function step(button) {
  const field = button.parentElement?.querySelector("input");
  if (!field) return;
  field.value = String(Math.max(0, Number((Number(field.value) + Number(button.getAttribute("data-step"))).toFixed(6))));
  commit(field);
}

/** @param {File | undefined} file */
function take(file) {
  const input = document.querySelector("input[type=file]");
  if (!file || !(input instanceof HTMLInputElement)) return;
  if (file.size > Number(input.dataset.most)) refuse(`${file.name}: ${input.dataset.tooLarge}`);
  else void upload(input.dataset.url ?? "", file);
}

document.addEventListener("input", ({ target }) => {
  if (!isField(target)) return;
  if ("waits" in target.dataset) return void kept.add(target.id);
  unsent.set(target.id, "changes" in target.dataset);
  markState();
  clearTimeout(pause);
  const wait = PAUSES[target.dataset.control ?? ""];
  if (wait && target.value) pause = setTimeout(commitTyping, wait);
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "file") take(target.files?.[0]);
  else commitTyping();
});

document.addEventListener("focusout", commitTyping);

document.addEventListener("click", (event) => {
  const target = event.target instanceof Element ? event.target.closest("button, a[href]") : null;
  if (target instanceof HTMLAnchorElement && isBusy()) {
    event.preventDefault(); // leaving now would lose what is on its way
    commitTyping();
    void whenIdle().then(() => target.click());
  } else if (target instanceof HTMLButtonElement) {
    if (target.dataset.step) step(target);
    else if (event.detail < 2 || target.matches(REPEATING)) press(target);
  }
});

document.addEventListener("keydown", (event) => {
  const { target, code } = event;
  if (event.key === "Enter" && isField(target) && target instanceof HTMLInputElement) {
    press(target.closest(".form")?.querySelector(".submit") ?? null);
  } else if ((event.ctrlKey || event.metaKey) && !event.altKey) {
    // By the key's place where its letter is not Latin, as on a Hebrew keyboard. Text keeps its own undo.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : code.replace("Key", "").toLowerCase();
    const inText = isField(target) && target.matches("textarea, [type=text]");
    const id = letter === "s" ? "save" : inText ? "" : { z: event.shiftKey ? "redo" : "undo", y: "redo" }[letter];
    if (!id) return;
    event.preventDefault();
    press(document.getElementById(id));
  }
});

document.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});

document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault(); // or the browser would leave the studio to show the file
  take(event.dataTransfer.files[0]);
});

addEventListener("beforeunload", (event) => {
  commitTyping();
  if (isBusy() || [...kept].some((id) => document.getElementById(id)?.matches("textarea"))) event.preventDefault();
});

addEventListener("popstate", ({ state }) => {
  if (!location.hash || state) location.reload();
});

void listen();
