"""What a first visit to the table page costs in bytes, with headers, and what a second one must fetch again."""

import re
from urllib.parse import urljoin

from benchmarks import games
from benchmarks.phone import Phone, Reply
from benchmarks.rows import Row
from benchmarks.servers import sqlite, store
from companion.games.registry import GAMES
from companion.storage import groups
from companion.storage.keys import digest, new_key

MOST_BYTES = 60_000
MONTH = 30 * 24 * 3600
LINKS = {
    "text/html": r'<(?:link|script|img|use)\b[^>]*?\b(?:href|src)="([^"#]+)',
    "text/css": r"""(?:url\(["']?|@import ["'])(?!data:)([^"'#)]+)""",
    "text/javascript": r"""\b(?:from|import)\s*["']([./][^"']+)""",
}
# import() is kept for what few phones need: a real keyboard, a worked example, an installed iPhone app's files.
ON_DEMAND_TOO = LINKS | {"text/javascript": r"""\b(?:from|import)\s*\(?["']([./][^"']+)"""}


def _visit(phone: Phone, path: str, found: dict[str, Reply], links: dict[str, str] = LINKS) -> dict[str, Reply]:
    """The file, and all that it leads a browser to fetch."""
    reply = found[path] = phone.ask(path)
    pattern = links.get(reply.headers["content-type"].partition(";")[0])
    for link in re.findall(pattern, reply.text) if pattern else ():
        if urljoin(path, link) not in found:
            _visit(phone, urljoin(path, link), found, links)
    return found


def _size(visit: dict[str, Reply]) -> int:
    return sum(reply.size for reply in visit.values())


def _is_kept(reply: Reply | None) -> bool:
    rule = reply.headers.get("cache-control", "") if reply else ""
    age = re.search(r"max-age=(\d+)", rule)
    return bool(age and int(age[1]) >= MONTH and "immutable" in rule and not re.search("no-(cache|store)", rule))


def measure() -> list[Row]:
    key, pages = new_key(), {}
    with sqlite() as data:
        with data.filling():
            group = groups.add_group(digest(key)).id
            for slug, game in GAMES.items():
                for played in (next(games.kept_by_hand(slug)), next(games.followed(slug))):
                    for entries in (0, played.version // 2, played.version - 1, played.version):
                        pages[f"/t/{store(games.first(entries, played), group, key)}"] = game.name
        with data.served() as server, Phone(server.port, key) as phone:
            visits = {path: _visit(phone, path, {}) for path in pages}
        page = max(visits, key=lambda path: _size(visits[path]))
        # After a restart, which must not change the files' addresses.
        with data.served() as server, Phone(server.port, key) as phone:
            first, second = visits[page], _visit(phone, page, {})
            whole = _visit(phone, page, {}, ON_DEMAND_TOO)
    again = {path: reply for path, reply in second.items() if path != page and not _is_kept(first.get(path))}
    return [
        Row(
            f"A first visit to the heaviest of {len(pages)} table pages ({pages[page]}), {len(first)} files",
            f"{_size(first) / 1000:.1f} kB",
            f"uncompressed: {sum(len(reply.body) for reply in first.values()) / 1000:.1f} kB",
            f"at most {MOST_BYTES // 1000} kB",
            _size(first) <= MOST_BYTES,
        ),
        Row("The same with every script that is fetched on demand", f"{_size(whole) / 1000:.1f} kB", "", "", None),
        Row(
            "A second visit: static files that their headers do not let a browser keep",
            f"{len(again)}; {(second[page].size + _size(again)) / 1000:.1f} kB sent with the page",
            f"a first visit: {len(first) - 1}",
            "none",
            not again,
        ),
    ]
