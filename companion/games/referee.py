"""Referee questions. A game declares what each takes; the page and the API follow from that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from companion.cards import Card, read_card, read_cards, read_rank, read_suit
from companion.games.fields import Json, read_choice, read_flag, read_list, read_number
from companion.games.options import Options
from companion.refusal import Unreadable

Kind = Literal["cards", "card", "piles", "rank", "suit", "number", "numbers", "switch", "choice", "text"]
REQUIRED: Any = object()


class Spread(NamedTuple):
    """Cards to draw side by side, each with an optional caption."""

    label: str
    cards: Sequence[Card]
    captions: Sequence[str] = ()


@dataclass(frozen=True)
class Verdict:
    headline: str
    reason: str
    rule: str
    legal: bool | None = None  # None where the question is not one of yes or no
    answer: Json = field(default_factory=dict)
    spreads: Sequence[Spread] = ()
    advice: Sequence[str] = ()

    def as_json(self) -> Json:
        legal = {} if self.legal is None else {"legal": self.legal}
        return {**legal, "reason": self.reason, "rule": self.rule, **self.answer}


def yes(reason: str, rule: str, *spreads: Spread, **answer: Any) -> Verdict:
    return Verdict("Yes", reason, rule, True, answer, spreads)


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    kind: Kind
    default: Any = REQUIRED
    low: int = 0
    high: int = 0
    choices: Mapping[str, str] = field(default_factory=dict)
    counted: bool = True  # False for a card that another field already holds
    needs: str = ""  # a house rule without which the page leaves this field out

    def read(self, value: object, *, suits: bool, words: Mapping[int, str]) -> Any:
        what = f"“{self.label}” ({self.name})"
        if value is None:
            if self.default is REQUIRED:
                raise Unreadable(f"{what} is missing.")
            return self.default
        match self.kind:
            case "cards" | "piles":
                texts = read_list(value, what, 60) if self.kind == "piles" else [value]
                piles = [read_cards(text, suits=suits, words=words) for text in texts]
                if self.default is REQUIRED and not any(piles):
                    raise Unreadable(f"{what} has no cards in it.")
                return [pile for pile in piles if pile] if self.kind == "piles" else piles[0]
            case "card":
                return read_card(value, suits=suits, words=words)
            case "rank":
                return read_rank(value, words=words)
            case "suit":
                return read_suit(value)
            case "number":
                return read_number(value, what, self.low, self.high)
            case "numbers":
                return [read_number(number, what, self.low, self.high) for number in read_list(value, what, 60)]
            case "switch":
                return read_flag(value, what)
            case "choice":
                return read_choice(value, what, self.choices)
            case "text":
                return value

    def cards_in(self, value: Any) -> list[Card]:
        if not self.counted or self.kind not in ("card", "cards", "piles"):
            return []
        if self.kind == "piles":
            return [card for pile in value for card in pile]
        return [value] if self.kind == "card" else list(value)


@dataclass(frozen=True)
class Question:
    """`judge` takes the options and each field by name. It returns a verdict, or raises Illegal for a "no"."""

    slug: str
    title: str
    fields: Sequence[Field]
    judge: Callable[..., Verdict]
    otherwise: Json = field(default_factory=dict)  # the rest of the answer when it is "no"
    # Values to start from at a table, given the round's facts and the seat of whoever asks, if they have one.
    suggest: Callable[[Json, str | None], Json] = lambda facts, player: {}
    # Completes a question put at a table, from the round's facts.
    at_table: Callable[[Json, Json], Json] = lambda facts, asked: asked

    def describe(self) -> Json:
        takes = [{"name": f.name, "kind": f.kind, "required": f.default is REQUIRED} for f in self.fields]
        return {"id": self.slug, "title": self.title, "takes": takes}


def picture_words(options: Options) -> dict[int, str]:
    """The table's word for each rank, in a game that has the `words` house rule."""
    return {read_rank(rank): word for rank, word in options.get("words", {}).items()}
