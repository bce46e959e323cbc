"""Our messages and files in Slack, each posted once and kept up to date."""
