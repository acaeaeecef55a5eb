"""What the page and the picture both say of the standings."""

from companion.games.words import listed, some
from companion.table.standings import Standing, losers, standings
from companion.table.state import State


def remarks(state: State) -> list[tuple[Standing, str]]:
    """The standings, each with whatever its place and score leave unsaid."""
    ranked, lost = standings(state), losers(state)
    found = []
    for standing in ranked:
        said = [
            "tied" if state.rounds and sum(other.place == standing.place for other in ranked) > 1 else "",
            "loser" if standing in lost else "",
            "left the game" if standing.left else "",
            standing.places if state.game.by_place and sum(standing.tally) > 1 else "",
        ]
        found.append((standing, " · ".join(filter(None, said))))
    return found


def tie_break(state: State) -> str:
    stayed = [standing for standing in standings(state) if not standing.left]
    broken = len({standing.score for standing in stayed}) < len({standing.place for standing in stayed})
    return "Ties were broken by most second places, then third places, and so on." if broken else ""


def progress(state: State) -> str:
    played, last = len(state.rounds), state.game.last_round(state.deal.options)
    rounds = f"{played} of {some(last, 'round')}" if last and played < last else some(played, "round")
    if not state.finished:
        return f"Still being played, {rounds} so far"
    return f"Ended after {rounds}" if last and played < last else f"{rounds} played"


def loser_line(state: State) -> str:
    lost = [standing.name for standing in losers(state)]
    return f"{'Loser' if len(lost) == 1 else 'Losers'}: {listed(lost)}" if lost else ""


def shows_scores(state: State) -> bool:
    """After one finishing order, a count of first places says nothing that the places do not."""
    return not state.game.by_place or len(state.rounds) > 1 or bool(state.adjustments)
