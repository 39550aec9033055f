"""For a slow computer: lets only the first rounds of gathering reach an Ollama model."""

import json
import threading
import urllib.request
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DONE = json.dumps({"message": {"role": "assistant", "content": "DONE"}, "done": True}).encode() + b"\n"


def start_relay(url: str, rounds: int) -> str:
    """Returns the relay's address. It answers later rounds, and the request for the answer, with DONE."""

    class Relay(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers["Content-Length"]))
            request = json.loads(body)
            past = sum(message["role"] == "assistant" for message in request.get("messages", []))
            self.send_response(200)
            self.end_headers()
            if self.path == "/api/chat" and ("tools" not in request or past >= rounds):
                self.wfile.write(DONE)
                return
            with suppress(ConnectionError), urllib.request.urlopen(url + self.path, body) as reply:
                for line in reply:
                    self.wfile.write(line)

        def log_message(self, *_: object) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Relay)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"
