"""A request that stays with the pacer for as long as it asks for the same thing."""

from bridge.slack.ratelimit.budget import CallRequest, FinishReservation
from bridge.slack.ratelimit.pacer import Pacer, Permit


class StandingRequest:
    """To withdraw a request while its round is being recorded wastes the call."""

    def __init__(self, pacer: Pacer) -> None:
        self._pacer = pacer
        self._permit: Permit | None = None
        self._terms: object = None

    @property
    def answer(self) -> FinishReservation | bool:
        """What the pacer has granted, if anything."""
        return self._permit.result() if self._permit and self._permit.done() else False

    @property
    def waiting(self) -> list[Permit]:
        return [self._permit] if self._permit else []

    def ask(self, request: CallRequest) -> None:
        if (terms := (request.rank, request.modes, request.needs_refreshes)) != self._terms:
            self.withdraw()
            self._permit, self._terms = self._pacer.ask(request), terms

    def withdraw(self) -> None:
        if self._permit and not self._permit.done():
            self._permit.set_result(False)
