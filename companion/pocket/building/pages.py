"""What the app itself gives the site: static files, the manifest, the shell, and an empty database."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from flask import Flask, render_template

from companion.hosting.settings import Settings, sqlite_address
from companion.pocket.building.archives import Files, read_in, under
from companion.storage.models import db
from companion.web import assets, create_app, script_words
from companion.words import speaking
from companion.words.languages import CATALOGUES, ENGLISH

SHELL = "pocket/shell.html"


class Drawn(NamedTuple):
    site: Files
    templates: Files  # as Python modules
    empty_database: bytes


def draw() -> Drawn:
    with TemporaryDirectory() as folder:
        file = Path(folder, "empty.sqlite3")
        app = create_app(Settings(sqlite_address(file), secret="signs nothing that is kept", pocket=True))
        with app.test_request_context(base_url="https://pocket.invalid"):
            site = _static(app) | _shell()
            db.engine.dispose()
        with closing(sqlite3.connect(file)) as database:
            database.execute("PRAGMA journal_mode = DELETE")
            database.execute("VACUUM")
        app.jinja_env.compile_templates(
            Path(folder, "templates"), filter_func=_is_template, zip=None, ignore_errors=False
        )
        return Drawn(site, read_in(Path(folder, "templates")), file.read_bytes())


def _is_template(name: str) -> bool:
    return not Path(name).name.startswith(".")  # a file manager's or an editor's own file


def _static(app: Flask) -> Files:
    site = under(f"static/{assets.stamp()}", assets.files())
    # Python in the phone cannot read the pocket edition's own scripts, so their messages do not change the address.
    own_scripts = [file.read_bytes() for file in (assets.ROOT / "static/pocket").glob("*.js")]
    for code in CATALOGUES.keys() - {ENGLISH}:
        with speaking(code):
            address = script_words.address()
        site[address.removeprefix("/")] = script_words.written(code, CATALOGUES[code], *own_scripts)
    # A manifest's addresses are read from where it lies, so relative ones hold under any path.
    manifest = app.test_client().get("/manifest.webmanifest").data.replace(b'":"/', b'":"./')
    return site | {"manifest.webmanifest": manifest}


def _shell() -> Files:
    languages = {}
    for code in CATALOGUES:
        with speaking(code):
            words = script_words.address() if code != ENGLISH else ""
            languages[code] = {"words": words, "page": render_template("pocket/starting.html")}
    page = render_template(SHELL, stamp=assets.stamp(), languages=languages).encode()
    return {"index.html": page, "404.html": page}
