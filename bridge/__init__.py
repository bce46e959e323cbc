"""Noorle agents in Slack. docs/architecture.md is the map of this package."""


class SetupError(Exception):
    """Something that the operator must fix. Its text is one line that names the remedy."""
