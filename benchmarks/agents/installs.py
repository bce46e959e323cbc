"""Each framework's packages, pinned in pins/ and installed apart from the project's own."""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
PINS, VENVS = HERE / "pins", HERE / ".venvs"
UV = Path(sys.executable).with_name("uv")


@dataclass(frozen=True)
class Python:
    name: str
    # The first is the framework, whose version the table gives.
    requirements: tuple[str, ...]
    command: tuple[str, ...]

    @property
    def pins(self):
        return PINS / f"{self.name}.txt"

    @property
    def version(self):
        package = re.match(r"[\w-]+", self.requirements[0])[0]
        return re.search(rf"^{package}==(\S+)", self.pins.read_text(), re.MULTILINE)[1]

    def lock(self):
        options = ["--universal", "--python-version", "3.11", "--no-header", "--no-annotate"]
        wanted = "\n".join([*self.requirements, "httpx<1", "uvicorn"]).encode()
        command = [UV, "pip", "compile", "-q", "--upgrade", *options, "-", "-o", self.pins]
        subprocess.run(command, input=wanted, check=True)

    def install(self):
        """Returns the command that starts the server."""
        venv = VENVS / self.name
        if not venv.exists():
            subprocess.run([UV, "venv", "-q", "--python", sys.executable, venv], check=True)
        subprocess.run([UV, "pip", "sync", "-q", "--python", venv, self.pins], check=True)
        return [venv / "bin" / self.command[0], *self.command[1:]]


@dataclass(frozen=True)
class Node:
    name: str
    requirements: tuple[str, ...]
    command: tuple[str, ...]
    pins = PINS / "package-lock.json"

    @property
    def version(self):
        packages = json.loads(self.pins.read_text())["packages"]
        return packages[f"node_modules/{self.requirements[0]}"]["version"]

    def lock(self):
        latest = [f"{package}@latest" for package in self.requirements]
        options = ["--save-exact", "--package-lock-only", "--omit-lockfile-registry-resolved"]
        _npm("install", *options, *latest)

    def install(self):
        _npm("ci")
        return list(self.command)


def _npm(*arguments):
    if not shutil.which("npm"):
        raise ChildProcessError("This framework needs Node.js and npm.")
    quietly = ["--silent", "--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"]
    subprocess.run(["npm", *arguments, *quietly], cwd=PINS, check=True)
