"""A scripted model behind the chat completions protocol, for real litellm to talk to."""

import json
import time

from tests.support.web import Server


class ModelServer(Server):
    """`script` holds its next answers: text, JSON, a (tool, arguments) pair, an HTTP status or "drip". The last stays."""

    def __init__(self):
        super().__init__()
        self.script = [{"sentences": ["Start with {{1}}."]}]
        self.thinks_for = 0
        """The tokens that it spends on reasoning before it answers."""

    @property
    def prompts(self):
        return [json.loads(request.body) for request in self.requests]

    def answer(self, request):
        line = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        if isinstance(line, int):
            return line, {"error": {"message": "scripted failure"}}
        finish, usage = "stop", {"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 100}
        if json.loads(request.body)["max_tokens"] <= self.thinks_for:
            line, finish = "", "length"
        if line == "drip":
            return 200, _drip(), {"Content-Type": "application/json"}
        message = {
            "role": "assistant",
            "content": line if isinstance(line, str) else json.dumps(line),
        }
        if isinstance(line, tuple):
            function = {"name": line[0], "arguments": json.dumps(line[1])}
            message = {
                "role": "assistant",
                "tool_calls": [{"id": "c", "type": "function", "function": function}],
            }
        return 200, {
            "id": "1",
            "object": "chat.completion",
            "created": 0,
            "model": "local",
            "choices": [{"index": 0, "message": message, "finish_reason": finish}],
            "usage": usage,
        }


def _drip():
    for _ in range(600):
        yield b" "
        time.sleep(0.1)
