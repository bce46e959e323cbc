"""One budget of Slack calls for the whole workspace, shared by answers and replicas."""
