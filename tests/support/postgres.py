"""A throw-away PostgreSQL server on loopback, and a PgBouncer to put in front of it."""

import asyncio
import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path

_DEBIAN = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
_INITDB = _DEBIAN[-1] if _DEBIAN else shutil.which("initdb")
BINARIES = Path(_INITDB).resolve().parent if _INITDB else None
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _signal(processes, number):
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process, number)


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

    @contextmanager
    def frozen(self):
        """Connections stay open, and nothing answers on them. This needs Linux."""
        leader = int(Path(self._folder, "data/postmaster.pid").read_text().split()[0])
        os.kill(leader, signal.SIGSTOP)
        workers = list(map(int, Path(f"/proc/{leader}/task/{leader}/children").read_text().split()))
        _signal(workers, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal([*workers, leader], signal.SIGCONT)

    def offer_tls(self):
        """Returns the certificate, which is its own authority and is for 127.0.0.1."""
        self._run(
            shutil.which("openssl"),
            *("req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"),
            *("-addext", "subjectAltName=IP:127.0.0.1"),
            *("-keyout", "data/server.key", "-out", "data/server.crt"),
        )
        with Path(self._folder, "data/postgresql.conf").open("a") as settings:
            settings.write("ssl = on\n")
        self.stop()
        self.start()
        return Path(self._folder, "data/server.crt")

    @contextmanager
    def pooled(self, url, mode):
        """The same database through PgBouncer, whose sessions change hands as often as may be."""
        port = free_port()
        Path(self._folder, "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._port} user=kibitz\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = any\npool_mode = {mode}\nserver_round_robin = 1\n"
        )
        command = [PGBOUNCER, "--quiet", "pgbouncer.ini"]
        with subprocess.Popen(command, cwd=self._folder, user=self._user) as bouncer:
            try:
                while not _listens(port):
                    assert bouncer.poll() is None
                    time.sleep(0.02)
                yield url.replace(f":{self._port}/", f":{port}/")
            finally:
                bouncer.kill()

    @asynccontextmanager
    async def far_away(self, url, seconds):
        """The same database through a relay that delays each of its answers."""

        async def carry(reader, writer, delay):
            with suppress(ConnectionError), closing(writer):
                while data := await reader.read(2**16):
                    await asyncio.sleep(delay)
                    writer.write(data)

        async def relay(from_client, to_client):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(
                carry(from_client, to_server, 0), carry(from_server, to_client, seconds)
            )

        with closing(await asyncio.start_server(relay, "127.0.0.1", 0)) as server:
            yield url.replace(f":{self._port}/", f":{server.sockets[0].getsockname()[1]}/")

    def new_database(self):
        name = f"test_{next(self._names)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self._port), "-U", "kibitz", name)
        return f"postgresql://kibitz@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments):
        command = [BINARIES / program, *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )
