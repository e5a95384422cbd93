"""A real club on loopback, and visitors who speak HTTP to it."""

import http.client
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from tests.playing import PROJECT, SEEDCADE


class Reply(NamedTuple):
    status: int
    text: str
    headers: http.client.HTTPMessage

    @property
    def json(self):
        return json.loads(self.text)


class Served:
    def __init__(self, folder, *flags, program=SEEDCADE, environment=None):
        self.folder, self._environment = Path(folder), environment
        self._command = [*program, "serve", "--data", folder, "--port", "0", "--json", *flags]
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self._errors.close()

    def start(self):
        self.process = subprocess.Popen(
            self._command,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            cwd=PROJECT,
            env=self._environment or os.environ,
        )
        with self.process.stdout as output:
            line = output.readline()
        assert line, self.errors
        self.links = json.loads(line)
        self.url, self.invite = self.links["url"], self.links["invite"]

    def stop(self):
        """End the club, and return its exit status. Windows can only kill it."""
        self.process.terminate()
        return self.process.wait(30) * (os.name != "nt")

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def players(self):
        """The ids of the processes in which members are playing. Linux only."""
        threads = Path(f"/proc/{self.process.pid}/task")
        children = [pid for file in threads.glob("*/children") for pid in file.read_text().split()]
        return [pid for pid in children if b"--player" in Path(f"/proc/{pid}/cmdline").read_bytes()]

    def app(self, name):
        """A member who has joined as the app does."""
        visitor = Visitor(self.url)
        welcome = visitor.api("/join", {"secret": secret_of(self.invite), "name": name}).json
        visitor.token, visitor.id = welcome["token"], welcome["member"]
        return visitor

    def browser(self, name):
        """A member who has joined by the form."""
        visitor = Visitor(self.url)
        assert visitor.form("/join", secret=secret_of(self.invite), name=name).status == 303
        return visitor

    def organiser(self):
        visitor = Visitor(self.url)
        assert visitor.form("/organiser", secret=secret_of(self.links["organiser"])).status == 303
        return visitor


class Visitor:
    def __init__(self, url):
        self.url, self.token, self.id, self.cookies = url, "", None, {}

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def request(self, method, path, body=None, headers=()):
        connection = http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=60)
        try:
            connection.request(method, path, body, {"Cookie": self.cookie} | dict(headers))
            response = connection.getresponse()
            for cookie in response.headers.get_all("Set-Cookie", ()):
                self.cookies.update([cookie.partition(";")[0].split("=")])
            return Reply(response.status, response.read().decode(), response.headers)
        finally:
            connection.close()

    def get(self, path):
        return self.request("GET", path)

    def form(self, path, origin=None, **fields):
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        headers |= {} if origin == "" else {"Origin": origin or self.url}
        return self.request("POST", path, urlencode(fields), headers)

    def api(self, path, body=None):
        method, sent = ("GET", None) if body is None else ("POST", json.dumps(body))
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.request(method, f"/api/v1{path}", sent, headers)

    def post(self, code, **more):
        return self.api("/runs", {"code": code, **more})

    def runs(self):
        """Every run that the club has, and has not removed."""
        runs, news = [], {"cursor": 0, "has_more": True}
        while news["has_more"]:
            news = self.api(f"/runs?after={news['cursor']}").json
            runs += [run for run in news["runs"] if run["entry"]]
        return runs


def until(window, condition, seconds=40):
    """Draw frames until something comes from the club."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, window.toast
        time.sleep(0.02)
        window.wait(0.02)


def secret_of(link):
    return link.partition("#")[2]
