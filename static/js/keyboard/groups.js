// Rows of numbers and grids of cards. Each is one stop for Tab; arrows move inside it, and typing goes to a number or card.
import { all, fill } from "../page.js";
import { isUsable } from "./focus.js";

const GROUPS = ".grid, .strip, .number-pad, .chips.numbers";
const lastIn = new WeakMap(); // where the focus was when it left each group
let typed = ""; // in the group that has the focus
let arrowing = false;

const groupOf = (node) => node.closest(GROUPS);
const membersOf = (group) => all("a, button, input:not([type=hidden])", group).filter(isUsable);
// Among the moves, each suit may have a grid of its own. The group's own members come first.
const withinReach = (group) => [group, ...(group.matches(".menus .grid") ? all(".menus .grid") : [])].flatMap(membersOf);
const isBlank = (group) => !group.querySelector(":checked, [aria-current]");

// Just before Tab acts, so that no redraw comes in between. The browser does as much for radio buttons.
export function setTabStops() {
  for (const group of all(GROUPS)) {
    const members = membersOf(group).filter((member) => member.type !== "radio");
    const stop = [lastIn.get(group), ...members.filter((member) => !member.matches(".dimmed")), members[0]].find((member) => members.includes(member));
    for (const member of members) member.tabIndex = member === stop ? 0 : -1;
    if (members.length > 1 && group.matches("div:not([role])")) group.role = "toolbar"; // so a screen reader passes on the arrows
  }
}

// The nearest in the next row up or down.
function across(from, direction) {
  const here = from.getBoundingClientRect();
  const down = (member) => (member.getBoundingClientRect().top - here.top) * direction;
  const aside = (member) => Math.abs(member.getBoundingClientRect().left - here.left);
  const beyond = withinReach(groupOf(from)).filter((member) => down(member) > here.height / 2);
  return beyond.sort((a, b) => down(a) - down(b) || aside(a) - aside(b))[0];
}

export function move(key) {
  const from = document.activeElement;
  if (!groupOf(from) || from.type === "radio") return false;
  const members = membersOf(groupOf(from));
  const moves = {
    ArrowLeft: () => members[members.indexOf(from) - 1],
    ArrowRight: () => members[members.indexOf(from) + 1],
    ArrowUp: () => across(from, -1),
    ArrowDown: () => across(from, 1),
    Home: () => members[0],
    End: () => members.at(-1),
  };
  moves[key]?.()?.focus();
  return key in moves;
}

// What is typed for it: "12", "K" or "7H".
function codeOf(member) {
  const card = member.querySelector(".card");
  if (!card) return member.value ?? "";
  return card.querySelector(".joker") ? "JK" : card.querySelector("b").textContent + card.className.match(/suit-(\w*)/)[1];
}

function isMissing(number) {
  if (!number.matches("input")) return isBlank(number) && membersOf(number).length;
  const cards = number.closest(".hand")?.querySelector("[data-card-field] input");
  return !number.value && !cards?.value && isUsable(number);
}

const firstMissing = (within) => all("form[data-entry] :is(.chips.numbers, input.count), form.chips.numbers", within).find(isMissing);

// A radio button is chosen at once. Any other only gets the focus, since pressing it may save.
// Typed outside any group, it is for the cards among the moves or at the referee, or else for the first number that is still missing.
export function type(key) {
  if (!/^[\da-z]$/i.test(key)) return false;
  const group = groupOf(document.activeElement) ?? document.querySelector(".menus .grid, .question .active .grid") ?? (/\d/.test(key) && firstMissing());
  if (!group) return false;
  if (group.matches("input")) {
    group.focus();
    fill(group, key);
    return true;
  }
  const members = withinReach(group);
  const meant = (text) => members.find((member) => codeOf(member) === text) ?? members.find((member) => codeOf(member).startsWith(text));
  const text = [typed + key, key].map((each) => each.toUpperCase().replace("T", "10")).find(meant);
  if (!text) return false;
  const member = meant(text);
  member.focus();
  if (member.type === "radio") {
    member.checked = true;
    member.dispatchEvent(new Event("input", { bubbles: true }));
  }
  typed = text;
  return true;
}

// In a long list of numbers, the browser would take "200" for the beginning of 2000.
export function typeInList(key) {
  const list = document.activeElement;
  const meant = (text) => [...list.options].find((option) => option.text === text);
  const text = /^\d$/.test(key) && [typed + key, key].find(meant);
  if (text) fill(list, meant(text).value);
  typed = text || "";
  return !!text;
}

// As in a field, Enter goes on to the next number that is missing, and saves after the last.
export function enter() {
  const from = document.activeElement;
  const next = from.type === "radio" && from.checked && firstMissing(from.form);
  if (next) (membersOf(next)[0] ?? next).focus();
  return !!next;
}

// Filling in a form by itself, a browser sends events with no key.
addEventListener("keydown", ({ key = "" }) => {
  arrowing = key.startsWith("Arrow");
  if (key.length > 1 ? key !== "Shift" : key === " ") typed = "";
}, true);
addEventListener("keyup", () => (arrowing = false));
addEventListener("focusin", ({ target }) => groupOf(target) && lastIn.set(groupOf(target), target));
// Choosing who went out leads on to the first score, but an arrow may only be passing through.
addEventListener("change", ({ target }) => arrowing && target.type === "radio" && target.focus());
