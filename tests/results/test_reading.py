import json
import subprocess
import sys
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from companion.cli import main
from companion.refusal import Refusal, TooLarge, Unreadable
from companion.results import limits
from companion.results.questions import Unclear
from companion.results.reading import read_results
from tests.results.samples import CELLS, COLUMNS, GAMES, ROWS, read, workbook

HEAD = "Date,Game,Ann,Ben\n"
LONG_HEAD = "Date,Game,Player,Score\n"
SAME_GAMES = {
    "as it is": lambda text: text,
    "semicolons": lambda text: "sep=;\n" + text.replace(",", ";").replace("1250", "1.250"),
    "tabs": lambda text: text.replace(",", "\t").replace("1250", "1,250"),
    "spaces after commas": lambda text: text.replace(",", ", "),
    "old line ends": lambda text: text.replace("\n", "\r"),
    "empty rows": lambda text: text.replace("\n", "\r\n,,,\r\n"),
    "empty columns": lambda text: "," + text.replace(",", ",,").replace("\n", ",\n,"),
    "a title": lambda text: "Cards; Fridays; 2024\nDate,2024-12-31\n\n" + text,
    "capitals": lambda text: text.replace("Date,Game", "DATE (y-m-d), game:"),
    "a footnote": lambda text: text + "\nKept by Ann\n",
    "dates left blank": lambda text: text.replace("2024-05-17,Yaniv", ",Yaniv"),
    "headings again": lambda text: text.replace("2024-06-07", text.split("\n")[0] + "\n2024-06-07", 1),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "Windows": lambda text: text.encode("cp1252"),
    "decomposed": lambda text: "\ufeff" + text.replace("-8", "\u22128"),
}


@pytest.mark.parametrize("layout", [COLUMNS, ROWS], ids=["columns", "rows"])
@pytest.mark.parametrize("saved", SAME_GAMES)
def test_a_file_reads_the_same_however_it_was_saved(layout, saved):
    assert read(SAME_GAMES[saved](layout)) == GAMES


@pytest.mark.parametrize(
    "file",
    [
        COLUMNS + "Total,,362,86,1341\nAverage,,120.7,43,447\n",
        COLUMNS + ",Totals,1,2,3\n",
        COLUMNS + ",,362,86,1341\n",
        COLUMNS.replace("2024-06-07", "2024-05-17,Total,362,-8,1280\n2024-06-07"),
        COLUMNS.replace("Søren", "Søren,Total,Notes").replace(",30", ",30,74,at 8").replace("50", "50,1560")[:-1]
        + ",155",
        ROWS + "Total,,Ann,362\n,,Ben,86\n",
        ROWS + ",,Total,1789\n",
        ROWS + ",,,1789\n",
        ROWS.replace("Søren,30\n", "Søren,30\n,,Total,74\n"),
    ],
)
def test_totals_are_left_out_and_said_to_be(file):
    assert read(file) == GAMES
    assert "left out as a total" in " ".join(map(str, read_results(file.encode(), {}).left_out))


def test_games_may_run_across_the_sheet():
    across = "\n".join(map(",".join, zip(*(line.split(",") for line in COLUMNS.splitlines()), strict=True)))
    assert read(across) == GAMES
    with pytest.raises(Unreadable, match="Cell D4 says “9x”"):
        read(across.replace("94", "9x"))


def test_a_sheet_of_one_game_needs_only_names_at_the_top():
    assert read(",Ann,Ben\n17 May 2024,1,2\n") == [("2024-05-17", "", {"Ann": 1, "Ben": 2})]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Zoë,Iñaki"),
        ("mac_roman", "Zoë,José"),
        ("cp850", "Zoë,José"),
        ("cp1250", "Łukasz,Małgosia"),
        ("cp1251", "Анна,Борис"),
        ("cp932", "太郎,花子"),
    ],
)
def test_old_encodings(encoding, names):
    assert list(read(f"Date,Game,{names}\n2024-05-17,Uno,1,2".encode(encoding))[0][2]) == names.split(",")


@pytest.mark.parametrize(
    "spelling",
    [
        *("17/5/24", "05/17/2024", "17.05.2024", "17. 5. 2024", "2024/5/17", "20240517", "45429", "17-May-24"),
        *("May 17, 2024", "Friday the 17th of May 2024", "2024-05-17T23:30:00-07:00", "5/17/2024 7:30 PM"),
    ],
)
def test_dates(spelling):
    assert read(f'{HEAD}"{spelling}",Uno,1,2')[0][0] == "2024-05-17"


@pytest.mark.parametrize(
    ("spelling", "score"),
    [
        *[("1,250", 1250), ("1 250", 1250), ("1\u202f250", 1250), ("1’250", 1250), ("1,250.00", 1250)],
        *[("1.234.567", 1234567), ("5,000", 5000), ("12,0", 12), ("(8)", -8), ("8-", -8), ("–8", -8), ("+8", 8)],
        *[("4.1E+01", 41), ("-", None), ("—", None), ("n/a", None)],
    ],
)
def test_scores(spelling, score):
    assert read(f'{HEAD}2024-05-17,Uno,"{spelling}",2')[0][2].get("Ann") == score


def test_one_plain_date_settles_the_others():
    assert read(f"{HEAD}3/4/2024,Uno,1,2\n4/13/2024,Uno,1,2")[0][0] == "2024-03-04"
    assert read(f"{HEAD}3/4/2024,Uno,1,2\n13/4/2024,Uno,1,2")[0][0] == "2024-04-03"
    assert read(f"{HEAD}4/4/2024,Uno,1,2")[0][0] == "2024-04-04"


@pytest.mark.parametrize(
    ("file", "cell", "answer", "last"),
    [
        (HEAD + "3/4/2024,Uno,1,2", "A2", "day-first", ("2024-04-03", "Uno", {"Ann": 1, "Ben": 2})),
        (
            HEAD + "13.4.2024,Uno,1,2\n3/4/2024,Uno,1,2",
            "A3",
            "month-first",
            ("2024-03-04", "Uno", {"Ann": 1, "Ben": 2}),
        ),
        (HEAD + "24-05-17,Uno,1,2", "A2", "year-first", ("2024-05-17", "Uno", {"Ann": 1, "Ben": 2})),
        (HEAD + "2024-05-17,Uno,1.250,2", "C2", "thousands", ("2024-05-17", "Uno", {"Ann": 1250, "Ben": 2})),
        (HEAD + "2024-05-17,Uno,5.000,2.000", "C2", "decimals", ("2024-05-17", "Uno", {"Ann": 5, "Ben": 2})),
        (HEAD + "2024-05-17,Uno,5,2,7", "E2", "out", ("2024-05-17", "Uno", {"Ann": 5, "Ben": 2})),
        (HEAD + "2024-05-17,Uno,5,crisps", "D2", "out", ("2024-05-17", "Uno", {"Ann": 5})),
        ("Date,Ann,Total\n2024-05-17,5,2", "C1", "result", ("2024-05-17", "", {"Ann": 5, "Total": 2})),
        (COLUMNS + ",,1,2,3", "B5", "total", GAMES[-1]),
        (ROWS + ",,Total,7", "C10", "result", (*GAMES[-1][:2], GAMES[-1][2] | {"Total": 7})),
    ],
)
def test_two_readings_are_asked_about(file, cell, answer, last):
    with pytest.raises(Unclear, match=f"Cell {cell} ") as unclear:
        read(file)
    assert read(file, **{unclear.value.question.key: answer})[-1] == last


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (HEAD + "2024-05-17,Uno,1o4,2", "Cell C2 says “1o4”. That is not a score"),
        (HEAD + "2024-05-17,Uno,1,2.5", "Cell D2 .* whole number"),
        (HEAD + "2024-05-17,Uno,1.0,2.125", "Cell D2"),
        (HEAD + "2024-05-17,Uno,1," + "9" * 12, "Cell D2 .* too many digits"),
        (HEAD + "2024-02-30,Uno,1,2", "Cell A2 .* not a date"),
        (HEAD + "17 May,Uno,1,2", "Cell A2 .* not a date"),
        (HEAD + ",Uno,1,2", "Cell A2 is empty"),
        (HEAD + "2024-05-17,,1,2\n,Uno,1,2", "Cell B2 is empty"),
        (HEAD + "13/4/2024,Uno,1,2\n4/13/2024,Uno,1,2", "Cell A3 .* cell A2"),
        (HEAD + '2024-05-17,"Uno,1,2\n2024-05-18,Uno,1,2\n', "Line 2 has a quotation mark"),
        ("Date,Game,Ann,ANN\n2024-05-17,Uno,1,2", "Cell D1 .* twice"),
        ("Date,Player,Score,Player,Score\n2024-05-17,Ann,1,Ben,2", "Cell D1"),
        (ROWS + "2024-06-07,Three Thirteen,Søren,61", "Cell C10 .* twice"),
        (ROWS + "2024-06-07,Three Thirteen,,5", "Cell C10 is empty"),
        (HEAD + "2024-05-17,Uno,1st,20", "Cell D2 .* a place to every player"),
        ("Date,Player,Team,Score\n2024-05-17,Ann,A,1\n,Ben,A,2", "Cell D3 .* same team"),
        ("Ann,Ben\n1,2", "Cell A1 .* No row of headings"),
        (ROWS.replace("1250", "1,250"), "Cell D6 .* more cells"),
        (ROWS.replace("310", "31,5"), "Cell D5 .* more cells"),
        (COLUMNS.replace("310,,1250", "1,310,5,"), "Cell C3 .* more cells"),
        (HEAD, "no scores"),
        ("", "empty"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save it"),
        (b"PK\x03\x04 and no more", "not an xlsx"),
    ],
)
def test_refusals_name_the_cell(file, reason):
    with pytest.raises(Unreadable, match=reason):
        read(file)


def rows(names):
    return LONG_HEAD + "".join(
        f"2024-05-17,Uno,{name},{at}\n" if name != " " else "\n" for at, name in enumerate(names)
    )


@pytest.mark.parametrize(
    ("names", "games"), [("ABCABD", ["ABC", "ABD"]), ("ABBA", ["AB", "BA"]), ("AB CA", ["AB", "CA"])]
)
def test_one_game_played_twice_in_a_night(names, games):
    assert ["".join(scores) for _day, _game, scores in read(rows(names))] == games


def test_a_player_who_could_be_in_either_game_is_not_guessed_at():
    with pytest.raises(Unreadable, match="Cell C5"):
        read(rows("ABCBD"))


def test_a_player_whom_a_slip_parts_from_their_game_is_pointed_out():
    assert not read_results(ROWS.encode(), {}).warning
    assert "cell D2" in str(read_results(ROWS.replace("Oh Hell", "Oh Hel", 1).encode(), {}).warning)


def test_a_games_number_need_only_be_in_its_first_row():
    file = "Date,Game,Match,Name,Points\n2024-05-17,Uno,1,A,1\n,,,B,2\n,,2,C,3\n,,,D,4"
    assert [scores for _day, _game, scores in read(file)] == [{"A": 1, "B": 2}, {"C": 3, "D": 4}]


def test_rows_sorted_by_player():
    head, *lines = ROWS.splitlines()
    assert read("\n".join([head, *sorted(lines, key=lambda line: line.split(",")[2])])) == GAMES


def test_a_workbook_may_have_a_sheet_for_each_year_and_others():
    file = workbook(About=[["Our club"]], Spring=CELLS[:3], Summer=[[], CELLS[0], CELLS[3], ["Total", None, "=C3"]])
    assert read(file) == GAMES
    with pytest.raises(Unreadable, match=r"Cell Summer!C2 .* whole number"):
        read(workbook(Spring=CELLS, Summer=[CELLS[0], [*CELLS[1][:2], 1.234]]))


def test_a_formula_that_was_never_worked_out_is_not_taken_for_an_absence():
    with pytest.raises(Unreadable, match=r"Cell D2 .* formula"):
        read(workbook(Sheet=[CELLS[0], [*CELLS[1][:3], "=40+2"]]))


def test_limits(monkeypatch):
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (limits.LARGEST_UNPACKED + 1))
    with pytest.raises(TooLarge, match="unpacks"):
        read(packed.getvalue())
    with pytest.raises(TooLarge, match="8 MB"):
        read(b"a" * (limits.LARGEST_FILE + 1))
    monkeypatch.setattr(limits, "MOST_ROWS", 10)
    for file in (HEAD + "2024-05-17,Uno,1,2\n" * 61, workbook(Sheet=CELLS * 16)):
        with pytest.raises(TooLarge, match="10 rows"):
            read(file)


def test_a_workbook_may_not_declare_entities():
    packed = BytesIO()
    with ZipFile(BytesIO(workbook(Sheet=CELLS))) as source, ZipFile(packed, "w") as archive:
        for name in source.namelist():
            declared = b'<!DOCTYPE a [<!ENTITY b "c">]>' if "sheet1" in name else b""
            archive.writestr(name, declared + source.read(name))
    with pytest.raises(Refusal, match="damaged"):
        read(packed.getvalue())


def test_the_command(tmp_path, capsys):
    file = tmp_path / "results.csv"
    file.write_text(HEAD + "3/4/2024,Uno,1,2")
    assert main(["results", str(file)]) == 2
    assert "Cell A2" in capsys.readouterr().err
    assert main(["results", str(file), "--json", "--day-first"]) == 0
    games = json.loads(capsys.readouterr().out)["games"]
    assert games == [{"date": "2024-04-03", "game": "Uno", "scores": {"Ann": 1, "Ben": 2}}]
    assert main(["results", str(file), "--month-first"]) == 0
    assert "2024-03-04  Uno  Ann 1, Ben 2" in capsys.readouterr().out
    assert main(["results", str(tmp_path / "missing.csv")]) == 2


def test_the_app_starts_without_openpyxl():
    check = "import sys, companion.web; sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


NIGHTS = "2024-05-17,Hearts,80,120\n,Hearts,70,110\n,,150,230\n2024-05-24,Hearts,10,120\n,,20,110\n,,30,230\n"


@pytest.mark.parametrize("has_games", [True, False])
def test_each_nights_total_is_left_out_though_nothing_calls_it_one(has_games):
    file = HEAD + NIGHTS + "2024-05-31,Hearts,1,100\n"
    if not has_games:
        file = file.replace("Hearts", "")
    assert [scores["Ann"] for _day, _game, scores in read(file)] == [80, 70, 10, 20, 1]


@pytest.mark.parametrize(
    ("file", "cell"),
    [
        (HEAD + "2024-05-17,Hearts,80,120\n,,80,120\n2024-05-24,Hearts,1,100", "B3"),
        ("Date,Ann,Ben\n2024-05-17,80,120\n2024-05-24,80,110\n,160,231", "A4"),
        ("Date,Game,Ann,Ben,Ann total\n2024-05-17,Hearts,80,120,80", "E1"),
        ("Date,Game,Ann,Ben,,Name,Total\n2024-05-17,Hearts,80,120,,Ann,80", "G1"),
        ("Date,Winner,Loser,Score\n2024-05-17,Ann,Ben,112", "D2"),
    ],
    ids=["one game's total", "a total that is wrong", "a running total", "a table beside it", "nobody's score"],
)
def test_what_may_be_no_game_or_no_player_is_asked_about(file, cell):
    with pytest.raises(Unclear, match=f"Cell {cell} "):
        read(file)


@pytest.mark.parametrize(
    ("file", "games"),
    [
        ("Date,Game,Team,Score\n2024-05-17,Spades,A & B,512\n,,C & D,40", [("Spades", {"A & B": 512, "C & D": 40})]),
        ("Date,Game,Hands,Ann\n2024-05-17,Hearts,8,20\n,Wins,,1", [("Hearts", {"Ann": 20})]),
        ("Date,Game,Ann\n2024-05-17,1,20\n,2,20", [("", {"Ann": 20})] * 2),
        ("Date,Game,Ann\n2024-05-17,500,20", [("500", {"Ann": 20})]),
    ],
    ids=["teams alone", "hands and wins", "games counted", "a number for a name"],
)
def test_other_ways_that_clubs_keep_results(file, games):
    assert [game[1:] for game in read(file)] == games


def test_each_way_of_writing_dates_has_its_own_question():
    file, answers = HEAD + "24-05-17,Uno,1,2\n3/4/24,Uno,1,2", {}
    for order in ("year-first", "day-first"):
        with pytest.raises(Unclear) as unclear:
            read(file, **answers)
        answers[unclear.value.question.key] = order
    assert sorted(day for day, *_ in read(file, **answers)) == ["2024-04-03", "2024-05-17"]
