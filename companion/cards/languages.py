"""The languages in which cards can be read. To add one, write its `Vocabulary` and list it here.

A phone set to one language may dictate in another, so all are understood at once. No word may mean one thing in one
and another in the next, and only English has letters for ranks and suits.
"""

import re

from companion.cards.english import ENGLISH
from companion.cards.french import FRENCH
from companion.cards.german import GERMAN
from companion.cards.spanish import SPANISH
from companion.cards.vocabulary import blend

VOCABULARIES = {"en": ENGLISH, "es": SPANISH, "fr": FRENCH, "de": GERMAN}
KNOWN = blend(*VOCABULARIES.values())

_OTHERS = blend(*(vocabulary for vocabulary in VOCABULARIES.values() if vocabulary is not ENGLISH))
_ENGLISH_PHRASES = f"{ENGLISH.lead_in} {ENGLISH.discard} {ENGLISH.stands_for}"
_ENGLISH_WORDS = {word for word in (*ENGLISH.words, *re.findall("[a-z]+", _ENGLISH_PHRASES)) if len(word) > 1}

# The words that show which way a text is to be taken, where a letter or two could be a word.
ONLY_ENGLISH = _ENGLISH_WORDS - _OTHERS.words - _OTHERS.aces_like_cards
NOT_ENGLISH = _OTHERS.words - _ENGLISH_WORDS
