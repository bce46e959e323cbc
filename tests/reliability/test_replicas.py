import asyncio

import psycopg

from tests.reliability.scenes import deliver_to, ended, halves, postgres_only, use_http_on_any_port
from tests.world import ALICE

pytestmark = postgres_only


def query(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        return connection.execute(statement).fetchall()


async def test_a_message_a_click_and_a_stop_may_land_on_the_other_replica(world):
    halves(world)
    use_http_on_any_port(world)
    await world.start()
    deliver_to(world, world.port)
    talk, gated = await world.mention("talk"), await world.mention("refund")
    await world.shows(talk, "First half,")
    card = await world.card(gated)

    await world.start()
    deliver_to(world, world.port)
    await world.say("quick", under=talk)
    await world.slack.click(ALICE, card, "Approve")
    await world.say("stop", under=talk)

    await world.shows(gated, "Refunded.")
    await world.shows(talk, "At once.")
    assert world.texts(talk) == ["First half,", f"Stopped by <@{ALICE}>.", "At once."]
    assert len(world.agent.calls("CancelTask")) == 1


async def test_a_living_replica_finishes_a_killed_one_s_answer(world):
    go_on = halves(world)
    holder = await world.spawn()
    question = await world.mention("talk")
    answer = await world.shows(question, "First half,")
    await world.start()
    await holder.kill()
    go_on.set()
    assert await ended(world, 1) == ["completed"]
    assert world.slack.replies(question) == [answer]
    assert answer.markdown == "First half, second half."
    assert len(world.agent.runs) == 1


async def test_a_database_restart_loses_nothing_and_moves_no_thread(world, outage, database_url):
    go_on = halves(world)
    await world.start(timing={"takeover": 3})
    await world.start()
    talk, silent = await world.mention("talk"), await world.mention("silent")
    await world.shows(talk, "First half,")
    await world.until(lambda: len(world.agent.runs) == 2)

    async with outage():
        # This reply is in no task, so only the replica that heard it can deliver it.
        go_on.set()
        # Until every heartbeat is too old.
        await asyncio.sleep(3)
    ((back,),) = query(database_url, "SELECT now()::text")

    assert await ended(world, 2) == ["completed"] * 2
    assert world.texts(talk) == ["First half, second half."]
    assert world.texts(silent) == ["At last."]
    assert not world.logged("taken this thread over")
    beating = f"SELECT id FROM procrastinate_workers WHERE last_heartbeat > '{back}' ORDER BY id"
    await world.until(lambda: query(database_url, beating) == [(1,), (2,)])


async def test_a_replica_whose_worker_row_is_gone_goes_on_working(world, database_url):
    go_on = halves(world)
    await world.start()
    talk = await world.mention("talk")
    await world.shows(talk, "First half,")
    assert query(database_url, "DELETE FROM procrastinate_workers RETURNING id")
    await world.shows(await world.mention("quick"), "At once.")
    go_on.set()
    await world.ended(2)
    assert world.texts(talk) == ["First half, second half."]
    await world.until(lambda: not query(database_url, "SELECT id FROM procrastinate_jobs"))


async def test_no_job_stays_blocked_behind_a_held_thread(world, database_url):
    go_on = halves(world)
    await world.start()
    talk = await world.mention("talk")
    await world.shows(talk, "First half,")
    await world.say("quick", under=talk)
    jobs = "SELECT status::text FROM procrastinate_jobs"
    await world.until(lambda: query(database_url, jobs) == [("doing",)])
    go_on.set()
    await world.shows(talk, "At once.")
    await world.until(lambda: not query(database_url, jobs))
