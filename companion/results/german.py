"""A spreadsheet's words in German."""

from companion.results.vocabulary import Column, Vocabulary

GERMAN = Vocabulary(
    headings={
        Column.DATE: ("Datum", "Spieldatum", "Gespielt am", "Wann", "Termin", "Spieltag", "Tag", "Abend"),
        Column.GAME: ("Spiel", "Spielname", "Kartenspiel", "Spiele"),
        Column.NUMBER: ("Spielnummer", "Spiel-Nr.", "Spielnr.", "Partie", "Tisch"),
        Column.PLAYER: ("Spieler", "Spielerin", "Spieler/in", "Spielername", "Mitspieler", "Teilnehmer", "Wer"),
        Column.TEAM: ("Team", "Mannschaft", "Partei", "Paar"),
        Column.SCORE: ("Punkte", "Endstand", "Punktzahl", "Punktestand", "Pkt.", "Ergebnis", "Gesamt", "Summe"),
        Column.PLACE: ("Platz", "Platzierung", "Rang"),
        Column.WINS: ("Wer gewinnt",),
        Column.REMARK: (
            *("Notiz", "Notizen", "Kommentar", "Kommentare", "Bemerkung", "Bemerkungen", "Anmerkung", "Anmerkungen"),
            *("Sieger", "Siegerin", "Sieger/in", "Gewinner", "Gewinnerin", "Gewinner/in", "Verlierer", "Gastgeber"),
            *("Geber", "Wo", "Ort", "Uhrzeit", "Zeit", "Wochentag", "Woche", "Monat", "Jahr", "Saison", "Nr."),
            *("Lfd. Nr.", "Nummer", "Zeile", "Runde", "Runden"),
        ),
    },
    numbers_or_games=("Partie",),
    months={"Jänner": 1, "Jaenner": 1, "Jän": 1, "Feber": 2, "Maerz": 3, "Mrz": 3},
    date_fillers=("Sonnabend", "am", "den", "der", "um"),
    ordinal_endings=("ter", "te", "Platz"),
    totals=(
        *("Gesamt", "Summe", "Summen", "Gesamtsumme", "Zwischensumme", "Insgesamt", "Durchschnitt", "Schnitt"),
        *("Mittelwert", "Siege", "Gespielt"),
    ),
    absent=("abwesend", "fehlt", "gefehlt", "nicht da", "nicht dabei", "nicht gespielt", "k. A.", "#NV"),
    highest=("höchste", "hoechste", "hoch", "meiste"),
    lowest=("niedrigste", "niedrig", "wenigste"),
)
