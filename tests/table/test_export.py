import pytest

from companion.refusal import Refusal, TooLarge
from companion.table.export import FORMAT_VERSION, export_table, import_table
from tests.checks import correct
from tests.table.rounds import hands
from tests.tables import enter, new_table


def exported():
    return export_table(new_table("three-thirteen", 2).enter(hands(0, 5), "Ann", "2024-05-01T20:00:00Z"))


def test_who_entered_what_and_when_is_kept():
    record = import_table(exported()).records[0]
    assert (record.by, record.at) == ("Ann", "2024-05-01T20:00:00Z")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "other"}, "not the export"),
        ({"format_version": FORMAT_VERSION + 1}, "newer"),
        ({"format_version": "1"}, "no version"),
        ({"start": None}, "start"),
        ({"entries": {}}, "list"),
        ({"entries": [{"entry": hands(0, 5)}, {"entry": hands(0, 500)}]}, "Entry 2.*Ben"),
        ({"entries": [{"entry": {"type": "undo"}}]}, "Entry 1.*nothing to undo"),
    ],
)
def test_a_broken_or_newer_export_gets_its_cause_named(change, cause):
    with pytest.raises(Refusal, match=cause):
        import_table(exported() | change)


def test_importing_leaves_the_document_as_it_was():
    document = exported()
    import_table(document)
    assert document == exported()


def test_an_export_of_endless_corrections_is_cut_short():
    document = export_table(enter(new_table("three-thirteen", 2), hands(0, 5), *[correct(1, hands(0, 6))] * 20))
    assert import_table(document).version == 21
    with pytest.raises(TooLarge):
        import_table(document, budget=100)
