"""A relay to Ollama that keeps its copy-edits, so that a change to Stet's filters can be scored in seconds."""

import json
import threading
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Tape:
    """Copy-edits are written at temperature 0, so the same two messages are given the reply that they had."""

    def __init__(self, path: Path, url: str) -> None:
        self.path = path
        self.url = url
        self.replayed = 0
        self.recorded = 0
        rows = [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []
        self.replies = {(row["system"], row["user"]): row["reply"] for row in rows}

    def forward(self, path: str, body: bytes) -> bytes:
        with urllib.request.urlopen(self.url + path, body) as reply:
            return bytes(reply.read())

    def answer(self, path: str, body: bytes) -> bytes:
        request = json.loads(body)
        if path != "/api/chat" or "format" in request:
            return self.forward(path, body)
        system, user = (message["content"] for message in request["messages"])
        if (system, user) in self.replies:
            self.replayed += 1
        else:
            self.recorded += 1
            reply = json.loads(self.forward(path, json.dumps(request | {"stream": False}).encode()))
            self.replies[system, user] = reply
            with self.path.open("a") as file:
                print(json.dumps({"system": system, "user": user, "reply": reply}), file=file)
        return json.dumps(self.replies[system, user] | {"done": True}).encode() + b"\n"

    def serve(self) -> str:
        """Returns the relay's address."""
        tape = self

        class Relay(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                reply = tape.answer(self.path, self.rfile.read(int(self.headers["Content-Length"])))
                self.send_response(200)
                self.send_header("Content-Type", "application/x-ndjson")
                self.end_headers()
                self.wfile.write(reply)

            def log_message(self, *_: object) -> None:
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), Relay)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        return f"http://127.0.0.1:{server.server_port}"
