"""A blank score sheet and a rule card, for a night without phones."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import ceil

from companion.refusal import Refusal
from companion.reports.lettering import drawable_options
from companion.reports.paper import Paper, as_pdf, heading, masthead, read_paper
from companion.reports.shapes import (
    FAINT,
    FELT,
    INK,
    SOFT,
    WASH,
    Block,
    Box,
    Label,
    Line,
    Placed,
    Shape,
    across,
    beside,
    paragraph,
    stacked,
)
from companion.reports.widths import size_to_fit, width_of
from companion.rules.contract import Game
from companion.rules.house_rules import USUAL_PLAYERS, check_start, rules_name, title, to_fetch, unusual_rules
from companion.rules.options import Options, with_defaults
from companion.rules.round import Round, Seating
from companion.rules.rulebook import TABLE_RULES, Rule
from companion.words import Text, _, either, joined, ngettext, sentence, sentences

GUTTER = 22
OPEN_ROUNDS = 26  # on the sheet of a game with no set number
MOST_ROUNDS = 40  # on one page
MOST_COLUMNS = 10
PLAIN_COLUMNS = 6  # for a game that takes more players than a page does
TALLEST_ROW = 64
NARROWEST_BOX = 35


def blank_sheet_pdf(game: Game, options: Options, paper: str) -> bytes:
    page, options = read_paper(paper), drawable_options(options)
    return as_pdf(blank_sheets(game, options, page), _("{game} score sheet", game=title(game, options)), page)


def rule_card_pdf(game: Game, options: Options, paper: str) -> bytes:
    page, options = read_paper(paper), drawable_options(options)
    return as_pdf([rule_card(game, options, page)], _("{game} rules", game=title(game, options)), page)


def _tables(game: Game, options: Options) -> dict[int, Options]:
    """The numbers of players that these house rules allow, each with the options that depend on it filled in."""
    chosen = {name: value for name, value in options.items() if value is not None}
    allowed: dict[int, Options] = {}
    refusals = []
    for players in range(game.fewest, game.most + 1):
        filled = with_defaults(game.options, chosen, players)
        try:
            check_start(game, players, filled)
            allowed[players] = filled
        except Refusal as refusal:
            refusals.append(refusal)
    if not allowed:
        raise refusals[0]
    return allowed


def _house_rules(game: Game, options: Options) -> Text:
    chosen = unusual_rules(game, USUAL_PLAYERS, options)
    name = rules_name(game, USUAL_PLAYERS, options)
    return _("{heading}. {rules}.", heading=name, rules=joined(". ", chosen)) if chosen else ""


def _span(counts: Sequence[int]) -> Text:
    if len(counts) == 1:
        return ngettext("{count} player", "{count} players", counts[0])
    return ngettext("{fewest} to {count} player", "{fewest} to {count} players", counts[-1], fewest=counts[0])


def _captions(game: Game, number: int, options: Options, counts: Iterable[int]) -> list[Text]:
    """A round's caption, or a line for each where it depends on how many play."""
    counts_by_caption: dict[str, list[int]] = {}
    for count in counts:
        seats = tuple(map(str, range(count)))
        caption = game.caption(Round(number, Seating(seats, seats[0], ()), {}, {}, options, {}))
        counts_by_caption.setdefault(str(caption), []).append(count)
    if len(counts_by_caption) == 1:
        return [*counts_by_caption]
    return [
        _("{counts} players: {caption}", counts=either(map(str, alike)), caption=caption)
        for caption, alike in counts_by_caption.items()
    ]


def blank_sheets(game: Game, options: Options, paper: Paper) -> list[Block]:
    tables = _tables(game, options)
    players, filled = max(tables.items(), key=lambda table: table[0])
    room, last, columns = paper.room, game.last_round(filled), players if players <= MOST_COLUMNS else PLAIN_COLUMNS
    partners = 2 if game.partners_opposite else 1  # who share a column
    labels = [step.label or step.noun for step in game.steps for _each in range(partners if step.by_player else 1)]
    columns //= partners
    advice, boxes, feet = game.ranking(filled).blank([*labels, game.carries] if game.carries else labels, last)
    # A game of one round gets a line for each time it is played.
    corner, feet = (_("No."), [_("Wins")]) if last == 1 else (_("Round"), feet)
    numbers = range(1, (last if last and last > 1 else OPEN_ROUNDS) + 1)
    rounds = [(number, _captions(game, number, filled, tables)) for number in numbers]
    top = stacked(
        [
            masthead(title(game, options), _("Date  {line}", line="_" * 26), room),
            paragraph(sentences(advice, _house_rules(game, options), game.credit), room, 9, ink=SOFT),
        ],
        6,
    )
    each, depth = ceil(len(rounds) / ceil(len(rounds) / MOST_ROUNDS)), paper.depth - top.height - 12
    pages = []
    for at in range(0, len(rounds), each):
        under = feet if at + each >= len(rounds) else ()
        pages.append(stacked([top, _ruled(corner, rounds[at : at + each], under, boxes, columns, room, depth)], 10))
    return pages


def _caption_size(lines: Sequence[Text]) -> float:
    return 8 if len(lines) == 1 else 6


def _ruled(
    corner: Text,
    rounds: Sequence[tuple[int, Sequence[Text]]],
    feet: Sequence[Text],
    boxes: Sequence[Text],
    players: int,
    room: float,
    depth: float,
) -> Block:
    """Each cell holds the boxes side by side, with the last beneath the others if it is tall or they are many."""
    head, foot = 42, 26
    widest = max(width_of(line, _caption_size(lines)) for _number, lines in rounds for line in lines)
    start = max(68, 29 + widest)
    step = min(TALLEST_ROW, (depth - head - foot * len(feet)) / len(rounds))
    column, end = (room - start) / players, head + step * len(rounds)
    crowded = len(boxes) > 2 and column / len(boxes) < NARROWEST_BOX
    bottom, two_deep = end + foot * len(feet), crowded or (len(boxes) > 1 and step > 40)
    boxes = [sentence(box) for box in boxes]
    upper = boxes[:-1] if two_deep else boxes
    lefts, part = [start + seat * column for seat in range(players)], column / len(upper)
    hint = min(size_to_fit(box, part - 4, 6, 4.5) for box in upper)
    parts: list[Shape] = [Box(0, 0, start, bottom, WASH), Label(6, head / 2, str(corner), 9, True)]
    parts += [Label(x + 3, 6, str(_("Name")), 6, ink=SOFT) for x in lefts]
    for at, (number, captions) in enumerate(rounds):
        y = head + at * step
        split = y + step * (0.45 if two_deep else 1)
        parts.append(Label(22, y + step / 2, str(number), 10, True, "end"))
        for line, caption in enumerate(captions, 1):
            parts.append(Label(26, y + step * line / (len(captions) + 1), str(caption), _caption_size(captions)))
        for x in lefts:
            parts += [Line([(x + n * part, y), (x + n * part, split)], 0.5, FAINT) for n in range(1, len(upper))]
            if two_deep:
                parts.append(Line([(x, split), (x + column, split)], 0.5, FAINT))
            if not at:
                parts += [Label(x + n * part + 2.5, y + 5, str(box), hint, ink=SOFT) for n, box in enumerate(upper)]
                parts += [Label(x + 2.5, split + 5, str(box), hint, ink=SOFT) for box in boxes[len(upper) :]]
        parts.append(across(y, room, 0.6, SOFT))
    for at, label in enumerate(feet):
        size = size_to_fit(label, start - 8, 9, 5, True)
        parts += [Label(6, end + (at + 0.5) * foot, str(label), size, True), across(end + at * foot, room, 0.6, SOFT)]
    parts += [Line([(x, 0), (x, bottom)], 0.8, INK) for x in (0, *lefts, room)]
    return Block(bottom, [*parts, *(across(y, room, 1.2, INK) for y in (0, head, end, bottom))])


def _cards_needed(game: Game, tables: dict[int, Options]) -> Text:
    """Nothing for a game with no deck."""
    runs = groupby(tables, lambda players: to_fetch(game, players, tables[players]))
    fetch = [(cards, _span([*counts])) for cards, counts in runs]
    each = [_("{cards}, for {players}", cards=cards, players=span) for cards, span in fetch]
    cards = joined("; ", each) if len(fetch) > 1 else fetch[0][0]
    return cards and _("You need {cards}.", cards=cards)


def rule_card(game: Game, options: Options, paper: Paper) -> Block:
    tables, room, rules = _tables(game, options), paper.room, game.rules(options)
    # With no rules of its own, all there is to say of a game is who wins.
    about = sentences(game.blurb, game.credit, "" if rules else game.ranking(options).aim)
    needs = [_cards_needed(game, tables), _house_rules(game, options)]
    size = 13.0
    while True:
        lines = [paragraph(about, room - 20, size, True), *(paragraph(need, room - 20, size * 0.92) for need in needs)]
        facts = stacked(lines, 3)
        how_to_play = heading(_("How to play"), room, _("A ruling settles something that the rules leave open."))
        card = stacked(
            [
                masthead(title(game, options), _span([*tables]), room),
                Block(facts.height + 14, [Box(0, 0, room, facts.height + 14, WASH, 6), Placed(10, 7, facts)]),
                *([how_to_play, _two_columns(rules, room, size, numbered=True)] if rules else []),
                heading(_("In every game"), room),
                _two_columns(TABLE_RULES, room, size * 0.9, numbered=False),
            ],
            size * 0.8,
        )
        if card.height <= paper.depth:
            return card
        size *= 0.97


def _two_columns(rules: Sequence[Rule], room: float, size: float, *, numbered: bool) -> Block:
    half = (room - GUTTER) / 2
    blocks = [_rule(rule, str(number) if numbered else "", half, size) for number, rule in enumerate(rules, 1)]
    splits = (
        beside((0, stacked(blocks[:at], size * 0.75)), (half + GUTTER, stacked(blocks[at:], size * 0.75)))
        for at in range(len(blocks), 0, -1)
    )
    return min(splits, key=lambda split: split.height)


def _rule(rule: Rule, number: str, room: float, size: float) -> Block:
    indent = width_of("00", size, True) + size * 0.5 if number else 0
    inner = room - indent
    ruling = paragraph(rule.ruling and _("Ruling: {ruling}", ruling=rule.ruling), inner - 7, size * 0.92, ink=SOFT)
    marked = Block(ruling.height, [Line([(1, 1), (1, ruling.height - 1)], 1.5, FAINT), Placed(7, 0, ruling)])
    words = stacked([paragraph(rule.title, inner, size, True), paragraph(rule.text, inner, size), marked], size / 6)
    figure = Label(indent - size * 0.5, size * 0.64, number, size, True, "end", FELT)
    return Block(words.height, [figure, Placed(indent, 0, words)])
