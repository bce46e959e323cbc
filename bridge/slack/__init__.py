"""The Bolt app, the Web API, people, wording and the manifest."""
