"""Turns that start without a mention: under an alert, or under a question in a help desk."""
