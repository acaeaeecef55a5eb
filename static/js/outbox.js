// An entry is kept on the phone first, and leaves it only when the server has answered.
// Each has an id of its own, so that sending it again can never store it twice.
import { forgetDraft, markDraft } from "./drafts.js";
import { LIVE, all, app, errorIn, go, on, parse, request, show } from "./page.js";
import { drop, keep, keysFrom, lasts, load } from "./store.js";
import * as tray from "./tray.js";
import { _, ngettext } from "./words.js";

const PREFIX = "outbox:";
const RETRY = 2000;
const SLOW = 700;
const stuck = new Set(); // answered, but waiting for the person to choose
let sending = false;
let count = 0;
let trouble; // why the first entry in the queue is still there
let retry;

// crypto.randomUUID is missing on plain http.
const newId = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");
const unsettled = () => keysFrom(PREFIX).filter(load);
const queue = () => unsettled().filter((key) => !stuck.has(key));
const waiting = () => queue().filter((key) => !load(key).withdrawn);

// A newer entry replaces an unsent one only if it is from the same form and about the same person.
function subjectOf(form, fields) {
  const person = fields.get("type") === "join" ? fields.get("name") : fields.get("player");
  return [form.getAttribute("action"), form.getAttribute("id"), fields.get("type"), person].join(" ");
}

// The forms under More say what was chosen, since several may be waiting.
function labelOf(form, tapped) {
  const chosen = all(".chip > :checked", form).map((chip) => (chip.parentNode.querySelector(".name") ?? chip.parentNode).textContent);
  const typed = all("input:not([type])", form).map((field) => field.value);
  const details = app().dataset.page === "manage" ? [...chosen, ...typed].filter(Boolean).join(", ") : "";
  return tapped?.getAttribute("aria-label") ?? form.dataset.entry + (details && ` (${details})`);
}

on("submit", "form[data-entry]", (form, event) => {
  event.preventDefault();
  const tapped = event.submitter;
  if (tapped?.dataset.why) return tray.refuse(tapped.dataset.why, tapped.dataset.rule);
  const fields = new URLSearchParams(new FormData(form));
  if (tapped?.name) fields.append(tapped.name, tapped.value);
  fields.set("id", newId());
  const from = subjectOf(form, fields);
  const earlier = "repeats" in form.dataset ? undefined : unsettled().findLast((key) => load(key).from === from && !load(key).withdrawn);
  tray.clear("message");
  if (earlier) {
    const unsent = load(earlier);
    if (same(unsent.fields, fields) && !stuck.has(earlier)) return send();
    // While the signal is good, a quick second move is the next player's, made on buttons that are out of date.
    if (form.matches(".menus") && !unsent.waited && !stuck.has(earlier)) return tray.refuse(_("Wait a moment: the last move is still being saved."));
    // The old value may have arrived with only its answer lost. Under the same id the server then asks which to keep.
    if (unsent.draft && !stuck.has(earlier)) fields.set("id", new URLSearchParams(unsent.fields).get("id"));
    if (unsent.waited) tray.confirm(_("This replaces the one that was waiting."));
    settle(earlier, {});
  }
  keep(`${PREFIX}${Date.now()}-${String(count++).padStart(6, "0")}`, {
    address: form.getAttribute("action"),
    fields: String(fields),
    from,
    label: labelOf(form, tapped),
    confirm: tapped?.dataset.confirm,
    draft: form.dataset.draft,
    page: location.href,
    answersConflict: !!form.closest(".conflict"),
  });
  send();
});

function same(kept, fields) {
  const bare = (given) => String([...new URLSearchParams(given)].filter(([name]) => !["id", "csrf_token", "after#", "seen"].includes(name)));
  return bare(kept) === bare(fields);
}

async function send() {
  if (sending) return;
  sending = true;
  try {
    clearTimeout(retry);
    let key;
    while ((key = queue()[0]) && (await (load(key).withdrawn ? checkWithdrawn : deliver)(key, load(key))));
    if (key) retry = setTimeout(send, RETRY);
  } finally {
    sending = false;
    tellWaiting();
    document.dispatchEvent(new Event("sent"));
  }
}

function tellWaiting() {
  const keys = waiting();
  if (!keys.length) return tray.hideWaiting();
  const what = keys.length > 1 ? ngettext("{count} entry", "{count} entries", keys.length) : load(keys[0]).label;
  const safe = keys.every(lasts) ? _("It is safe on this phone.") : _("Keep this page open.");
  const text = [_("Waiting to save: {what}.", { what }), trouble?.message ?? safe].join(" ");
  // An entry that the server can never take must not hold up all later ones.
  if (trouble?.lasting) tray.showWaiting(text, _("Drop it"), () => withdraw(keys[0]));
  else tray.showWaiting(text, keys.length > 1 ? _("Take back the last") : _("Take it back"), () => withdraw(keys.at(-1)));
}

function withdraw(key) {
  const entry = load(key);
  trouble = undefined;
  if (entry) {
    keep(key, { ...entry, withdrawn: true });
    markDraft(entry.draft);
    tray.confirm(_("Taken back: {what}", { what: entry.label }));
  }
  tellWaiting();
  send();
}

// It may have arrived with only its answer lost, and then it is not taken back at all.
async function checkWithdrawn(key, entry) {
  const slow = setInterval(tellWaiting, SLOW); // entries made meanwhile wait behind this question
  const reply = await request(`${entry.address}/${new URLSearchParams(entry.fields).get("id")}`, LIVE);
  clearInterval(slow);
  if (!["saved", "not saved"].includes(reply.text) && reply.status !== 404) return false;
  drop(key);
  const warning = _("{what} had been saved before you took it back. Undo it, or put it right under Scores.", { what: entry.label });
  if (reply.text === "saved") tray.put(key, tray.note("bad", warning, tray.button(_("OK"), () => tray.clear(key))));
  return true;
}

async function deliver(key, entry) {
  const fields = new URLSearchParams(entry.fields);
  const token = document.querySelector("[name=csrf_token]")?.value;
  if (token) fields.set("csrf_token", token);
  if (!entry.waited) document.dispatchEvent(new CustomEvent("sending", { detail: entry.draft }));
  const slow = setTimeout(tellWaiting, SLOW);
  const reply = await request(entry.address, { method: "POST", body: fields, ...LIVE });
  clearTimeout(slow);
  const error = errorIn(reply);
  const choice = reply.status === 409 && parse(reply.text).querySelector(".conflict");
  trouble = undefined;
  if (load(key)?.withdrawn) return true;
  // A café's login page also answers 200, but not with the table.
  if (reply.ok && reply.text.includes("data-stamp=")) saved(key, entry, reply.text);
  else if (!load(key)) return true; // replaced while it was on its way
  else if (choice) ask(key, entry, choice);
  else if (error && reply.status < 500 && error.code !== "expired") refused(key, entry, error);
  else {
    if (error) trouble = { message: error.code === "expired" ? _("Reload the page to send it.") : error.message, lasting: reply.status !== 503 };
    keep(key, { ...entry, waited: true });
    if (!reply.status) document.dispatchEvent(new Event("no-signal"));
    return false;
  }
  return true;
}

function settle(key, entry) {
  drop(key);
  stuck.delete(key);
  tray.clear(key);
  const replaced = waiting().some((other) => load(other).draft === entry.draft);
  if (entry.draft && !replaced) forgetDraft(entry.draft);
}

function saved(key, entry, html) {
  settle(key, entry);
  if (entry.answersConflict) stuck.clear(); // the other conflicts are asked again, as the table now stands
  const { table, page } = app().dataset;
  const here = entry.address === `${table}/entries`;
  const typingIn = document.activeElement?.form?.dataset.draft;
  // The reply is the plain table page, which must not take the place of a form that is still being filled in.
  if (here && page === "table" && !(location.search === "?all" && !entry.draft)) {
    const done = entry.draft && (!typingIn || typingIn === entry.draft);
    if (location.search) history.replaceState(null, "", table);
    if (done) document.activeElement?.blur();
    show(html);
    if (done) scrollTo(0, 0);
    document.dispatchEvent(new Event("saved"));
  } else if (here && entry.page === location.href && ["round", "manage"].includes(page)) {
    // Emptied first, or a tap while the next page loads would save it again.
    document.querySelectorAll("form[data-draft]").forEach((form) => form.reset());
    keep("just-saved", true); // for tray.js
    go(page === "round" ? `${table}/sheet` : table);
  } else document.dispatchEvent(new Event("catch-up"));
  const saysSo = here && document.querySelector(".status .saved");
  if (entry.confirm || (entry.waited && !saysSo)) tray.confirm(entry.confirm ?? _("Saved: {what}", { what: entry.label }));
}

function refused(key, entry, error) {
  if (!entry.waited && entry.page === location.href) {
    drop(key); // the form is still there, as it was filled in
    markDraft(entry.draft);
    document.dispatchEvent(new Event("refused"));
    return tray.refuse(error.message, error.rule);
  }
  stuck.add(key);
  const discard = tray.button(_("OK"), () => settle(key, { ...entry, draft: undefined }));
  tray.put(key, tray.note("bad", _("Not saved: {what}. {why}", { what: entry.label, why: error.message }), discard));
}

function ask(key, entry, choice) {
  stuck.add(key);
  choice.addEventListener("click", ({ target }) => {
    // Later, so that a form in it is still on the page when it is submitted.
    if (target.closest("button[data-settles]")) setTimeout(() => settle(key, entry));
    else if (target.closest("[data-settles]")) settle(key, entry);
  });
  tray.put(key, choice);
  document.dispatchEvent(new Event("catch-up"));
}

document.addEventListener("thrown-away", ({ detail }) => waiting().filter((key) => load(key).draft === detail).forEach(withdraw));
addEventListener("online", send);
addEventListener("pageshow", send);
document.addEventListener("visibilitychange", send);
