// The number pad. It only fills in the form's own fields, so drafts and saving work as in any other form.
import { all, fill, make, on, whenDrawn, whenOpened } from "./page.js";
import { _ } from "./words.js";

const SUM = /^ *-?\d{1,9} *(\+ *\d{1,9} *){0,50}$/; // as in companion/rules/fields.py
const OPEN_END = /\+ *$/;
let current; // the row that the keys go to, by a name that outlasts a redraw
let replacing; // the next digit takes the place of that row's number
let signChosen; // but not of a sign that has only just been tapped

const field = (row) => row.querySelector(".score-field");
const minus = (row) => row.querySelector("[name$='-']");
const out = (row) => row.querySelector("[name$='!']");
const nameOf = (row) => field(row).form.dataset.draft + field(row).name;
const isBlank = (row) => !field(row).value.trim() && !out(row).checked;
const rows = (within) => all("[data-score]", within).filter((row) => !row.closest("details:not([open])"));
const currentRow = () => rows().find((row) => nameOf(row) === current);

function tick(box, checked) {
  box.checked = checked;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

// What the server will make of a row, and the sum that leads there. The sign belongs to the whole sum.
function reading(row) {
  const typed = field(row).value.trim().replaceAll("−", "-");
  const sign = minus(row).checked ? "−" : "";
  if (out(row).checked) return { words: _("sits out") };
  if (!typed) return { number: sign };
  const terms = typed.replace(OPEN_END, "");
  if (!SUM.test(terms)) return { working: typed, number: "?" };
  const sum = terms.split("+").reduce((total, term) => total + Number(term), 0);
  const working = typed.includes("+") && (sign ? `−(${typed})` : typed);
  return { working, number: (sum < 0 ? "−" : sign) + Math.abs(sum) };
}

function draw() {
  for (const row of all("[data-score]")) {
    const { working, number, words } = reading(row);
    const isCurrent = nameOf(row) === current;
    const readout = row.querySelector(".readout");
    const parts = [working && make("small", {}, working), words ? make("i", {}, words) : make("b", { className: number.length > 5 ? "long" : "" }, number)].filter(Boolean);
    // A screen reader says it again each time that it is drawn.
    if (readout.textContent !== parts.map((part) => part.textContent).join("") || !readout.firstChild) readout.replaceChildren(...parts);
    field(row).inputMode = "none";
    if (isCurrent) all("[data-pad-key]", field(row).form).forEach((key) => key.setAttribute("aria-description", field(row).ariaLabel));
    row.classList.add("on-pad");
    row.classList.toggle("current", isCurrent);
    row.classList.toggle("replacing", isCurrent && replacing && !!field(row).value);
  }
}

// The pad lies over the foot of a long list.
function keepInView(row) {
  const { form } = field(row);
  const pad = form.querySelector(".action");
  (pad ? row : form).scrollIntoView({ block: "nearest" });
  if (!pad) return;
  const [box, cover] = [row.getBoundingClientRect(), pad.getBoundingClientRect()];
  if (box.bottom > cover.top && box.right > cover.left) scrollBy(0, box.bottom - cover.top + 8);
}

function closeSum(row) {
  if (OPEN_END.test(field(row).value)) fill(field(row), field(row).value.replace(OPEN_END, ""));
}

function choose(row) {
  const before = currentRow();
  if (before) closeSum(before);
  current = nameOf(row);
  replacing = true;
  signChosen = false;
  if (document.activeElement.matches(".score-field")) field(row).focus({ preventScroll: true });
  draw();
}

function goTo(row) {
  choose(row);
  keepInView(row);
}

// The form's other rows, from the next one round to the one before.
function rowsAfter(row) {
  const list = rows(field(row).form);
  const at = list.indexOf(row);
  return [...list.slice(at + 1), ...list.slice(0, at)];
}

function typeDigit(row, digit) {
  if (replacing && field(row).value && !signChosen) tick(minus(row), false);
  const before = replacing ? "" : field(row).value;
  if (!/\d{9}$/.test(before)) fill(field(row), before + digit);
}

function sitOut(row) {
  fill(field(row), "");
  tick(minus(row), false);
  tick(out(row), !out(row).checked);
  const next = out(row).checked && rowsAfter(row).find(isBlank);
  if (next) choose(next);
}

const KEYS = {
  "+": (row) => /\d$/.test(field(row).value) && fill(field(row), `${field(row).value}+`),
  "-"(row) {
    signChosen = true;
    tick(out(row), false);
    tick(minus(row), !minus(row).checked);
  },
  Backspace(row) {
    if (field(row).value) fill(field(row), field(row).value.slice(0, -1));
    else [minus(row), out(row)].forEach((box) => tick(box, false));
  },
  x: sitOut,
  Enter: (row) => choose(rowsAfter(row).find(isBlank) ?? rowsAfter(row)[0] ?? row),
};

function press(key) {
  (KEYS[key] ?? typeDigit)(currentRow(), key);
  keepInView(currentRow());
}

on("click", "[data-pad-key]", (key) => press(key.dataset.padKey));
// A tap must not focus the field, or some phones would bring up their own keyboard after all.
on("mousedown", "[data-score], [data-pad-key]", (target, event) => event.preventDefault());
on("click", "[data-score]", goTo);
on("focusin", "[data-score]", (row) => nameOf(row) !== current && goTo(row));
on("input", "[data-score]", (row, { target }) => {
  if (target === field(row)) {
    replacing = false;
    if (target.value) tick(out(row), false);
  }
  draw();
});

// A real keyboard works wherever the focus is. A stray character goes into the field, so that 2.5 is never taken for 25.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const row = currentRow();
  if (!row || event.ctrlKey || event.metaKey || event.altKey) return;
  const typing = target === field(row);
  if (!typing && (target.matches("input, select") || !/^([\d+.,x-]|Backspace)$/.test(key))) return;
  field(row).focus({ preventScroll: true });
  const saves = key === "Enter" && !rowsAfter(row).some(isBlank);
  const subtracts = key === "-" && !replacing && field(row).value; // 50-20 must not become −5020
  if (saves || subtracts || !(/^\d$/.test(key) || key in KEYS)) return;
  event.preventDefault();
  press(key);
});

function start() {
  const blank = rows().filter(isBlank);
  const first = blank.find((row) => row.dataset.score === "mine") ?? blank[0] ?? rows()[0];
  if (!first || currentRow()) return draw();
  choose(first);
  if (first.dataset.score === "mine") requestAnimationFrame(() => keepInView(first)); // a save scrolls to the top first
}

document.addEventListener("submit", ({ target }) => rows(target).forEach(closeSum), true);
document.addEventListener("reset", () => (current = undefined));
document.addEventListener("toggle", ({ target }) => {
  const [opened] = rows(target);
  if (opened) goTo(opened);
  else start();
}, true);
document.addEventListener("refused", () => {
  const blank = currentRow() && rows(field(currentRow()).form).find(isBlank);
  if (blank) goTo(blank);
});
whenOpened(() => (current = undefined));
whenDrawn(start);
start();
