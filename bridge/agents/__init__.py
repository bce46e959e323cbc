"""The configured agents, their gate dialects and their credentials."""
