"""What templates may use."""

from flask import Flask
from jinja2 import ModuleLoader

from companion.cards import JOKER, RANK_TEXT, RANKS, SUIT_NAMES, SUIT_SIGNS, Card, card_name
from companion.games.registry import FIRST_GAMES, GAMES, HAND_CHECKS
from companion.reports import places
from companion.storage.keys import new_id
from companion.table.standings import tell_result
from companion.web import addresses, assets, named_games, only_with, prefix, wording
from companion.web.dates import day, in_words
from companion.words import signed

COMPILED = assets.ROOT / "compiled_templates"  # only in the pocket edition, where compiling would hold up each page


def install(app: Flask) -> None:
    if COMPILED.is_dir():
        app.jinja_env.loader = ModuleLoader(COMPILED)
    app.jinja_env.globals.update(
        GAMES=GAMES,
        FIRST_GAMES=FIRST_GAMES,
        HAND_CHECKS=HAND_CHECKS,
        JOKER=JOKER,
        POCKET=app.config["SETTINGS"].pocket,
        RANKS=RANKS,
        RANK_TEXT=RANK_TEXT,
        SUIT_NAMES=SUIT_NAMES,
        SUIT_SIGNS=SUIT_SIGNS,
        Card=Card,
        card_name=card_name,
        tell_result=tell_result,
        asset=assets.address,
        for_phones=addresses.for_phones,
        this_page=prefix.this_page,
        last_settings=named_games.last_settings,
        named_games=named_games.on_offer,
        new_id=new_id,
        only_with=only_with.marks,
        idle_with=only_with.idle_mark,
        qr_code=addresses.qr_code,
        report=places,
        root=prefix.root,
        **wording.GLOBALS,
    )
    app.jinja_env.filters.update(
        day=day,
        in_words=in_words,
        signed=signed,
        json=lambda value: app.json.dumps(value, separators=(",", ":")),
        **wording.FILTERS,
    )
