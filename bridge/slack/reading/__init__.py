"""The parts behind `bridge.slack.inbound`: Slack's two text formats, read as Markdown."""
