"""The referee's pages and the rule pages, with a table or without."""

from typing import NamedTuple

from flask import Blueprint, abort, render_template, request

from companion.cards import read_cards
from companion.games.contract import Game
from companion.games.fields import Json
from companion.games.options import Options, read_options
from companion.games.referee import REQUIRED, Field, Question, Verdict, picture_words
from companion.games.registry import GAMES
from companion.games.rulebook import TABLE_RULES
from companion.refusal import Refusal
from companion.web import access
from companion.web.errors import is_live
from companion.web.forms import house_rules_form, typed_number
from companion.web.screen import Screen

routes = Blueprint("referee", __name__)


class Ruling(NamedTuple):
    verdict: Verdict | None = None
    fault: str = ""


def _value(field: Field) -> object:
    """A field's value as the API would be sent it; None if it was left blank."""
    texts = [text for text in request.args.getlist(field.name) if text.strip()]
    if field.kind == "switch":
        return bool(texts) if "asked" in request.args else None
    if not texts:
        return None
    if field.kind == "piles":
        return texts
    if field.kind == "numbers":
        return [typed_number(text) for text in texts]
    return typed_number(texts[0]) if field.kind == "number" else texts[0]


def _ruling(game: Game, question: Question, options: Options, screen: Screen | None) -> Ruling:
    """No verdict and no fault while the question is still being put."""
    known = _known(question, screen)
    asked: Json = {f.name: known.get(f.name) if (value := _value(f)) is None else value for f in question.fields}
    untouched = not request.args and any(field.kind in ("card", "cards") for field in question.fields)
    if untouched or any(asked[field.name] is None for field in question.fields if field.default is REQUIRED):
        return Ruling()
    try:
        if screen:
            asked = (question.at_table(screen.facts, asked) if known else asked) | {"players": len(screen.deal.seats)}
        return Ruling(game.ask(question, asked | {"options": options}))
    except Refusal as refusal:
        return Ruling(fault=refusal.message)


def _known(question: Question, screen: Screen | None) -> Json:
    """What the table knows already, such as trump or the wild rank."""
    if screen is None or screen.state.finished:
        return {}
    named = {name: fact for name, fact in screen.facts.items() if isinstance(fact, str)}
    return named | question.suggest(screen.facts, screen.row.player)


def _referee_page(game: Game, slug: str, screen: Screen | None) -> str:
    question = game.question(slug) or abort(404)
    house = house_rules_form(game)(request.args if "asked" in request.args else None, prefix="house")
    options = screen.deal.options if screen else house.chosen(game)
    return render_template(
        "parts/verdict.html" if is_live() else "referee.html",
        v=screen,
        game=game,
        question=question,
        house=house,
        options=options,
        words=picture_words(options) if screen else {},
        known=_known(question, screen),
        ruling=_ruling(game, question, options, screen),
    )


def _rules_page(game: Game, options: Options, screen: Screen | None) -> str:
    house_rules = game.house_rules(len(screen.deal.seats) if screen else None, options)
    return render_template(
        "rules.html", v=screen, game=game, rules=game.rules(options), table_rules=TABLE_RULES, house_rules=house_rules
    )


def usual_options(game: Game) -> Json:
    """Away from a table: the house rules of the question that led here, else the group's."""
    if "asked" in request.args:
        return read_options(game.options, house_rules_form(game)(request.args, prefix="house").chosen(game), None)
    group = access.own_group()
    return read_options(game.options, group.house_rules.get(game.slug) if group else None, None)


@routes.get("/rules")
def index() -> str:
    return render_template("rules_index.html")


@routes.get("/rules/<slug>")
def rules(slug: str) -> str:
    game = GAMES.get(slug) or abort(404)
    return _rules_page(game, usual_options(game), None)


@routes.get("/t/<id:table_id>/rules")
def table_rules(table_id: str) -> str:
    screen = Screen(access.visit(table_id), "rules")
    return _rules_page(screen.game, screen.deal.options, screen)


@routes.get("/referee/<slug>/<question>")
def ask(slug: str, question: str) -> str:
    return _referee_page(GAMES.get(slug) or abort(404), question, None)


@routes.get("/t/<id:table_id>/referee/<question>")
def ask_at_table(table_id: str, question: str) -> str:
    screen = Screen(access.visit(table_id), "referee")
    return _referee_page(screen.game, question, screen)


@routes.get("/cards")
def read_back() -> Json:
    """Typed or dictated text, for the card picker to draw."""
    return {"cards": [str(card) for card in read_cards(request.args.get("text", ""), suits="suits" in request.args)]}
