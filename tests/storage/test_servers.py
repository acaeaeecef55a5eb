"""Real server processes: started together, raced, backed up and killed."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection, HTTPException
from itertools import count
from threading import Semaphore

import pytest

from companion.cli import main
from tests.servers import Server
from tests.storage.databases import everything, opened
from tests.web.visitor import BIDS, NAMES, TRICKS, UNDO


def call(server, address, body=None, key=""):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    try:
        data = None if body is None else json.dumps(body)
        connection.request("POST" if data else "GET", address, data, {"Authorization": f"Bearer {key}"})
        reply = connection.getresponse()
        return reply.status, json.load(reply)
    finally:
        connection.close()


class Hosted:
    def __init__(self, server):
        _, table = call(server, "/api/tables", {"game": "oh-hell", "players": NAMES})
        self.address, self.key = f"/api/tables/{table['id']}", table["key"]

    def read(self, server, file=""):
        return call(server, self.address + file, key=self.key)[1]

    def enter(self, server, entry):
        return call(server, f"{self.address}/entries", entry, self.key)[0]

    def notes(self, server):
        return [line["entry"]["note"] for line in self.read(server, "/export.json")["entries"]]


def bonus(note):
    return {"type": "bonus", "player": "Ann", "points": 1, "note": note, "id": note}


def test_two_servers_start_together_and_settle_every_race(database, tmp_path):
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(tmp_path, wait=False, DATABASE_URL=database)) for _ in range(2)]
        pool = stack.enter_context(ThreadPoolExecutor(8))
        for server in servers:
            server.wait()

        def race(table, entries):
            return sorted(pool.map(lambda n, entry: table.enter(servers[n % 2], entry), count(), entries))

        table, notes = Hosted(servers[0]), [f"note {n}" for n in range(30)]
        assert race(table, [bonus(note) for note in notes for _ in range(2)]) == [200] * 60
        assert sorted(table.notes(servers[1])) == sorted(notes)

        table = Hosted(servers[1])
        assert (
            race(table, [{"type": "bid", "player": who, "bid": bid} for who, bid in BIDS["bids"].items()]) == [200] * 3
        )
        for version, entry in enumerate([TRICKS, UNDO] * 3, 3):
            assert race(table, [entry | {"after": version}] * 8) == [200] + [409] * 7
        assert race(table, [TRICKS] * 8) == [200] + [422] * 7
        assert table.read(servers[0]) == table.read(servers[1])
        assert (table.read(servers[0])["version"], len(table.read(servers[0])["rounds"])) == (10, 1)


@pytest.mark.usefixtures("own_folder")
def test_a_backup_and_a_kill_in_mid_write_lose_no_confirmed_entry(database, tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", database)
    confirmed, in_doubt, progress = [], [], Semaphore(0)

    def write(writer):
        for number in count():
            note = f"{writer} {number}"
            try:
                assert table.enter(server, bonus(note)) == 200
            except (OSError, HTTPException):
                in_doubt.append(note)
                return
            confirmed.append(note)
            progress.release()

    with ThreadPoolExecutor(4) as pool, Server(tmp_path, DATABASE_URL=database) as server:
        table = Hosted(server)
        writers = pool.map(write, "abcd")
        assert all(progress.acquire(timeout=60) for _ in range(20))
        before_the_backup = len(confirmed)
        assert main(["backup", str(tmp_path / "backup")]) == 0
        server.kill()
        list(writers)

        server.start()
        assert set(confirmed) <= set(table.notes(server)) <= {*confirmed, *in_doubt}
        assert [table.enter(server, bonus(note)) for note in in_doubt] == [200] * 4
        assert sorted(table.notes(server)) == sorted(confirmed + in_doubt)

        with opened(f"sqlite:///{tmp_path / 'backup'}") as backup:
            rows = everything(backup)
        version = rows["tables"][0].version
        assert len(rows["entries"]) == version >= before_the_backup
        assert main(["restore", str(tmp_path / "backup"), "--replace"]) == 0
        assert table.read(server)["version"] == version, "the running server forgets what it had replayed"
        assert table.enter(server, bonus("after the restore") | {"after": version}) == 200
