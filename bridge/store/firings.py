"""A trigger's cooldown and its hourly limit, which hold across restarts and replicas."""

import time

from sqlmodel import Session, col, delete, func, select

from bridge.config.triggers import Trigger
from bridge.store.database import add_if_new
from bridge.store.tables import Outcome, Turn, TurnState, message_of
from bridge.store.trigger_tables import Effect, Firing, TriggerLock

_HOUR = 3600
# Slack may deliver an event again for up to a day.
_KEEP = 48 * _HOUR
_NEVER_RAN = (Outcome.UNSENT, Outcome.NO_PLACE, Outcome.WITHDRAWN, Outcome.DECLINED)


def judge(session: Session, trigger: Trigger, turn_id: str, incident: str | None) -> Firing:
    """Decide what a message starts. Asked again, it gives the same answer."""
    add_if_new(session, TriggerLock(name=trigger.name))
    session.get(TriggerLock, trigger.name, with_for_update=True)
    if firing := session.get(Firing, turn_id):
        return firing
    posted_at, cooldown = float(message_of(turn_id)[1]), 60 * trigger.cooldown_minutes
    ours, now = col(Firing.trigger) == trigger.name, time.time()

    def count(effect: Effect, *where: bool) -> int:
        return session.exec(select(func.count()).where(ours, Firing.effect == effect, *where)).one()

    # Events can come out of order, so the cooldown reaches both ways.
    in_cooldown = func.abs(Firing.posted_at - posted_at) < cooldown
    same = select(Firing.id).where(ours, Firing.effect == Effect.RUN, Firing.incident == incident)
    has_not_run = col(Turn.outcome).in_(_NEVER_RAN) | (col(Turn.state) == TurnState.LOGGING_IN)
    never_ran = select(Turn.id).where(Turn.id == Firing.id, has_not_run)
    repeats = (
        session.exec(same.where(in_cooldown, ~never_ran.exists())).first() if incident else None
    )
    this_hour = Firing.judged_at > now - _HOUR
    if repeats:
        effect, was_said = Effect.POINT, count(Effect.POINT, Firing.repeats == repeats)
    elif count(Effect.RUN, this_hour) >= trigger.max_per_hour:
        effect, was_said = Effect.WARN, count(Effect.WARN, this_hour)
    else:
        effect, was_said = Effect.RUN, 0
        session.exec(delete(Firing).where(ours, col(Firing.judged_at) < now - _KEEP - cooldown))
    firing = Firing(
        id=turn_id,
        trigger=trigger.name,
        # People are told in private, so each of them must be.
        effect=Effect.NOTHING if was_said and not trigger.is_for_people else effect,
        incident=incident,
        repeats=repeats,
        posted_at=posted_at,
    )
    session.add(firing)
    return firing
