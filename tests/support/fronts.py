"""The two front ends behind one pair of actions, so that a transcript runs through both."""

from tests.support.home import eventually


class Terminal:
    def __init__(self, request):
        self.home = request.getfixturevalue("home")

    def at(self, now):
        self.home.at(now)

    def stop(self):
        pass

    def say(self, text):
        return self.home.json("chat", text)["text"]

    def press(self, label):
        return self.say(label)


class Telegram:
    def __init__(self, request):
        self.home, self.api = map(request.getfixturevalue, ("home", "telegram"))
        self.home.configure(brief={"slots": []})
        self.process = None

    def at(self, now):
        """Restarts the bot, whose clock cannot be set while it runs."""
        self.stop()
        self.process = self.home.at(now).start("serve")

    def stop(self):
        if self.process:
            eventually(lambda: not self.api.updates)
            self.process.terminate()
            self.process.wait()

    def say(self, text):
        return self.api.ask(text)["text"]

    def press(self, label):
        return self.api.press(self.api.messages[-1], label)["text"]


def number_of(title, text):
    [line] = [line for line in text.splitlines() if title in line and line.split()[0].isdigit()]
    return line.split()[0]
