"""A throw-away PostgreSQL server on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

_DEBIAN = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
_INITDB = _DEBIAN[-1] if _DEBIAN else shutil.which("initdb")
BINARIES = Path(_INITDB).resolve().parent if _INITDB else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __enter__(self):
        self._names = itertools.count()
        self._port = free_port()
        self._folder = tempfile.mkdtemp(prefix="kibitz-postgres-")
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-D", "data", "-U", "kibitz", "--auth=trust", "--no-sync", "-E", "UTF8")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder}"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-w", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-D", "data", "-m", "fast", "-w")

    def new_database(self):
        name = f"test_{next(self._names)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self._port), "-U", "kibitz", name)
        return f"postgresql://kibitz@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments):
        command = [BINARIES / program, *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )
