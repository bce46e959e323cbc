"""People's part in personal logins, going only by what they are told in private."""

import re

from bridge.slack import wording_logins

_CODE = re.compile(r"enter `(.+?)`")


def private_notices(slack, person):
    return [each.text for each in slack.ephemerals if each.user == person and each.visible]


class Logins:
    def __init__(self, stage):
        self._slack, self._agent = stage.slack, stage.agent
        self._entered = set()

    def enter_codes(self, person):
        """Each signs in to the account that is named after them."""
        codes = set(_CODE.findall("\n".join(private_notices(self._slack, person))))
        for code in codes - self._entered:
            self._agent.enter_code(code, person)
        self._entered |= codes

    def has_failed(self, person):
        """A crash just as Noorle hands the tokens over loses them. Their message is then unsent."""
        failed = wording_logins.flow_ended("failed", is_a_message=True)
        return failed in private_notices(self._slack, person)[-1:]

    def is_logged_out(self, person):
        return wording_logins.LOGGED_OUT in private_notices(self._slack, person)
