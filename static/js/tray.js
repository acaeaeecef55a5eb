// Messages: those that lie over the page, and those that a screen reader says.
import { nameCards } from "./cards.js";
import { all, app, make, whenOpened } from "./page.js";
import { drop, load } from "./store.js";
import { _ } from "./words.js";

const tray = document.getElementById("tray");
const shown = new Map();

// Each has a name, so that a newer one takes its place.
export function put(name, node) {
  nameCards(node);
  if (shown.has(name)) shown.get(name).replaceWith(node);
  else tray.append(node);
  shown.set(name, node);
}

export function clear(name) {
  shown.get(name)?.remove();
  shown.delete(name);
}

export const button = (label, onclick) => make("button", { className: "button", onclick }, label);
export const note = (kind, text, ...more) => make("p", { className: `note ${kind}` }, make("span", {}, text), ...more);

export function refuse(message, rule) {
  const href = `${app().dataset.table}/rules#${rule}`;
  const link = rule ? [make("a", { className: "rule-link", href }, _("Rule"))] : [];
  put("message", note("bad", message, ...link, button(_("OK"), () => clear("message"))));
}

export function confirm(message) {
  const node = note("good", `✓ ${message}`);
  put("message", node);
  setTimeout(() => node.isConnected && clear("message"), 2500);
}

document.addEventListener("input", () => clear("message"));
whenOpened(() => clear("message"));

// The strip at the foot of the page that says what has not reached the server yet.
const strip = document.getElementById("waiting");

// Shown by a class and an attribute, since WebKit does not look again at :has(:empty).
function setShown(shown) {
  strip.hidden = !shown;
  document.documentElement.classList.toggle("is-waiting", shown);
}

export function hideWaiting() {
  setShown(false);
  strip.replaceChildren();
}

export function showWaiting(text, label, onclick) {
  setShown(true);
  if (strip.firstChild?.textContent !== text) strip.replaceChildren(make("span", { tabIndex: 0 }, text), button(label));
  strip.lastChild.onclick = onclick;
}

// What is marked data-spoken is said once, when its words have changed and the page has come to rest.
// As live regions they would speak at every letter typed, and again whenever the page is redrawn.
const REST = 400;
const voice = tray.parentNode.appendChild(make("div", { id: "voice" }));
voice.style.cssText = "position:fixed;top:0;width:1px;height:1px;overflow:hidden;opacity:0";
let heard;
let resting;

function wordsOf(node) {
  if (!node.matches) return node.data;
  if (node.matches("[aria-hidden], button, select, .verdict-more")) return "";
  const words = node.role === "img" ? node.ariaLabel : [...node.childNodes].map(wordsOf).join("");
  if (words && node.matches(".captioned > small")) return ` (${words})`;
  if (node.matches("p, li, h2, .spread, .who, .verdict-reason > b")) return `${words}. `;
  if (node.matches(".captioned")) return `${words}, `;
  return getComputedStyle(node).display === "block" ? ` ${words} ` : words;
}

// A save comes first. Its id tells it from an earlier one in the same words.
function spokenParts() {
  const parts = all(".saved[id]").concat(all("[data-spoken]:not(details:not([open]) *)"));
  const tidy = (words) => words.replace(/\s+/g, " ").replace(/[ ,]+(?=[.,])/g, "").replace(/([.!?])\.+/g, "$1").trim();
  return new Map(parts.map((part) => tidy(wordsOf(part))).map((words, at) => [parts[at].id + words, words]));
}

function speak() {
  nameCards(app());
  const parts = spokenParts();
  const news = [...parts].filter(([key, words]) => words && !heard.has(key));
  heard = parts;
  if (news.length) voice.replaceChildren(...news.map(([, words]) => make("p", {}, words)));
}

function speakSoon() {
  clearTimeout(resting);
  resting = setTimeout(speak, REST);
}

export function sayAgain() {
  heard.clear();
  speakSoon();
}

// A new page is read as a page, unless a save has led to it.
function listenAfresh() {
  nameCards(app());
  heard = spokenParts();
  voice.replaceChildren();
  if (!load("just-saved")) return;
  drop("just-saved");
  sayAgain();
}

listenAfresh();
whenOpened(listenAfresh);
new MutationObserver(speakSoon).observe(document.body, { subtree: true, childList: true, characterData: true });
