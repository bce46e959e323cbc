"""kill -9, then a new start on the same database."""

from bridge.store import inbox
from bridge.store.tables import Origin, Thread, Turn, TurnState
from tests.reliability.scenes import LONG, ended, halves
from tests.world import ALICE, BOB, DANA, DM, GENERAL, OPS, sqlite_only


async def test_open_answers_waiting_messages_and_cards_all_go_on(world):
    go_on = halves(world)
    world.configure(approvals={"approvers": [BOB, DANA], "required": 2})
    process = await world.spawn()
    edited = await world.mention("talk")
    streamed = await world.say("talk", channel=DM)
    paged = await world.mention("long", channel=OPS)
    for question in (edited, streamed, paged):
        await world.shows(question, "First half,")
    assert world.slack.replies(streamed)[0].streaming
    waiting = await world.say("quick", under=edited)
    await world.until(lambda: waiting.reactions)
    gated = await world.mention("refund")
    card = await world.card(gated)
    await world.slack.click(BOB, card, "Approve")
    await world.shows(gated, "Approvals so far")
    before = {question: world.slack.replies(question) for question in (edited, streamed, paged)}

    await process.kill()
    go_on.set()
    await world.start()
    await world.slack.click(DANA, card, "Approve")

    assert await ended(world, 5) == ["completed"] * 5
    assert world.texts(edited) == ["First half, second half.", "At once."]
    assert world.slack.replies(edited)[:1] == before[edited]
    assert world.slack.replies(streamed) == before[streamed]
    assert world.texts(streamed) == ["First half, second half."]
    assert not before[streamed][0].streaming
    assert world.slack.replies(paged) == before[paged]
    assert len(before[paged]) > 1
    assert " ".join(world.texts(paged)).split() == f"{LONG}First half, second half.".split()
    assert world.texts(gated)[-1] == "Refunded."
    assert [decision.approved for decision in world.agent.decisions] == [True]
    assert len(world.agent.runs) == 5
    await world.until(lambda: not waiting.reactions)


async def test_what_landed_before_it_was_recorded_is_adopted(world):
    go_on = halves(world)
    # It would look for a lost reply only after two minutes, so the kill comes first.
    world.configure(timing={"retry": 30})
    process = await world.spawn()
    world.slack.fail("chat.postMessage", "lost")
    world.slack.fail("chat.startStream", "lost")
    questions = [await world.mention("talk"), await world.say("talk", channel=DM)]
    landed = [await world.until(lambda q=q: world.slack.replies(q)) for q in questions]

    await process.kill()
    go_on.set()
    await world.start(timing={})

    assert await ended(world, 2) == ["completed"] * 2
    for question, messages in zip(questions, landed, strict=True):
        assert world.slack.replies(question) == messages
        assert world.texts(question) == ["First half, second half."]


async def test_a_message_with_no_task_id_is_not_sent_again_and_the_budget_stays_spent(world):
    halves(world)
    world.configure(limits={"chat.postEphemeral": 2}, timing={"minute": 100})
    process = await world.spawn()
    silent = await world.mention("silent")
    for _ in range(2):
        await world.mention("help")
    await world.until(lambda: world.agent.runs)
    await world.ended(2)

    await process.kill()
    await world.start()
    await world.mention("help")

    await ended(world, 3)
    assert "may have acted" in (await world.card(silent, "Try again")).shown
    assert len(world.agent.runs) == 1
    assert world.slack.call_counts["chat.postEphemeral"] == 2


@sqlite_only
async def test_messages_keep_their_order_when_only_the_later_one_was_judged(world, database):
    halves(world)
    text = f"{world.slack.mention} quick"
    first = await world.slack.say(ALICE, GENERAL, f"{text} one", deliver=False)
    second = await world.slack.say(ALICE, GENERAL, f"{text} two", first.ts, deliver=False)
    thread = Thread(id=f"{world.slack.team_id}:{GENERAL}:{first.ts}", channel=GENERAL, ts=first.ts)
    for message, state in ((first, TurnState.NEW), (second, TurnState.QUEUED)):
        turn = Turn(
            id=f"{GENERAL}:{message.ts}",
            thread_id=thread.id,
            ts=message.ts,
            author=ALICE,
            addressed=True,
            event={"text": message.text},
            state=state,
        )
        await database.attempt(inbox.store_message, thread, turn, lambda _: True, 60)
    await world.start()
    await world.ended(2)
    assert [run.request for run in world.agent.runs] == ["Alice: quick one", "Alice: quick two"]


@sqlite_only
async def test_a_restart_just_after_try_again_leaves_no_button(world):
    halves(world)
    await world.start()
    world.agent.fail("SendStreamingMessage", "unheard")
    question = await world.mention("quick")
    notice = await world.card(question, "Try again")
    await world.ended()
    world.slack.fail("chat.update", "hang")
    await world.slack.click(ALICE, notice, "Try again")
    await world.until(lambda: world.slack.call_counts["chat.update"])
    await world.restart()
    await world.shows(question, "At once.")
    assert not notice.buttons
    assert len(world.agent.runs) == 1


@sqlite_only
async def test_the_author_of_a_turn_that_nobody_asked_for_has_no_say_over_its_gate(world, database):
    halves(world)
    alert = await world.slack.say(ALICE, GENERAL, "refund", deliver=False)
    thread = Thread(id=f"{world.slack.team_id}:{GENERAL}:{alert.ts}", channel=GENERAL, ts=alert.ts)
    turn = Turn(
        id=f"{GENERAL}:{alert.ts}",
        thread_id=thread.id,
        ts=alert.ts,
        author=ALICE,
        origin=Origin.AUTOMATION,
        addressed=True,
        event={"text": alert.text},
    )
    await database.attempt(inbox.store_message, thread, turn, lambda _: True, 60)
    await world.start()
    await world.shows(alert, "Left alone.")
    assert "more approvers than there are" in world.agent.decisions[0].reason
