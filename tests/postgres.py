"""A PostgreSQL server of our own on loopback, from the machine's binaries."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from bridge.sandbox.process import free_port


def find_binaries():
    on_path = [Path(found).resolve() for found in [shutil.which("initdb")] if found]
    packaged = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    return next((initdb.parent for initdb in on_path + packaged), None)


class Postgres:
    def __init__(self, durable=False):
        self._binaries = find_binaries()
        self._folder = Path(tempfile.mkdtemp(prefix="bridge-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._port = free_port()
        self._durable = durable

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-U", "bridge", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k '' -c fsync={'on' if self._durable else 'off'}"
        self._run("pg_ctl", "-w", "-l", "log", "-o", options, "start")

    def stop(self):
        """As a crash would: no goodbye to its clients."""
        self._run("pg_ctl", "-w", "-m", "immediate", "stop")

    def new_database(self):
        name = f"bridge_{uuid.uuid4().hex}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def tool(self, name):
        return self._binaries / name

    def _url(self, name):
        return f"postgresql://bridge@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments):
        subprocess.run(
            [self.tool(program), "-D", "data", *arguments],
            cwd=self._folder,
            user=self._user,
            check=True,
            stdout=subprocess.DEVNULL,
        )
