// Changing the page in place, and the few helpers that every module needs.
export const root = document.documentElement.dataset.root ?? ""; // what every address begins with: "" or like "/cards"
export const app = () => document.getElementById("app");
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  });
}

export function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Sets a field as if a person had, so that drafts and answers follow.
export function fill(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export const whenDrawn = (handle) => document.addEventListener("drawn", handle);

export function drawn() {
  document.dispatchEvent(new Event("restore"));
  document.dispatchEvent(new Event("drawn"));
}

// In the pocket edition one document shows page after page (static/pocket/showing.js). There a module forgets the last
// page in `whenOpened`, which comes before `whenDrawn`, and leaves a page only by `go` or `reload`.
export const inPocket = !!document.querySelector("script[src$='/pocket/main.js']");
export const whenOpened = (handle) => document.addEventListener("opened", handle);
export let cameBy = performance.getEntriesByType("navigation")[0]?.type;
whenOpened(({ detail }) => (cameBy = detail));

const leftToBrowser = (detail) => document.dispatchEvent(new CustomEvent("go", { detail, cancelable: true }));
export const go = (address, replace) => leftToBrowser({ address, replace }) && location[replace ? "replace" : "assign"](address);
export const reload = () => leftToBrowser({}) && location.reload();

export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

// What the phone has chosen. It lies outside #app, and may have changed since this page was opened.
export const LOOK = ["lang", "data-text", "data-deck"];
const lookOf = (node) => LOOK.map((name) => node.ownerDocument.documentElement.getAttribute(name)).join();

// Nodes marked data-own are drawn by a script, and a fold stays as the person left it.
export function morph(old, fresh) {
  if (old === app() && lookOf(old) !== lookOf(fresh)) return reload();
  Idiomorph.morph(old, fresh, {
    ignoreActiveValue: document.activeElement?.matches("input:not([type])"), // a field being typed in
    callbacks: {
      beforeNodeMorphed(node, to) {
        // Even under the cursor, a field gives way to a value that has been stored since.
        if (node.matches?.("[data-draft] input:focus:not([type])") && node.defaultValue !== to.defaultValue) {
          node.value = node.defaultValue = to.defaultValue;
        }
        return !node.hasAttribute?.("data-own");
      },
      beforeAttributeUpdated: (name) => name !== "open",
    },
  });
}

export const versionOf = (node) => parseInt(node.dataset.stamp);

export function show(html, evenIfOlder = false) {
  const fresh = parse(html).getElementById("app");
  if (!fresh?.dataset.stamp) return; // not the table, but perhaps a network's login page
  if (fresh.dataset.table !== app().dataset.table) return; // meant for a page that has been left
  if (!evenIfOlder && versionOf(fresh) < versionOf(app())) return; // a slow reply, overtaken by a newer one
  morph(app(), fresh);
  drawn();
}

// A phone that has lost its network may wait for minutes unless told otherwise.
export async function request(address, options = {}, seconds = 8) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  try {
    const reply = await fetch(address, { cache: "no-store", signal: stop.signal, ...options });
    return { ok: reply.ok, status: reply.status, redirected: reply.redirected, text: await reply.text() };
  } catch {
    return { ok: false, status: 0, text: "" };
  } finally {
    clearTimeout(timer);
  }
}

export const LIVE = { headers: { "X-Live": "yes" } };

export function errorIn(reply) {
  try {
    return JSON.parse(reply.text).error;
  } catch {
    return undefined;
  }
}
