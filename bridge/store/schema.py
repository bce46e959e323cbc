"""Brings a database up to this version's schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect

from bridge import SetupError

MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x6E6F6F726C65


def migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        # Replicas that start together take turns; the later ones find the work done.
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 60000")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    else:
        # Without this, Python's driver would commit each DDL statement on its own.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    known = sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
    current = None
    if inspect(connection).has_table("alembic_version"):
        current = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if current is not None and current not in known:
        raise SetupError(
            "DATABASE_URL: a newer version or another program wrote this database. "
            "Upgrade the bridge, or give it a database of its own."
        )
    if current != known[-1]:
        # Imported here because it would add a fifth of a second to every start.
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")
