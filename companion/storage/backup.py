"""A backup is an SQLite file, whichever database it came from or goes back to."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, Engine, create_engine, delete, func, insert, inspect, select
from sqlalchemy.exc import DatabaseError

from companion.refusal import Refusal
from companion.storage.database import migrate
from companion.storage.keys import new_id
from companion.storage.models import Base, StoredTable, db


@contextmanager
def _sqlite(file: Path) -> Iterator[Engine]:
    engine = create_engine(URL.create("sqlite", database=str(file)))
    try:
        yield engine
    finally:
        engine.dispose()


def _copy(source: Connection, target: Connection) -> int:
    for table in Base.metadata.sorted_tables:
        for rows in source.execute(select(table).execution_options(yield_per=1000)).mappings().partitions():
            target.execute(
                insert(table), [{**row, "edition": new_id()} if "edition" in row else dict(row) for row in rows]
            )
    return _count_tables(target)


def _count_tables(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(StoredTable)) or 0


def back_up(file: Path) -> int:
    """Copy one moment of the database, whatever is written meanwhile. Returns the number of tables."""
    if file.exists():
        raise Refusal(f"{file} already exists. Choose another name.")
    if not file.parent.is_dir():
        raise Refusal(f"There is no folder {file.parent}.")
    with TemporaryDirectory(dir=file.parent) as folder:
        partial = Path(folder, "partial")
        with _sqlite(partial) as engine, db.engine.connect() as source:
            migrate(engine)
            if db.engine.name == "sqlite":
                source.exec_driver_sql("BEGIN")
            else:
                source.execution_options(isolation_level="REPEATABLE READ")
            with engine.begin() as target:
                count = _copy(source, target)
        partial.rename(file)
    return count


def _is_whole(engine: Engine) -> bool:
    try:
        with engine.connect() as probe:
            ours = {"alembic_version", "tables", "entries"} <= set(inspect(probe).get_table_names())
            return ours and probe.exec_driver_sql("PRAGMA quick_check").scalar() == "ok"
    except DatabaseError:
        return False


def restore(file: Path, replace: bool) -> int:
    """In one transaction. The file itself is not touched, even if it is from an older version."""
    if not file.is_file():
        raise Refusal(f"There is no file {file}.")
    with TemporaryDirectory() as folder, _sqlite(Path(folder, "copy")) as engine:
        for suffix in ("", "-wal"):  # a server's own file has its latest entries beside it
            if Path(f"{file}{suffix}").exists():
                shutil.copyfile(f"{file}{suffix}", Path(folder, f"copy{suffix}"))
        if not _is_whole(engine):
            raise Refusal(f"{file} is not a Card Table Companion backup, or it is damaged.")
        migrate(engine)
        with engine.connect() as source, db.engine.begin() as target:
            if not replace and _count_tables(target):
                raise Refusal("The database already has tables in it. Add --replace to put the backup in their place.")
            for table in reversed(Base.metadata.sorted_tables):
                target.execute(delete(table))
            return _copy(source, target)
