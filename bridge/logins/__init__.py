"""A Noorle login for each person: getting one, waiting for it, and ending it."""
