"""One message for the agent: its states, its request, its run and its answer in Slack."""
