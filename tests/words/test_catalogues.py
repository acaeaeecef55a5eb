"""Each catalogue has every message, with the values that its English has."""

from functools import cache
from string import Formatter

import pytest
from babel.messages.catalog import Message
from babel.messages.pofile import read_po

from companion.games.registry import GAMES
from companion.words import speaking
from companion.words.catalogue_files import FOLDER
from tests.words.test_messages import FOLDERS, extracted

FILES = sorted(FOLDER.glob("*.po"))
each_catalogue = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)


@cache
def marked():
    return set().union(*map(extracted, FOLDERS))


@cache
def catalogue_in(file):
    with file.open("rb") as source:
        return read_po(source, abort_invalid=True)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(text):
    return {(name, spec, how) for _, name, spec, how in Formatter().parse(text) if name is not None}


def fault(message, plurals):
    english, translated = forms(message.id), forms(message.string)
    if message.fuzzy or not all(translated) or len(translated) != (plurals if message.pluralizable else 1):
        return "not translated"
    try:
        found = [placeholders(text) for text in translated]
    except ValueError:
        return "a brace without its partner"
    allowed = set().union(*map(placeholders, english))
    needed = [placeholders(english[-1])] * len(found)
    if message.pluralizable:
        allowed |= placeholders("{count}")
        needed[0] = placeholders(english[0]) - placeholders("{count}")  # "one card" may do without the figure
    return (
        None if all(need <= has <= allowed for need, has in zip(needed, found, strict=True)) else "other placeholders"
    )


def test_spanish_french_and_german_are_there():
    assert {"es", "fr", "de"} <= {file.stem for file in FILES}


@each_catalogue
def test_it_has_just_the_messages_that_are_marked(file):
    has = {forms(message.id) for message in catalogue_in(file) if message.id}
    assert (marked() - has, has - marked()) == (set(), set()), "run `make words`, and translate what it adds"


@each_catalogue
def test_each_message_is_translated_with_its_placeholders(file):
    catalogue = catalogue_in(file)
    faults = {message.id: fault(message, catalogue.num_plurals) for message in catalogue if message.id}
    assert {english: why for english, why in faults.items() if why} == {}


@each_catalogue
def test_no_two_games_share_a_name(file):
    with speaking(file.stem.replace("_", "-")):
        assert len({str(game.name) for game in GAMES.values()}) == len(GAMES)


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (Message("Round {number}", "Ronda {number}"), None),
        (Message("Round {number}", ""), "not translated"),
        (Message("Round {number}", "Ronda {number}", flags=["fuzzy"]), "not translated"),
        (Message("Round {number}", "Ronda"), "other placeholders"),
        (Message("Round {number}", "Ronda {número}"), "other placeholders"),
        (Message("Round {number}", "Ronda {number:d}"), "other placeholders"),
        (Message("Round {number}", "Ronda {number"), "a brace without its partner"),
        (Message(("{count} card", "{count} cards"), ("una carta", "{count} cartas")), None),
        (Message(("{count} card", "{count} cards"), ("una carta", "cartas")), "other placeholders"),
        (Message(("{count} card", "{count} cards"), ("una carta",)), "not translated"),
    ],
)
def test_a_bad_translation_is_found(message, expected):
    assert fault(message, plurals=2) == expected
