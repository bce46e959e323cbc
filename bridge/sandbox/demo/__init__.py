"""The page behind `noorle-bridge demo`: a chat client for the simulated Slack."""
