"""What the app scripts in this folder share. Standard library only.

An app script is a context manager that seeds a copy and holds its servers, handed to `main`:

    @contextlib.contextmanager
    def start(work, port):
        home = serving.build_once("thing-1.2", install)
        with serving.running([home / "bin/thing", port], work, ready=serving.url(port) + "/health") as server:
            yield server

    serving.main(start)
"""
import contextlib
import fcntl
import hashlib
import http.client
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

CACHE = Path.home() / ".cache" / "cukesight-apps"
HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))  # loopback never goes through a proxy
STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)


def url(port):
    return f"http://127.0.0.1:{port}"


def free_port(wanted=0):
    """Returns `wanted`, or any free port for 0. Exits if it is taken, so that no other server passes for ours."""
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", wanted))
        except OSError as error:
            sys.exit(f"Cannot use port {wanted}: {error.strerror}")
        return probe.getsockname()[1]


def fingerprint(path):
    """A short hash of a file, to name a cached build after the script that makes it."""
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()[:12]


def run(*command, **options):
    """Runs a command to its end. Its output goes to stderr, because stdout is for the base URL alone."""
    options.setdefault("stdout", sys.stderr)
    return subprocess.run([str(word) for word in command], check=True, **options)


@contextlib.contextmanager
def locked(name):
    """Waits until no other process holds that name."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / f"{name}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def build_once(name, build):
    """Returns CACHE/name, first calling build(that path) unless an earlier call completed. The path does not exist yet."""
    folder, built = CACHE / name, CACHE / f"{name}.built"
    with locked(name):
        if not (built.exists() and folder.exists()):
            built.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            build(folder)
            built.touch()
    return folder


def answers(address):
    try:
        HTTP.open(address, timeout=20).close()
        return True
    except (OSError, http.client.HTTPException):
        return False


@contextlib.contextmanager
def running(command, work, ready, env=None, timeout=120):
    """Holds a server, started in `work`, from when it is ready. On leaving, stops it and all that it forked.

    `ready` is a URL that must answer without an error, or a function that must return true.
    `env` is added to this process's environment.
    """
    name = Path(command[0]).name
    log = Path(work) / f"{name}.log"
    with open(log, "w") as output:
        server = subprocess.Popen([str(word) for word in command], cwd=work, env={**os.environ, **(env or {})},
                                  stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True)
    try:
        deadline = time.monotonic() + timeout
        while not (ready() if callable(ready) else answers(ready)):
            if server.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"{name} did not start:\n{log.read_text(errors='replace')[-3000:]}")
            time.sleep(0.1)
        yield server
    finally:
        stop(server)


def stop(server):
    """Asks the server's process group to end, then kills what is left of it."""
    for how in (signal.SIGTERM, signal.SIGKILL):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(server.pid, how)
        with contextlib.suppress(subprocess.TimeoutExpired):
            server.wait(15)


def leave(*_):
    for number in STOP_SIGNALS:  # a second signal must not cut the clean-up short
        signal.signal(number, signal.SIG_IGN)
    sys.exit(0)


def main(start):
    """Serves on the port in argv until a signal comes. `start(work, port)` is a context manager that yields the server."""
    if len(sys.argv) != 2 or not sys.argv[1].isdecimal() or int(sys.argv[1]) > 65535:
        sys.exit(f"Usage: {Path(sys.argv[0]).name} PORT (0 picks a free one)")
    for number in STOP_SIGNALS:
        signal.signal(number, leave)
    port = free_port(int(sys.argv[1]))
    with tempfile.TemporaryDirectory(prefix="cukesight-app-") as work, start(Path(work), port) as server:
        print(url(port), flush=True)
        sys.exit(f"The app stopped by itself, with status {server.wait()}")
