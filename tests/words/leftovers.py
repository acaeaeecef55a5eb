"""Finding the English in a reply that should be wholly in the pseudo-language."""

import re
from html.parser import HTMLParser

from companion.games.registry import GAMES
from companion.invocation import public_command
from companion.storage.keys import CODE_LETTERS
from companion.words.languages import CATALOGUES, locale_of
from tests.words.pseudo import pseudo

TEXT_ATTRIBUTES = {"alt", "aria-description", "aria-label", "aria-valuetext", "label", "placeholder", "title"}
# Any other data- attribute is taken to hold text.
FOR_SCRIPTS = {
    *("address", "adds-up", "already", "answers", "basis", "draft", "must", "next-game", "order", "page", "points"),
    *("example", "idle-with", "last-teams", "only-with", "pad-key", "partners", "score", "settings"),
    *("preview", "round", "rule", "size", "stamp", "suits", "table", "words"),
    *("deadwood", "deck", "knock-hand", "outcome", "side"),
}
TEXT_FIELDS = {"dealing", "label", "message", "reason", "says", "title"}
SAME_IN_EVERY_LANGUAGE = re.compile(
    "|".join(
        [
            r"\b(?:JK|(?:[AJQK2-9]|10)[CDHSX]?)\b",  # cards
            rf"\b[JQK](?={pseudo('s')} )",  # a rank in the plural
            r"\b[A-Z]\d\b",  # a spreadsheet's cells
            rf"^[A-Z]$|(?<={pseudo('Team')} )[A-Z]$",  # a named game's initial, and a team's letter
            "|".join(preset.options["title"] for preset in GAMES["pad"].presets),  # stored as if typed
            "|".join(f"(?i:^ ?{locale_of(code).language_name}$)" for code in CATALOGUES),  # each by its own name
            r"“[a-z_.#/-]+”|Authorization: Bearer <key>|\bnull\b|GET /api/\w+",  # the API's own names
            r"(?<=”) \([a-z_]+\)",  # a field's name, after its label
            rf"\b(?:[{CODE_LETTERS}]{{7}}|{'|'.join(sorted(GAMES, reverse=True))})\b",
            r"(?:https?://)?(?:localhost|\d+\.\d+\.\d+\.\d+)\S*",
            re.escape(public_command()) + r" (?:recover|restore FILE --replace)",
            r"\b(?:Zoë|Kit|Zo?|Ki?)\d*\b|house custom|pizza|whale|rocket",  # typed by tests/random_games.py
        ]
    )
)


class Texts(HTMLParser):
    """All that a page shows or speaks."""

    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_data(self, data):
        self.found.append(data)

    def handle_starttag(self, tag, attrs):
        for name, value in attrs:
            if name in TEXT_ATTRIBUTES or (name.startswith("data-") and name[5:] not in FOR_SCRIPTS):
                self.found.append(value or "")


def json_texts(value, is_text=False):
    if isinstance(value, dict):
        return [text for name, item in value.items() for text in json_texts(item, name in TEXT_FIELDS)]
    if isinstance(value, list):
        return [text for item in value for text in json_texts(item, is_text)]
    return [value] if is_text and isinstance(value, str) else []


def texts_of(response):
    if response.is_json:
        return json_texts(response.json)
    return Texts(response.get_data(as_text=True)).found if response.mimetype == "text/html" else []


def english_in(text):
    """The words of ASCII letters in it, but for what no language changes."""
    return re.findall(r"[A-Za-z\d]*[A-Za-z][A-Za-z\d]*", SAME_IN_EVERY_LANGUAGE.sub(" ", text))
