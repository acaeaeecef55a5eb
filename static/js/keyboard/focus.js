// While the keyboard is in use, the focus is never lost to a redraw, nor hidden under what lies over the page.
import { all, whenDrawn, whenOpened } from "../page.js";
import * as tray from "../tray.js";

const CONTROLS = "a[href], button, input, select, summary";
const COVERS = ".tabs, .waiting, .action, .verdict-pin, .ending:not([open])";
const MARGIN = 8;
export let usingKeys = false;
let held; // what had the focus last, and what is needed to find its like
let conflictSeen;

export const isTyping = (node = document.activeElement) => node.matches("select, input:not([type=radio], [type=checkbox])");
export const isUsable = (node) => !node.disabled && node.offsetParent && node.checkVisibility?.({ visibilityProperty: true }) !== false;
const controls = (selector) => all(selector).filter((node) => node.matches(CONTROLS) && isUsable(node));

// The next round's form has another draft, so its fields do not pass for this round's.
const likeness = (node) => [node.form?.dataset.draft, node.tagName, node.ariaLabel ?? node.textContent, node.matches("input") && node.name + node.defaultValue].join();

function hold(node) {
  const strip = node.closest(".strip");
  const isCard = strip && node.matches(".key");
  held = { node, like: likeness(node), form: node.form, inPicker: !!node.closest(".strip, [data-card-field] .grid"), strip, at: isCard ? [...strip.children].indexOf(node) : -1 };
}

// After a card is taken back, the one that moved into its place. After any other key of the picker, its grid.
function inPicker() {
  const cards = held.at >= 0 && held.strip.closest(".active") ? all(".key", held.strip) : [];
  return cards[held.at] ?? cards.at(-1) ?? controls(".card-field.active .grid > *")[0];
}

// Where the next entry begins.
function start() {
  const entering = controls("main > :not(.banner, .status, .ending:not([open])) :is(form[data-entry] *, .aside > summary), main > form[data-entry] *");
  const first = entering.find((node) => node.matches(".current > .score-field")) ?? entering.find((node) => !node.matches(".dimmed, .aside > summary")) ?? entering[0];
  const checked = first?.type === "radio" && entering.find((node) => node.name === first.name && node.checked);
  return document.querySelector(".winner h2") ?? (checked || first) ?? document.querySelector("h1");
}

function successor() {
  if (held.inPicker && inPicker()) return inPicker();
  const same = controls("#app *").find((node) => likeness(node) === held.like);
  // Such as "one fewer" at nought, whose row is still there.
  const beside = held.node.disabled && held.form?.closest("main") && [...held.form.elements].find(isUsable);
  return same || beside || start();
}

function keepFocus() {
  if (!usingKeys) return;
  const conflict = document.querySelector("#tray .conflict");
  if (conflict && conflict !== conflictSeen) conflict.focus();
  conflictSeen = conflict;
  const active = document.activeElement;
  if (held && (active === document.body || (active.matches(CONTROLS) && !isUsable(active)))) successor()?.focus();
}

function uncover(node) {
  const box = () => node.getBoundingClientRect();
  const over = (cover) => {
    const { top, right, bottom, left } = cover.getBoundingClientRect();
    return !cover.contains(node) && top < box().bottom && bottom > box().top && left < box().right && right > box().left;
  };
  if (node.closest("aside, .tabs") || box().height > innerHeight / 2) return;
  node.scrollIntoView({ block: "nearest" });
  for (const cover of all(COVERS)) if (over(cover)) scrollBy(0, box().bottom - cover.getBoundingClientRect().top + MARGIN);
  if (all("#tray .note").some(over)) tray.clear("message");
}

addEventListener("pointerdown", () => (usingKeys = false), true);
addEventListener("keydown", ({ key }) => (usingKeys ||= key === "Tab" || !isTyping()), true);
addEventListener("focusin", ({ target }) => {
  hold(target);
  if (usingKeys) requestAnimationFrame(() => target === document.activeElement && uncover(target));
});
// Cards can be typed as soon as their fold is open.
addEventListener("toggle", ({ target }) => {
  if (usingKeys && target.matches("[name=cards][open]:has(> summary:focus)")) target.querySelector("input").focus();
}, true);
whenDrawn(() => queueMicrotask(keepFocus)); // a save lets go of its field, even if the page does not change
whenOpened(() => (held = undefined));
if (document.activeElement !== document.body) hold(document.activeElement);
new MutationObserver(keepFocus).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled", "open"] });
