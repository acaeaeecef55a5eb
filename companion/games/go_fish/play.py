from collections.abc import Mapping
from typing import ClassVar, Self

from companion.cards import RANKS, Card, rank_name
from companion.games.go_fish.referee import called, check_rank
from companion.games.go_fish.rules import BOOKS, ENDS_EARLY, LUCKY_DRAW, Rules, collected, hand_size
from companion.refusal import Illegal
from companion.rules import BACK, Choice, Json, Menu, Picked, check_range, moves, picked_number
from companion.rules.asking import AskingPlay
from companion.words import Text, _, ngettext, sentences

REFILL = 3
HANDED_OVER = _("The number of cards handed over")
GOT = moves.number("got", HANDED_OVER)
LAYS = moves.rank("lays").optional()  # a set that the ask completes: if it ends the deal, no `lay` can follow

Holds = dict[tuple[str, int], int]  # the fewest that a player can have of a rank


class GoFishPlay(AskingPlay):
    turn_rule = Rules.FISHING
    moves: ClassVar = {
        "ask": (moves.player("of"), moves.rank(), GOT, moves.flag("lucky"), LAYS),
        "lay": (moves.ANY_PLAYER, moves.rank()),
        "draw": (),
    }

    def start(self) -> None:
        self.sets = collected(self.options)
        self.hands = dict.fromkeys(self.round.seats, hand_size(len(self.round.seats), self.options))
        self.stock = self.deck.size - sum(self.hands.values())
        self.pairs = dict.fromkeys(self.round.seats, 0)
        self.down = dict.fromkeys(RANKS, 0)
        self.may_lay = list(self.round.seats)  # who has taken in cards since the last ask
        # What the asks have shown, by player and rank.
        self.holds: Holds = {}
        self.lacks: dict[tuple[str, int], bool] = {}  # True if they handed over all they had

    @property
    def layers(self) -> list[str]:
        """A pair that was overlooked may still go down on its holder's turn, or the round could never end."""
        return [player for player in self.round.seats if player in self.may_lay or player == self.turn]

    def check_ask(self, other: str, rank: int, got: int, lucky: bool, lays: int | None) -> None:
        self.check_opponent(other, Rules.ASKING)
        check_rank(rank)
        if not self.hands[self.turn]:
            raise Illegal(_("{name} has no cards, and draws first.", name=self.name), Rules.EMPTY_HAND)
        self._check_holds(self.turn, rank, 1, self.holds, Rules.ASKING)
        check_range(got, HANDED_OVER, 0, self.sets.size - 1, Rules.HANDING_OVER)
        if lucky and (got or not self.stock):
            raise Illegal(_("No card is drawn, so there is no lucky draw."), Rules.FISHING)
        self._check_nothing_is_kept(other, rank, got)
        holds = self._after_asking(rank)
        if got:
            self._check_holds(other, rank, got, holds, Rules.HANDING_OVER)
        if lucky:
            self._check_copies(self.turn, rank, holds[self.turn, rank] + 1, holds, Rules.HANDING_OVER)
        if lays is not None:
            after = self._trying(other, rank, got, lucky)
            if after.pairs != self.pairs or ((got or lucky) and lays != rank):
                raise self._no_new_card(self.turn)
            after.check_lay(self.turn, lays)

    def on_ask(self, other: str, rank: int, got: int, lucky: bool, lays: int | None) -> None:
        asker = self.turn
        name, asked, cards = self.name, self.round.names[other], called(self.options, rank)
        self.holds, self.may_lay = self._after_asking(rank), [self.turn]
        if got:
            self.tell(_("{name} asks {other} for {cards}, and gets {n}.", name=name, other=asked, cards=cards, n=got))
            self.hands[other] -= got
            self.holds.pop((other, rank), None)
            self.hands[self.turn] += got
            self._gain(rank, got)
        else:
            self.tell(_("{name} asks {other} for {cards}. Go fish!", name=name, other=asked, cards=cards))
            self._fish(rank, lucky)
        if not got or self.options[BOOKS]:
            self.lacks[other, rank] = got > 0
        if lays is not None:
            self._lay(asker, lays)
        self._see_to_empty_hands()

    def check_lay(self, player: str, rank: int) -> None:
        if player not in self.layers:
            raise self._no_new_card(player)
        check_rank(rank)
        self._check_holds(player, rank, self.sets.size, self.holds, Rules.LAYING)

    def on_lay(self, player: str, rank: int) -> None:
        """A pair that was dealt or drawn. One that the table saw being made goes down by itself."""
        self._lay(player, rank)
        self._see_to_empty_hands()

    def check_draw(self) -> None:
        if self.hands[self.turn]:
            raise Illegal(_("{name} still has cards, so asks instead.", name=self.name), Rules.EMPTY_HAND)

    def on_draw(self) -> None:
        self.tell(_("{name} has no cards, and draws {number}.", name=self.name, number=min(REFILL, self.stock)))
        self._draw(REFILL)

    def _no_new_card(self, player: str) -> Illegal:
        name = self.round.names[player]
        message = _("{name} has had no new card to make {a_set} with.", name=name, a_set=self.sets.one)
        return Illegal(message, Rules.LAYING)

    def _trying(self, other: str, rank: int, got: int, lucky: bool) -> Self:
        """The table as this ask would leave it."""
        return self.after(moves.Move("ask", self.turn, (other, rank, got, lucky, None)))

    def _after_asking(self, rank: int) -> Holds:
        """To ask for a rank is to show that one holds it."""
        return {(self.turn, rank): 1} | self.holds

    def _check_nothing_is_kept(self, other: str, rank: int, got: int) -> None:
        name, cards = self.round.names[other], called(self.options, rank)
        if got < self.holds.get((other, rank), 0):
            message = _("The earlier asks show that {name} holds {cards}, and must hand over.", name=name, cards=cards)
            raise Illegal(message, Rules.HANDING_OVER)
        if not got and not self.stock and all(not self.hands[p] for p in self.hands if p not in (self.turn, other)):
            message = _("{name} holds all the other cards, so must have {cards}.", name=name, cards=cards)
            raise Illegal(message, Rules.HANDING_OVER)

    def _check_holds(self, player: str, rank: int, count: int, holds: Holds, rule: str) -> None:
        """Refuse if the open cards show that the player cannot hold this many."""
        name, cards, hand = self.round.names[player], called(self.options, rank), self.hands[player]
        if (player, rank) in self.lacks:
            if self.lacks[player, rank]:
                proof = _("{name} handed over all their {cards}, and has drawn nothing since.", name=name, cards=cards)
            else:
                proof = _("{name} said they had no {cards}, and has drawn nothing since.", name=name, cards=cards)
            raise Illegal(sentences(proof, _("If they missed it, undo to there or stop following.")), rule)
        self._check_copies(player, rank, count, holds, rule)
        if count + sum(n for (holder, r), n in holds.items() if holder == player and r != rank) > hand:
            message = ngettext(
                "{name} has {count} card, too few to hold that as well.",
                "{name} has {count} cards, too few to hold that as well.",
                hand,
                name=name,
            )
            raise Illegal(message, rule)

    def _check_copies(self, player: str, rank: int, count: int, holds: Holds, rule: str) -> None:
        elsewhere = self.down[rank] + sum(n for (holder, r), n in holds.items() if r == rank and holder != player)
        if elsewhere + count > self.deck.count(rank):
            name, cards = self.round.names[player], called(self.options, rank)
            message = _(
                "{name} cannot have that: there are only four {cards}, and too many are elsewhere.",
                name=name,
                cards=cards,
            )
            raise Illegal(message, rule)

    def _fish(self, rank: int, lucky: bool) -> None:
        self._draw(1)
        if lucky:
            self.tell(_("{name} draws just that.", name=self.name))
            self._gain(rank, 1)
        if not (lucky and self.options[LUCKY_DRAW]):
            self.pass_left()

    def _draw(self, count: int) -> None:
        if drawn := min(count, self.stock):
            self.stock -= drawn
            self.hands[self.turn] += drawn
            self.lacks = {key: how for key, how in self.lacks.items() if key[0] != self.turn}

    def _gain(self, rank: int, count: int) -> None:
        self.holds[self.turn, rank] += count
        if self.holds[self.turn, rank] == self.sets.size:
            self._lay(self.turn, rank)

    def _lay(self, player: str, rank: int) -> None:
        self.hands[player] -= self.sets.size
        self.down[rank] += self.sets.size
        self.pairs[player] += 1
        self.holds.pop((player, rank), None)
        name, cards = self.round.names[player], called(self.options, rank)
        self.tell(_("{name} lays down {a_set}: {cards}.", name=name, a_set=self.sets.one, cards=cards))
        if sum(self.pairs.values()) == self.sets.in_deck:
            self.result = self.pairs

    def _see_to_empty_hands(self) -> None:
        if self.result:
            return
        if self.options[ENDS_EARLY] and not (self.stock and all(self.hands.values())):
            self.tell(_("A hand is empty: the deal ends.") if self.stock else _("The stock is empty: the deal ends."))
            self.result = self.pairs
        elif not self.stock and not self.hands[self.turn]:
            self.pass_left([p for p, cards in self.hands.items() if cards])

    def prompt(self) -> Text:
        if self.hands[self.turn]:
            return _("Ask someone for a card like one of yours.")
        return _("No cards! Draw some more.")

    def menus(self, picked: Picked) -> list[Menu]:
        layers = [player for player in self.layers if self.hands[player] >= self.sets.size]
        layer, other = picked.get("player"), picked.get("of")
        lays = [Choice(self.round.names[p], pick={"player": p}, chosen=p == layer) for p in layers]
        lay_menu = [Menu(_("Or was someone dealt {a_set}, or drew one?", a_set=self.sets.one), lays)] if lays else []
        if layer in layers:
            choices = [self._rank_button(r, self.move("lay", player=layer, rank=r)) for r in RANKS]
            return [Menu(_("{name} lays down", name=self.round.names[layer]), choices), Menu("", [BACK])]
        if not self.hands[self.turn]:
            draw = Choice(_("Draws {number}", number=min(REFILL, self.stock)), self.move("draw"))
            return [Menu("", [draw]), *lay_menu]
        if other is None or other not in self.hands:
            return [self.whom_menu(picked), *lay_menu]
        if rank := picked_number(picked, "rank", RANKS):
            return self._answer_menus(other, rank, picked)
        return [self.whom_menu(picked), Menu(_("For what?"), [self._rank_choice(other, rank) for rank in RANKS])]

    def _rank_button(self, rank: int, move: Json, pick: Picked | None = None) -> Choice:
        """With a picture deck, the word is the button."""
        words = self.deck.words
        return Choice(words.get(rank) or rank_name(rank), move, pick, None if words else Card(rank))

    def _rank_choice(self, other: str, rank: int) -> Choice:
        asks = [answer.move for answer in self._answers(other, rank) if answer.move]
        likeliest = next((ask for ask in asks if not self.objection(ask)), asks[0])
        return self._rank_button(rank, likeliest, {"of": other, "rank": str(rank)})

    def _answers(self, other: str, rank: int) -> list[Choice]:
        ask = self.move("ask", of=other, rank=rank)
        gives = [Choice(_("Hands over {number}", number=got), ask | {"got": got}) for got in range(1, self.sets.size)]
        lucky = Choice(_("Go fish, and draws that very card"), ask | {"got": 0, "lucky": True})
        return [*gives, Choice(_("Go fish!"), ask | {"got": 0}), lucky]

    def _answer_menus(self, other: str, rank: int, picked: Picked) -> list[Menu]:
        """An answer that ends the deal takes one more tap, if it may have made a set that the table has not seen."""
        choices = []
        for at, answer in enumerate(self._answers(other, rank)):
            last_sets = self._last_sets(other, rank, answer.move or {})
            if last_sets and picked.get("answer") == str(at):
                title = _("That ends the deal. Does {name} lay down {a_set}?", name=self.name, a_set=self.sets.one)
                return [Menu(title, last_sets), Menu("", [Choice(_("No, nothing more"), answer.move), BACK])]
            pick = {"of": other, "rank": str(rank), "answer": str(at)}
            choices.append(answer._replace(pick=pick) if last_sets else answer)
        title = _("For {cards}. The answer is", cards=called(self.options, rank))
        return [self.whom_menu(picked), Menu(title, choices)]

    def _last_sets(self, other: str, rank: int, ask: Json) -> list[Choice]:
        if not self.options[ENDS_EARLY] or self.objection(ask):
            return []
        if not self._trying(other, rank, ask["got"], "lucky" in ask).result:
            return []
        asks = {lays: ask | {"lays": lays} for lays in RANKS}
        return [self._rank_button(lays, move) for lays, move in asks.items() if not self.objection(move)]

    def shares(self) -> Mapping[str, int]:
        return {player: pairs for player, pairs in self.pairs.items() if pairs}

    def seen(self) -> Json:
        return {"stock": self.stock, "hands": self.hands, "pairs": self.pairs}
