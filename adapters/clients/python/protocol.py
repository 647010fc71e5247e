"""What the adapters in Python share: the lines of adapters/client.schema.json."""

import json
import os
import sys
import threading
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]

_output = threading.Lock()


class Unsupported(Exception):
    """The library has no way to do this."""


class Undialled(Exception):
    """The library chose a server that the run does not own."""


def insist_on_loopback(server: str) -> None:
    if "://127.0.0.1:" not in server:
        raise Undialled(server)


def without_none(members: Json) -> Json:
    return {name: value for name, value in members.items() if value is not None}


def refusal(error: Exception, code: int | None, status: Json) -> Json:
    fields = [cause.get("field", "") for cause in (status.get("details") or {}).get("causes") or []]
    return without_none({"error": str(error), "code": code or None, "reason": status.get("reason"), "fields": fields})


def _say(line: Json) -> None:
    print(json.dumps(line), flush=True)


class Task:
    """What runs between "start" and "stop"."""

    is_stopped = False

    def emit(self, event: Json) -> None:
        with _output:
            if not self.is_stopped:
                _say({"event": without_none(event)})

    def in_background(self, work: Callable[[], object]) -> None:
        def run() -> None:
            try:
                work()
            except Exception as error:
                self.emit({"type": "ERROR", **self.failure(error)})

        threading.Thread(target=run, daemon=True).start()

    def failure(self, error: Exception) -> Json:
        raise NotImplementedError

    def answer(self, message: Json) -> Json:
        raise NotImplementedError

    def stop(self) -> Json:
        raise NotImplementedError


def converse(description: Json, start: Callable[[Json, Json], Task]) -> None:
    task: Task | None = None
    for line in sys.stdin.buffer:
        message = json.loads(line)
        answer: Json = {}
        try:
            if message["ask"] == "describe":
                answer = {"protocol": 2, **description}
            elif message["ask"] == "start":
                task = start(message["task"], message["overrides"])
            elif task and message["ask"] == "stop":
                task.is_stopped = True
                answer, task = task.stop(), None
            elif task:
                answer = task.answer(message)
        except Unsupported as lack:
            answer = {"unsupported": str(lack)}
        except Undialled as server:
            answer = {"undialled": str(server)}
        except Exception as error:
            answer = task.failure(error) if task else {"error": repr(error)}
        with _output:
            _say(without_none(answer))
    # A library's own threads must not keep the process alive.
    os._exit(0)
