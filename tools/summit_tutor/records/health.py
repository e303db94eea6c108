"""Whether the database would take a student's work now."""

from concurrent.futures import Future, ThreadPoolExecutor

from sqlalchemy import column, false, table, update

from summit_tutor.errors import StorageFailure
from summit_tutor.records.database import Database
from summit_tutor.records.tables.people import Person

PATIENCE_SECONDS = 5
_REVISION = table("alembic_version", column("version_num"))


class Health:
    """Anyone may ask, so those who ask together share one trial, and none waits as long as a lock can last."""

    def __init__(self, database: Database) -> None:
        self._database, self._worker = database, ThreadPoolExecutor(1)
        self._trial: Future[None] | None = None

    def trouble(self) -> str | None:
        if self._trial is None or self._trial.done():
            self._trial = self._worker.submit(self._write)
        try:
            self._trial.result(PATIENCE_SECONDS)
        except TimeoutError:
            return "the database is locked or does not answer"
        except StorageFailure:
            return "the database cannot be reached or written"
        return None

    def _write(self) -> None:
        """A change and its undoing, since SQLite skips a write that changes nothing."""
        with self._database.transaction() as session:
            session.execute(update(Person).where(false()).values(name=""))  # PostgreSQL locks each table apart
            revision = session.scalar(_REVISION.select().with_for_update())
            for value in ("", revision):
                session.execute(_REVISION.update().values(version_num=value))
