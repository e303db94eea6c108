"""A running tutor."""

import json
import os
import re
import socket
import subprocess
import sys

from tests.school import links_in

from summit_tutor.course import BUILTIN_COURSE


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Server:
    def __init__(self, home, *arguments, **settings):
        self.home, self.port, self.settings, self.links = home, free_port(), settings, {}
        self.start(*arguments)

    @classmethod
    def for_class(cls, home, names, *arguments, **settings):
        """A student's section is their name's first letter."""
        home.mkdir(exist_ok=True)
        (home / "roster.csv").write_text("Name,Section\n" + "".join(f"{name},{name[0]}\n" for name in names), "utf-8")
        return cls(home, "serve", "--roster", home / "roster.csv", *arguments, **settings)

    def start(self, *arguments):
        options = ["--port", str(self.port), "--no-browser", "--json"]
        others = {name: value for name, value in os.environ.items() if not re.match("SUMMIT_TUTOR_(?!ENCODER)", name)}
        self.process = subprocess.Popen(
            [sys.executable, BUILTIN_COURSE / "tutor.py", *arguments, *options],
            stdout=subprocess.PIPE,
            env=others | {"SUMMIT_TUTOR_HOME": str(self.home)} | self.settings,
        )
        self.said = json.loads(self.process.stdout.readline())
        self.entrance = self.said["url"]  # with any launch token
        self.url = self.entrance.partition("?")[0]
        self.links |= links_in(self.said["links_file"]) if self.said.get("links_file") else {}

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
