from bridge.cli import app

app(prog_name="noorle-bridge")
