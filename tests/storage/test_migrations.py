import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from companion.refusal import Refusal
from companion.storage.models import Base
from tests.storage.databases import engine_of, opened


def test_the_migrations_give_what_the_models_say(app):
    with engine_of(app).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_sqlite_commits_to_disk_and_keeps_its_foreign_keys(app_on):
    with engine_of(app_on("sqlite")).connect() as connection:
        values = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("journal_mode", "synchronous", "foreign_keys")
        ]
    assert values == ["wal", 2, 1]


def test_a_newer_database_is_refused(database):
    with opened(database) as app, engine_of(app).begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Refusal, match="newer"), opened(database):
        pass
