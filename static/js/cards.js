// Drawing cards from their text, such as "10H", "7" or "JK".
import { make } from "./page.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const SUITS = { S: ["♠", "spades"], H: ["♥", "hearts"], C: ["♣", "clubs"], D: ["♦", "diamonds"] };
export const JOKER = "JK";
const COURTS = { A: "ace", J: "jack", Q: "queen", K: "king" };
const CARD = /^(10|[2-9AJQK])([CDHS]?)$/;

export const isCard = (text, needsSuit) => text === JOKER || (CARD.test(text) && (!needsSuit || /[CDHS]$/.test(text)));

export function nameOf(text) {
  if (text === JOKER) return "joker";
  const [, rank, suit] = CARD.exec(text);
  return (COURTS[rank] ?? rank) + (suit ? ` of ${SUITS[suit][1]}` : "");
}

export function draw(text) {
  if (text === JOKER) return make("span", { className: "card" }, make("b", { className: "joker" }, "★"), make("small", {}, "joker"));
  const [, rank, suit] = CARD.exec(text);
  return make("span", { className: `card suit-${suit}` }, make("b", {}, rank), suit && make("i", {}, `${SUITS[suit][0]}\ufe0e`));
}
