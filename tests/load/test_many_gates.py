"""Gates that all fall due together are looked after a few at a time, behind real work."""

from bridge.store.database import Database
from bridge.store.queries import take_due_threads
from bridge.store.tables import Signal, Thread, Turn


async def test_a_sweep_takes_all_work_and_only_the_longest_overdue_gates(tmp_path, database_url):
    def fill(session):
        names = ["first", "second", "third", "clicked", "asked", "held"]
        for at, name in enumerate(names, 1):
            held = 1 if name == "held" else None
            session.add(Thread(id=name, channel="C", ts="1", wake_at=at, trusted_until=held))
        session.add(Signal(thread_id="clicked", kind="approve"))
        session.add(Turn(id="t", thread_id="asked", ts="1", author="U", addressed=True))

    database = Database(database_url or f"sqlite:///{tmp_path}/bridge.db")
    await database.open()
    await database.run(fill)
    sweeps = [set(await database.run(take_due_threads, 0, 60, 2)) for _ in range(3)]
    await database.close()
    assert sweeps == [{"first", "second", "clicked", "asked", "held"}, {"third"}, set()]
