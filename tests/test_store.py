import sqlite3
from contextlib import closing

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from iris.store.migrations import upgrade
from iris.store.tables import REVISION, metadata
from tests.support.home import todo


def test_the_migrations_build_exactly_the_declared_schema(home):
    with create_engine("sqlite://").begin() as connection:
        upgrade(connection)
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == REVISION
        assert compare_metadata(context, metadata) == []


def test_an_older_database_is_copied_and_then_migrated(home):
    (home.folder / "data").mkdir()
    with create_engine(f"sqlite:///{home.folder}/data/iris.db").begin() as connection:
        upgrade(connection, "0001")
    home.text("chat", "add buy milk")
    assert home.titles() == ["buy milk"]
    assert (home.folder / f"data/iris-before-{REVISION}.db").exists()


def test_the_data_folder_is_private(home):
    home.text("plan")
    assert (home.folder / "data").stat().st_mode & 0o077 == 0


def test_a_database_from_a_newer_iris_is_refused_untouched(home):
    home.open().store.database.close()
    path = home.folder / "data/iris.db"
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    result = home.run("plan")
    assert result.exit_code == 1
    assert "newer Iris" in result.stderr
    assert path.read_bytes() == before


def test_a_damaged_database_gets_a_clear_message(home):
    (home.folder / "data").mkdir()
    (home.folder / "data/iris.db").write_text("not a database" * 100)
    result = home.run("plan")
    assert result.exit_code == 1
    assert "iris.db cannot be used" in result.stderr


def test_the_copy_of_a_source_that_was_removed_goes_the_next_morning(home):
    home.calendar(todo("Secret"))
    home.text("tasks")
    assert home.open().store.cache.versions("work")
    home.configure(sources=[])
    home.text("tick")
    assert not home.open().store.cache.versions("work")
