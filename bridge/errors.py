class SetupError(Exception):
    """Something that the operator must fix. Its text is one line that names the remedy."""
