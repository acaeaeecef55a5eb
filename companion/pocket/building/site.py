"""Putting the site together."""

import json
from pathlib import Path

import companion
from companion.pocket.building import bytecode, folder, libraries, licences, pages, runtime, tools
from companion.pocket.building.archives import Files, as_pack, as_zip, digest, read_in, under
from companion.pocket.building.trial import try_out
from companion.pocket.building.trimming import trimmed
from companion.refusal import Refusal
from companion.web.assets import ROOT
from companion.web.templating import COMPILED
from companion.words.catalogue_files import compiled
from companion.words.languages import CATALOGUES

PACKAGE = Path(companion.__file__).parent
REQUIREMENTS = ROOT / "requirements.txt"
RUNTIME = f"runtime/{runtime.VERSION}"
EMPTY_DATABASE = "pocket/empty.sqlite3"
NOT_THE_APP = ("_pages/", "pocket/building/", "words/catalogues/messages.pot")


def build(target: Path) -> None:
    """Nothing is written there until the whole site is made."""
    try:
        folder.earlier_files(target)
        tools.find_node()
        folder.put(_site(), target)
    except OSError as fault:
        raise Refusal(f"Cannot use {fault.filename or target}: {fault.strerror or fault}.") from None


def _site() -> Files:
    stock = runtime.fetch()
    shipped = libraries.needed(REQUIREMENTS)
    drawn = pages.draw()
    app = _app(drawn)
    python, settings = _python(stock, libraries.files(shipped), app)
    return _with_listing(drawn.site | python | _scripts(settings) | licences.gather(shipped, app))


def _app(drawn: pages.Drawn) -> Files:
    """Laid out as in a wheel."""
    code = {path: content for path, content in read_in(PACKAGE).items() if not path.startswith(NOT_THE_APP)}
    for source in [path for path in code if path.endswith(".po")]:
        code[f"{source.removesuffix('.po')}.mo"] = compiled(code.pop(source))
    static = {path: content for path, content in read_in(ROOT / "static").items() if not path.startswith("pocket/")}
    beside = under("static", static) | under(COMPILED.name, drawn.templates)
    return under("companion", code | under("_pages", beside) | {EMPTY_DATABASE: drawn.empty_database})


def _python(stock: Files, others: Files, app: Files) -> tuple[Files, dict[str, object]]:
    """The runtime's folder, and what boot.js must know of it."""
    standard, others, app = bytecode.compiled(
        stock,
        (trimmed(runtime.standard_library(stock), CATALOGUES), bytecode.WITHOUT_DOCSTRINGS),
        (trimmed(others, CATALOGUES), bytecode.WITHOUT_DOCSTRINGS),
        (app, bytecode.AS_WRITTEN),
    )
    # Apart, and named by content, so that an update of the app leaves the rest as it is.
    archives = {"python.zip": as_zip(standard), "libraries.pack": as_pack(others), "app.pack": as_pack(app)}
    try_out(stock | {runtime.STANDARD_LIBRARY: archives["python.zip"]}, others | app)
    named = {f"{digest(content)[:10]}-{name}": content for name, content in archives.items()}
    standard_library, *packs = named
    settings: dict[str, object] = {
        "folder": RUNTIME,
        "standardLibrary": standard_library,
        "packs": packs,
        "lock": {"info": json.loads(stock[runtime.LOCK_FILE])["info"], "packages": {}},
    }
    return under(RUNTIME, named | {name: stock[name] for name in runtime.PROGRAM}), settings


def _declare(name: str, value: object) -> bytes:
    return f"const {name} = {json.dumps(value, separators=(',', ':'))};\n".encode()


def _scripts(settings: dict[str, object]) -> Files:
    scripts = read_in(ROOT / "static/pocket")
    scripts["boot.js"] = _declare("RUNTIME", settings) + scripts["boot.js"]
    worker = scripts.pop(folder.WORKER, b"")
    return under("pocket", scripts) | {folder.WORKER: worker}


def _with_listing(site: Files) -> Files:
    """The service worker holds the listing and so cannot be in it, but a change to it makes a new version too."""
    files = {path: {"bytes": len(site[path]), "sha256": digest(site[path])} for path in sorted(site)}
    version = digest(json.dumps(files).encode())[:16]
    del files[folder.WORKER]
    listing = {"version": version, "files": files}
    return site | {
        folder.LISTING: json.dumps(listing, indent=1).encode(),
        folder.WORKER: _declare("SITE", listing) + site[folder.WORKER],
    }
