"""Messages and files from Slack, read into what the agent gets."""
