"""Spreadsheets in Spanish, French and German, which are read whatever the phone's language."""

from datetime import date

import pytest
from babel.dates import format_date

from companion.games.registry import GAMES as OUR_GAMES
from companion.results import dates, languages
from companion.results.languages import VOCABULARIES
from companion.results.meaning import game_called, likely_meaning
from companion.results.reading import read_results
from companion.results.vocabulary import plain
from companion.table.results import ANY_OTHER
from companion.words import speaking
from companion.words.languages import CATALOGUES, locale_of
from tests.results.samples import COLUMNS, GAMES, ROWS, read


@pytest.mark.parametrize(
    "file",
    [
        COLUMNS.replace("Date,Game", "Fecha,Juego").replace("310,", "310,no jugó") + "Totales,,1,2,3",
        COLUMNS.replace("Date,Game", "DATE,Partie").replace("310,", "310,absente") + "Moyenne,,1,2,3",
        COLUMNS.replace("Date,Game", "Datum,Spiel").replace("Søren", "Søren,Sieger").replace(",30", ",30,Ann")
        + "Summe 2024,,1,2,3",
        ROWS.replace("Date,Game,Player,Score", "Día,Juego,Jugador/a,Puntuacion"),
        ROWS.replace("Date,Game,Player,Score", "Jour,Jeu,Joueur(s),Résultat"),
        ROWS.replace("Date,Game,Player,Score", "Datum,Spiel,Spieler*in,Punkte") + ",,Gesamt,1789",
    ],
)
def test_headings_totals_and_absences(file):
    assert read(file) == read(file.replace(",", ";").encode("cp1252")) == GAMES


def test_a_partie_beside_a_game_is_its_number():
    file = "Date,Jeu,Partie,Nom,Points\n" + "".join(f"2024-05-17,Uno,{row}\n" for row in ("1,A,1", "1,B,2", "2,C,3"))
    assert [scores for _day, _game, scores in read(file)] == [{"A": 1, "B": 2}, {"C": 3}]


@pytest.mark.parametrize(
    "text",
    [
        *("1 de marzo de 2024", "viernes, 1.º de marzo del 2024", "1-mar-24", "1° MAR 2024 a las 20:30 h"),
        *("1er mars 2024", "le vendredi 1ᵉʳ mars 2024 à 20h30", "01 mars 24"),
        *("1. März 2024", "Freitag, den 1. Maerz 2024 um 20 Uhr", "1. Marz 2024, 20:30 Uhr", "Fr, 01. Mrz 24"),
    ],
)
def test_dates(text):
    assert list(dates.readings(text).values()) == [date(2024, 3, 1)]


@pytest.mark.parametrize("code", VOCABULARIES)
@pytest.mark.parametrize("form", ["full", "long", "EEE d MMM y", "EEE y-MM-dd"])
def test_the_first_week_of_every_month_as_babel_writes_it(code, form):
    for day in (date(2024, month, number) for month in range(1, 13) for number in range(1, 8)):
        text = format_date(day, form, locale_of(code))
        assert list(dates.readings(text).values()) == list(dates.readings(plain(text)).values()) == [day], text


@pytest.mark.parametrize("places", ["1.º;2ª;3°", "1ro;2do;3er", "1er;2e;3ème", "1. Platz;2. Platz;3ter"])
def test_places(places):
    (game,) = read_results(f"Datum;Spiel;Ann;Ben;Cy\n2024-05-17;Uno;{places}".encode(), {}).games
    assert [line.place for line in game.lines] == [1, 2, 3]


@pytest.mark.parametrize(("name", "is_asked"), [("Ben", False), ("Zoë", True)])
def test_a_months_accent_raises_no_question_about_the_encoding(name, is_asked):
    reading = read_results(f"Date;Jeu;Ann;{name}\n17 août 2024;Uno;1;2".encode("cp1252"), {})
    assert reading.games[0].day == date(2024, 8, 17)
    assert (reading.spelling is not None) == is_asked


def test_no_word_has_two_meanings():
    for vocabulary in VOCABULARIES.values():
        for column, words in vocabulary.headings.items():
            assert [word for word in words if languages.heading(word)[0] is not column] == []
    assert languages.HIGHEST.isdisjoint(languages.LOWEST)
    assert languages.ORDINAL_ENDINGS.isdisjoint(languages.months())


@pytest.mark.parametrize("code", CATALOGUES)
def test_games_are_known_by_their_names_in_every_language(code):
    assert code in VOCABULARIES
    with speaking(code):
        names = {str(game.name): slug for slug, game in OUR_GAMES.items()}
        others = {str(name): slug for slug, game in OUR_GAMES.items() for name in game.also_called}
        others |= {str(preset.name): ANY_OTHER for preset in OUR_GAMES[ANY_OTHER].presets}
    assert [game_called(name.upper()) for name in names] == list(OUR_GAMES)
    assert {name: game_called(name) or likely_meaning(name).game for name in others} == others
