import sqlite3
from contextlib import closing

import pytest

from companion.refusal import Refusal
from companion.storage.backup import back_up, restore
from tests.storage.databases import BACKENDS, empty, engine_of, everything
from tests.web.visitor import BIDS, FINISH, TRICKS


@pytest.fixture
def file(app, host, player, url, tmp_path):
    host.enter(url, BIDS | {"id": "a"}, TRICKS, {"type": "rename", "player": "Cy", "name": "Łucja"}, FINISH)
    with app.app_context():
        assert back_up(tmp_path / "backup") == 1
    return tmp_path / "backup"


@pytest.mark.parametrize("onto", BACKENDS)
def test_a_backup_restores_every_row_on_either_database(app, app_on, host, url, file, onto):
    rows, table, data = everything(app, without=["edition"]), host.read(url), file.read_bytes()
    target = app_on(onto)
    empty(target)
    with target.app_context():
        assert restore(file, replace=False) == 1
    assert everything(target, without=["edition"]) == rows
    reply = target.test_client().get(f"/api/tables/{table['id']}", headers={"Authorization": f"Bearer {host.key}"})
    assert (reply.json, file.read_bytes()) == (table, data)


def test_nothing_is_overwritten_unasked(app, host, file):
    later = host.start()
    with app.app_context():
        with pytest.raises(Refusal, match="already exists"):
            back_up(file)
        with pytest.raises(Refusal, match="--replace"):
            restore(file, replace=False)
    assert host.get(later).status == 200
    with app.app_context():
        restore(file, replace=True)
    assert host.get(later).status == 404


def test_what_is_no_backup_is_refused_and_changes_nothing(app, file, tmp_path):
    before = everything(app)
    (tmp_path / "text").write_text("scores")
    (tmp_path / "cut").write_bytes(file.read_bytes()[:20_000])
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE entries (a)")
    for name in ("text", "cut", "other", "absent"):
        with app.app_context(), pytest.raises(Refusal, match=r"not a Card Table Companion backup|no file"):
            restore(tmp_path / name, replace=True)
    assert everything(app) == before


def test_a_servers_own_file_is_restored_with_what_its_write_ahead_log_holds(app, file):
    with closing(sqlite3.connect(file)) as live:
        live.executescript("PRAGMA journal_mode = WAL; UPDATE groups SET name = 'Fridays'")
        with app.app_context():
            restore(file, replace=True)
    with engine_of(app).connect() as connection:
        assert connection.exec_driver_sql("SELECT name FROM groups").scalar() == "Fridays"
