"""The entries that any game takes between or beside its rounds."""

from dataclasses import replace

from companion.games.contract import MOST_POINTS
from companion.games.deal import Seating
from companion.games.fields import Json, read_number, read_text
from companion.refusal import Illegal
from companion.table.start import player_id
from companion.table.state import Adjustment, Applied, State

LONGEST_NOTE = 80


def join(state: State, entry: Json) -> Applied:
    """The name has been checked already: a replay sees later names, so only the live table can."""
    _between_rounds(state)
    game, deal, name = state.game, state.deal, entry["name"]
    player = player_id(state.seed, len(deal.names))
    offered = game.joining_score(deal) if entry.get("score") is None else entry["score"]
    score = game.read_score(offered, f"{name}'s starting score", deal.options)
    neighbour = deal.seats[-1] if entry.get("left_of") is None else deal.find(entry["left_of"])
    at = deal.seats.index(neighbour) + 1
    seating = Seating(
        (*deal.seats[:at], player, *deal.seats[at:]), deal.seating.dealer, (*deal.seating.ranking, player)
    )
    after = state.with_deal(
        seating=game.arrange(seating, deal.options),
        names={**deal.names, player: name},
        tallies={**deal.tallies, player: (score, *game.first_tally(deal.options)[1:])},
    )
    after = replace(after, adjustments=(*state.adjustments, Adjustment(deal.number, player, None, score, "joins")))
    stored = {"name": name, "score": score, "left_of": neighbour}
    return Applied(after, stored, f"{name} joins with {game.amount(score, deal.options)}")


def leave(state: State, entry: Json) -> Applied:
    _between_rounds(state)
    player, old = state.deal.find(entry.get("player")), state.deal.seating
    seating = Seating(
        tuple(seat for seat in old.seats if seat != player),
        old.left_of(player) if old.dealer == player else old.dealer,
        tuple(seat for seat in old.ranking if seat != player),
    )
    after = state.with_deal(seating=state.game.arrange(seating, state.deal.options))
    return Applied(after, {"player": player}, f"{state.deal.names[player]} leaves")


def dealer(state: State, entry: Json) -> Applied:
    if state.game.opening.ranks_everyone:
        raise Illegal("In this game the roles decide who deals. Put the roles right instead.")
    player = state.deal.find(entry.get("player"))
    says = f"{state.deal.names[player]} {'deals' if state.game.has_dealer else 'starts'}"
    return Applied(_reseat(state, state.deal.seating._replace(dealer=player)), {"player": player}, says)


def roles(state: State, entry: Json) -> Applied:
    if not state.game.opening.ranks_everyone:
        raise Illegal("This game has no roles.")
    deal = state.deal
    order = deal.in_order(entry.get("players", []), everyone=True)
    seating = state.game.arrange(deal.seating._replace(ranking=tuple(order)), deal.options)
    says = "Roles, from the top: " + ", ".join(deal.names[player] for player in order)
    return Applied(_reseat(state, seating), {"players": order}, says)


def seats(state: State, entry: Json) -> Applied:
    deal = state.deal
    order = deal.in_order(entry.get("players", []), everyone=True)
    says = "Seats, clockwise: " + ", ".join(deal.names[player] for player in order)
    return Applied(_reseat(state, deal.seating._replace(seats=tuple(order))), {"players": order}, says)


def adjust(state: State, entry: Json) -> Applied:
    """A penalty or a bonus. Its points are never negative: the game knows which way is worse."""
    game, deal, kind = state.game, state.deal, entry["type"]
    player = deal.find(entry.get("player"))
    name, (score, *rest) = deal.names[player], deal.tallies[player]
    points = read_number(entry.get("points"), f"The {kind}", 1, MOST_POINTS)
    note = None if entry.get("note") is None else read_text(entry["note"], "The note", LONGEST_NOTE)
    change = points if (kind == "penalty") == game.lowest_wins else -points
    total = game.read_score(score + change, f"{name}'s total after the {kind}", deal.options)
    label = f"{kind}: {note}" if note else kind
    after = state.with_deal(tallies={**deal.tallies, player: (total, *rest)})
    if state.finished and not after.finished:
        raise Illegal(f"That would start the game again, and {name} has won it. Correct the last round instead.")
    after = replace(after, adjustments=(*state.adjustments, Adjustment(deal.number, player, change, total, label)))
    says = f"{name} gets a {kind} of {points}{f': {note}' if note else ''}"
    return Applied(after, {"player": player, "points": points, "note": note}, says)


def finish(state: State, entry: Json) -> Applied:
    return Applied(replace(state, ended=True), {}, "The game is ended")


def _between_rounds(state: State) -> None:
    if state.deal.begun:
        raise Illegal("Players come and go between rounds. Finish or undo this round first.", "table-joining")


def _reseat(state: State, seating: Seating) -> State:
    if state.deal.play:
        raise Illegal("That would put the moves so far out of turn. Undo them, or stop following, first.")
    return state.with_deal(seating=seating)
