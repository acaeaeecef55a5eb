// What has been typed or tapped but not yet saved survives the page being redrawn, and mostly a reload too.
// A draft never passes for what is stored: it is marked, can be thrown away, and yields to anything stored since.
import { all, app, cameBy, drawn, inPocket, make, on, versionOf, whenOpened } from "./page.js";
import { drop, keep, keysFrom, load } from "./store.js";
import * as tray from "./tray.js";
import { _ } from "./words.js";

const PREFIX = "draft:";
const KEPT_FOR = 7 * 24 * 3600 * 1000;
const passing = new Map(); // for forms marked data-passing, whose drafts end with the page
const fresh = new Set(); // begun on this page and not refused, so the person knows that they are unsaved
// What lies in a fold marked data-brief comes back after Back or a reload, but not when the page is opened afresh.
let sameVisit = cameBy !== "navigate";

const read = (name) => passing.get(name) ?? load(PREFIX + name);
const formsWithDrafts = () => all("form[data-draft]");

export const hasDraft = (form) => !!form && !!read(form.dataset.draft);

export function forgetDraft(name) {
  passing.delete(name);
  fresh.delete(name);
  drop(PREFIX + name);
}

export function markDraft(name) {
  fresh.delete(name);
  formsWithDrafts().forEach(mark);
}

function write(form, fields) {
  const { draft: name, basis } = form.dataset;
  if (!Object.keys(fields).length) return forgetDraft(name);
  const draft = { at: Date.now(), version: versionOf(app()), basis, fields };
  if ("passing" in form.dataset) passing.set(name, draft);
  else keep(PREFIX + name, draft);
}

const named = (form, name) => all("input, select", form).filter((field) => field.name === name);

// A field's value as the server drew it.
function stored(form, name) {
  const [field, ...others] = named(form, name);
  if (field.type === "radio") return [field, ...others].find((radio) => radio.defaultChecked)?.value ?? null;
  if (field.type === "checkbox") return field.defaultChecked;
  if (field.options) return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0]).value;
  return field.defaultValue;
}

function put(field, value) {
  if (field.type === "radio") field.checked = field.value === value;
  else if (field.type === "checkbox") field.checked = value;
  else if (field.value !== value) field.value = value;
}

on("input", "form[data-draft] [name]", (field) => {
  if (!field.form || field.closest("[data-no-draft]")) return;
  const { form, name } = field;
  if (!hasDraft(form)) fresh.add(form.dataset.draft);
  const fields = { ...read(form.dataset.draft)?.fields };
  fields[name] = { value: field.type === "checkbox" ? field.checked : field.value, was: stored(form, name) };
  if (fields[name].value === fields[name].was) delete fields[name];
  write(form, fields);
  mark(form);
});

function restore(form) {
  const draft = read(form.dataset.draft);
  if (!draft) return;
  const stands = ([name, { was }]) => draft.basis === form.dataset.basis && stored(form, name) === was;
  const briefFold = (name) => named(form, name)[0]?.closest("details[data-brief]");
  const kept = Object.entries(draft.fields).filter(([name]) => named(form, name).length && (sameVisit || !briefFold(name)));
  const fields = kept.filter(stands);
  for (const [name, { value }] of fields) {
    named(form, name).forEach((field) => put(field, value));
    briefFold(name)?.setAttribute("open", "");
  }
  if (fields.length < kept.length && form.checkVisibility?.() !== false) tray.refuse(_("A newer entry has taken the place of something that you had typed here."));
  write(form, Object.fromEntries(fields));
}

function throwAway(form) {
  forgetDraft(form.dataset.draft);
  form.reset();
  drawn();
}

function mark(form) {
  const shown = form.querySelector(".draft");
  // A correction or a change looks just like what is stored, so it is marked from the first tap.
  const needed = hasDraft(form) && ("passing" in form.dataset || !fresh.has(form.dataset.draft));
  if (!needed) return shown?.remove();
  if (shown) return;
  const onclick = () => {
    document.dispatchEvent(new CustomEvent("thrown-away", { detail: form.dataset.draft })); // it may be waiting to be sent
    throwAway(form);
  };
  const button = make("button", { type: "button", className: "button quiet", onclick }, _("Throw it away"));
  const note = make("p", { className: "draft" }, _("Not saved yet"), button);
  note.dataset.spoken = "";
  const action = form.querySelector(":scope > .action");
  if (action) action.prepend(note);
  else form.append(note);
}

// Once the table has gone past a form, an undo must not bring its draft back.
function forgetOvertaken() {
  const { table, page, round } = app().dataset;
  const here = formsWithDrafts().map((form) => PREFIX + form.dataset.draft);
  for (const key of keysFrom(`${PREFIX}${table}:${page}:`)) {
    const isForLater = Number(key.split(":").pop()) > Number(round); // and is wanted again after a redo
    if (!isForLater && !here.includes(key) && load(key)?.version < versionOf(app())) drop(key);
  }
}

document.addEventListener("restore", () => {
  forgetOvertaken();
  formsWithDrafts().forEach(restore);
  formsWithDrafts().forEach(mark);
  sameVisit = true;
});

function endVisit() {
  fresh.clear();
  passing.clear();
}

whenOpened(() => {
  endVisit();
  sameVisit = cameBy !== "navigate";
});

// Back may bring the page out of the browser's memory, with all that was typed.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  endVisit();
  formsWithDrafts().forEach((form) => form.reset());
  drawn();
});

// In the pocket edition a form may wait for Python to start, and the browser may be killed meanwhile.
on("submit", "form[data-forget-when-sent]", (form) => inPocket || forgetDraft(form.dataset.draft));
document.addEventListener("form-answered", ({ detail }) => forgetDraft(detail));
on("click", "[data-forget-drafts]", () => formsWithDrafts().forEach((form) => forgetDraft(form.dataset.draft)));
document.addEventListener("toggle", ({ target }) => {
  if (target.matches("[data-forget-when-shut]:not([open])")) all("form[data-draft]", target).forEach(throwAway);
}, true);

for (const key of keysFrom(PREFIX)) if (Date.now() - load(key)?.at > KEPT_FOR) drop(key);
