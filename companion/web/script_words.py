"""The scripts' own messages in a language other than English, as one more script. static/js/words.js reads it."""

import hashlib
import json
import re
from functools import cache
from gettext import NullTranslations, c2py

from flask import Blueprint, Response, abort

from companion.web import assets
from companion.web.prefix import root
from companion.words.languages import CATALOGUES, language

TEXT = r'("(?:[^"\\]|\\.)*")'
MARKED = re.compile(rf"\b_\(\s*{TEXT}|\bngettext\(\s*{TEXT},\s*{TEXT}")
PLURAL_RULE = re.compile(r"\bplural=([^;]+)")
COUNTS = range(200)  # enough to meet each plural form of a language

routes = Blueprint("script_words", __name__)


def messages(*more_scripts: bytes) -> set[tuple[str, str]]:
    """Each with its plural, if it has one. A compiled catalogue no longer says which messages are the scripts'."""
    scripts = [data for name, data in assets.files().items() if name.startswith("js/")]
    source = b"\n".join([*scripts, *more_scripts]).decode()
    return {(json.loads(plain or one), json.loads(several or '""')) for plain, one, several in MARKED.findall(source)}


@cache
def written(code: str, catalogue: NullTranslations, *more_scripts: bytes) -> bytes:
    found = PLURAL_RULE.search(catalogue.info().get("plural-forms", ""))
    rule = found[1] if found else "n != 1"
    form_of = c2py(rule)  # which takes nothing but arithmetic on n, and that reads the same in JavaScript
    examples = {form_of(count): count for count in reversed(COUNTS)}
    texts, plurals = {}, {}
    for one, several in sorted(messages(*more_scripts)):
        if several:
            plurals[one] = {form: catalogue.ngettext(one, several, count) for form, count in examples.items()}
        else:
            texts[one] = catalogue.gettext(one)
    words = json.dumps({"texts": texts, "plurals": plurals}, ensure_ascii=False)
    return f'(self.catalogues ??= {{}})["{code}"] = {{ ...{words}, form: (n) => Number({rule}) }};\n'.encode()


def _stamp(code: str) -> str:
    return hashlib.sha256(written(code, CATALOGUES[code])).hexdigest()[:10]


@routes.app_template_global("script_words")
def address() -> str:
    return f"{root()}/static/{_stamp(language())}/words/{language()}.js"


@routes.get("/static/<version>/words/<code>.js")
def script(version: str, code: str) -> Response:
    if code not in CATALOGUES:
        abort(404)
    keep = assets.KEEP if version == _stamp(code) else {}
    return Response(written(code, CATALOGUES[code]), mimetype=assets.TYPES[".js"], headers=keep)
