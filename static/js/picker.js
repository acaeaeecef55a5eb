// The card picker. The text field is the truth: taps write to it, and what it holds is drawn as cards.
import { JOKER, RANKS, SUITS, draw, isCard, nameOf } from "./cards.js";
import { LIVE, all, fill, make, on, request, whenDrawn } from "./page.js";

const readBack = new Map(); // typed or dictated text, as the server read it
const inputOf = (field) => field.querySelector("input");
let activeId;

function cardsIn(field) {
  const text = inputOf(field).value;
  const words = text.split(" ").filter(Boolean);
  return words.every((word) => isCard(word, "suits" in field.dataset)) ? words : readBack.get(text);
}

function key(label, onclick, ...content) {
  const button = make("button", { type: "button", className: "key", onclick }, ...content);
  button.setAttribute("aria-label", label);
  return button;
}

function drawStrip(field) {
  const cards = cardsIn(field);
  const strip = field.querySelector(".strip");
  const without = (at) => () => fill(inputOf(field), cards.filter((_, other) => other !== at).join(" "));
  const keys = (cards ?? []).map((card, at) => key(`Take back the ${nameOf(card)}`, without(at), draw(card)));
  const invite = !cards ? "Not read as cards yet" : inputOf(field).id === activeId ? "Tap the cards below" : "Tap here to choose";
  strip.replaceChildren(...(keys.length ? keys : [make("button", { type: "button", className: "invite" }, invite)]));
  strip.classList.toggle("fanned", keys.length > 7 && keys.length < 15);
  for (const button of all(".grid [data-card]", field)) button.classList.toggle("held", !!cards?.includes(button.dataset.card));
}

function add(field, card) {
  const before = "single" in field.dataset ? [] : (cardsIn(field) ?? [inputOf(field).value]);
  fill(inputOf(field), [...before, card].join(" "));
  if ("single" in field.dataset && field.nextElementSibling?.matches("[data-card-field]")) activate(field.nextElementSibling);
}

function gridFor(field) {
  const words = JSON.parse(field.dataset.words ?? "{}");
  const cardKey = (card, word) => {
    const button = key(word ?? nameOf(card), () => add(field, card), draw(card), word ? make("small", {}, word) : "");
    button.dataset.card = card;
    return button;
  };
  const erase = key("Take back the last card", () => fill(inputOf(field), (cardsIn(field) ?? []).slice(0, -1).join(" ")), "⌫");
  erase.classList.add("erase");
  // Thirteen ranks leave one place free in every two rows of seven.
  const extras = "jokers" in field.dataset ? [cardKey(JOKER), erase] : [erase];
  return ("suits" in field.dataset ? Object.keys(SUITS) : [""]).flatMap((suit) => {
    const keys = RANKS.map((rank, at) => cardKey(rank + suit, words[at + 1]));
    keys[0].classList.add("starts-row");
    return [...keys, ...extras.splice(0, suit ? 1 : 2)];
  });
}

// One field at a time shows the grid.
function activate(chosen) {
  activeId = chosen && inputOf(chosen).id;
  for (const field of all("[data-card-field]")) {
    const grid = field.querySelector(".grid");
    if (field !== chosen) grid.replaceChildren();
    else if (!grid.firstChild) grid.append(...gridFor(field));
    drawStrip(field);
  }
}

async function read(field) {
  const text = inputOf(field).value;
  if (!cardsIn(field)) {
    const asked = new URLSearchParams({ text, ...("suits" in field.dataset && { suits: "yes" }) });
    const reply = await request(`/cards?${asked}`, LIVE);
    if (reply.ok) readBack.set(text, JSON.parse(reply.text).cards);
  }
  drawStrip(field);
}

on("input", "[data-card-field]", read);

// While capturing, so that a tap on another field's card chooses the field and takes nothing back.
document.addEventListener("click", (event) => {
  const field = event.target.closest(".strip")?.closest("[data-card-field]");
  if (!field || inputOf(field).id === activeId) return;
  event.stopPropagation();
  activate(field);
}, true);

document.addEventListener("toggle", ({ target }) => {
  const field = target.open && target.querySelector(":scope > div > [data-card-field]");
  if (!field) return;
  activate(field);
  target.closest(".row")?.scrollIntoView({ block: "start" });
}, true);

whenDrawn(() => {
  const fields = all("[data-card-field]");
  const open = fields.filter((field) => !field.closest("details:not([open])"));
  activate(open.find((field) => inputOf(field).id === activeId) ?? open[0]);
  fields.forEach(read);
});
