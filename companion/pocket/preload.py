"""The part of starting that is the same every time, and so can be kept in a snapshot (static/pocket/snapshot.js).

Nothing here may open the database, keep a file open, or read the clock or a secret.
"""

import gc
import random
from importlib import import_module, invalidate_caches

MODULES = (
    *("companion.pocket.running", "sqlalchemy.dialects.sqlite", "encodings.idna"),
    *("babel.dates", "babel.lists", "babel.numbers"),
)


def load() -> None:
    gc.disable()  # what is made here lives for ever, so looking for garbage in it is wasted
    for module in MODULES:
        import_module(module)
    import_module("sqlalchemy.orm").configure_mappers()
    import_module("companion.web.assets").stamp()
    import_module("babel.localedata").load(import_module("companion.words.languages").OUR_ENGLISH)
    gc.freeze()
    gc.enable()


def wake() -> None:
    """Forget what held only when the snapshot was taken. Without this, every start would draw the same dealer."""
    random.seed()
    invalidate_caches()
