"""Sends the page's events without a browser."""

import re

from summit_tutor.web.events import EVENT_PATH


class HttpStudent:
    def __init__(self, client, page=None):
        self.client, self.page = client, page or client.get("/config").json()
        self.events = {event["api_name"]: event["id"] for event in self.page["dependencies"]}
        self.headers = {"X-Edition": re.search(r'summitEdition = "(\w+)"', self.page["head"])[1]}

    def send(self, name, *data):
        event = {"fn_index": self.events[name], "data": data, "session_hash": "same"}
        return self.client.post(EVENT_PATH, json=event, headers=self.headers)

    def sees(self, name, *data):
        """All that the answer puts on the page."""
        response = self.send(name, *data)
        assert response.status_code == 200, response.text
        return "\n".join(map(str, response.json()["data"]))
