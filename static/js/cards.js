// Drawing cards from their text, such as "10H", "7" or "JK".
import { make } from "./page.js";
import { _ } from "./words.js";

export const JOKER = "JK";
const SUIT_SIGNS = { S: "♠", H: "♥", C: "♣", D: "♦", X: "★" };
const rankName = (rank) => ({ A: _("ace"), J: _("jack"), Q: _("queen"), K: _("king") })[rank] ?? rank;
const namesBySuit = (rank) => ({
  C: _("{rank} of clubs", { rank }),
  D: _("{rank} of diamonds", { rank }),
  H: _("{rank} of hearts", { rank }),
  S: _("{rank} of spades", { rank }),
  X: _("{rank} of stars", { rank }),
});
const CARD = /^(10|[2-9AJQK])([CDHSX]?)$/;

// With no `suits`, a bare rank is a card too.
export const isCard = (text, suits) => text === JOKER || (CARD.test(text) && (suits ? suits.includes(text.at(-1)) : !text.endsWith("X")));

export function nameOf(text) {
  if (text === JOKER) return _("joker");
  const [, rank, suit] = CARD.exec(text);
  const name = rankName(rank);
  return suit ? namesBySuit(name)[suit] : name;
}

const FACE = /\b((?:10|[2-9AJQK])[♠♥♣♦★])/;
const nameOfFace = (face) => nameOf(face.slice(0, -1) + Object.keys(SUIT_SIGNS).find((suit) => face.endsWith(SUIT_SIGNS[suit])));

// In a sentence a card is written "K♥", which a screen reader would spell out. Each gets its name.
export function nameCards(node) {
  if (node.matches?.("[role=img], select, svg")) return;
  if (!FACE.test(node.data ?? "")) return [...node.childNodes].forEach(nameCards);
  const named = (face) => make("span", { role: "img", ariaLabel: nameOfFace(face) }, face);
  node.replaceWith(make("span", {}, ...node.data.split(FACE).map((part, at) => (at % 2 ? named(part) : part))));
}

export function draw(text) {
  if (text === JOKER) return make("span", { className: "card" }, make("b", { className: "joker" }, "★"), make("small", {}, nameOf(JOKER)));
  const [, rank, suit] = CARD.exec(text);
  return make("span", { className: `card suit-${suit}` }, make("b", {}, rank), suit && make("i", {}, `${SUIT_SIGNS[suit]}\ufe0e`));
}
