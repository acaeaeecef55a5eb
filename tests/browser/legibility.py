"""Text that is cut, broken, overlapping or small, at a given width of screen and size of font."""

import os
import re
from pathlib import Path

from tests.browser.phone import LONG_NAME
from tests.reports.printed import LONG_NAMES

READ = Path(__file__).with_name("legibility.js").read_text(encoding="utf-8")
UNFOLD = """() => document.querySelectorAll("details:not(.hand-cards, .ending)").forEach((fold) => {
  fold.removeAttribute("name");
  fold.open = true;
})"""
USUAL, LARGE, DOUBLED = 16, 22, 32  # the browser's font, in px
HUGE = 40  # a heading that is this large need not double
# At the usual size these are cut short on purpose, so that a round fits one screen. Each is given whole elsewhere.
CUT_SHORT = ".bar h1 > *, .saved, .verdict-reason, .big-round, .captioned > small, .round-table .name"
LONG_WORDS = [word for name in (LONG_NAME, *LONG_NAMES) for word in re.split("[ -]", name) if len(word) > 8]
# No column of the sheet holds these. A phone hyphenates them, but headless Chromium has no dictionary.
HYPHENATED = ["Durchmarsch", "gegenüber", "nachgetragen"]
ALLOWED = {"mayBreak": [*LONG_WORDS, *HYPHENATED]}
ALLOWED_AT_USUAL_SIZE = {"mayBreak": [*LONG_WORDS, *HYPHENATED, "Christopher"], "mayBeCut": CUT_SHORT}


def set_font(page, size):
    """As in the browser's settings."""
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": size}})


def hard_to_read(page, name, views):
    """What is wrong in each view, which is a width and a font. The page is left unfolded, at its own size."""
    screen = page.viewport_size
    page.evaluate(UNFOLD)
    found, sizes = [], {}
    for width, font in views:
        page.set_viewport_size(screen | {"width": width})
        set_font(page, font)
        seen = page.evaluate(READ, ALLOWED_AT_USUAL_SIZE if font == USUAL else ALLOWED)
        found += [f"{name} at {width} px, font {font}: {fault}" for fault in seen["faults"]]
        sizes[font] = seen["sizes"]
        if folder := os.environ.get("SCREENSHOTS"):
            # Playwright's picture of a full page would put the font back to its usual size.
            page.set_viewport_size({"width": width, "height": page.evaluate("document.documentElement.scrollHeight")})
            page.screenshot(path=Path(folder, f"{width}-{font}-{name}.png"))
    set_font(page, USUAL)
    page.set_viewport_size(screen)
    for text, size in sizes.get(DOUBLED, {}).items():
        if size < min(1.7 * sizes[USUAL].get(text, 12), HUGE):
            found.append(f"{name}: did not grow: {text}")
    return found
