"""A stock Firefox, which Playwright cannot drive, over WebDriver BiDi."""

import contextlib
import itertools
import json
import os
import re
import signal
import subprocess

from websockets.sync.client import connect

from harness.processes import PATIENCE, eventually

# It looks up no names, and has no cause to: it updates, reports and checks nothing.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "ui.prefersReducedMotion": 1,
}
ENTER = "\ue006"


@contextlib.contextmanager
def running_firefox(program, profile):
    """Yield a headless Firefox that keeps all its files in the folder `profile`."""
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    log = profile / "log"
    with log.open("w") as output:
        env = {**os.environ, "HOME": str(profile)}
        process = subprocess.Popen(command, stdout=output, stderr=output, env=env, process_group=0)
    try:
        listening = re.compile(r"listening on (ws://\S+)\n")
        [url] = eventually(lambda: listening.findall(log.read_text()), failure=log.read_text)
        with connect(url + "/session", proxy=None, max_size=None) as socket:
            yield Firefox(socket)
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait(PATIENCE)


class Firefox:
    """The browser. `problems` has the errors that its pages have logged or thrown."""

    def __init__(self, socket):
        self.socket = socket
        self.numbers = itertools.count()
        self.problems = []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])

    def send(self, method, **params):
        number = next(self.numbers)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(PATIENCE))).get("id") != number:
            if message["params"]["level"] == "error":
                self.problems.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


class Tab:
    """A tab with storage of its own."""

    def __init__(self, firefox, width, height):
        self.firefox = firefox
        self.user = firefox.send("browser.createUserContext")["userContext"]
        made = firefox.send("browsingContext.create", type="tab", userContext=self.user)
        self.context = made["context"]
        self.resize(width, height)

    def send(self, method, **params):
        return self.firefox.send(method, context=self.context, **params)

    def resize(self, width, height):
        self.send("browsingContext.setViewport", viewport={"width": width, "height": height})

    def close(self):
        self.firefox.send("browser.removeUserContext", userContext=self.user)

    def open(self, url):
        self.send("browsingContext.navigate", url=url, wait="complete")
        self.find("body[data-ready]")

    def reload(self):
        self.send("browsingContext.reload", wait="complete")
        self.find("body[data-ready]")

    def evaluate(self, expression):
        """Return the value of a JavaScript expression, by way of JSON."""
        done = self.firefox.send(
            "script.evaluate",
            expression=f"JSON.stringify({expression})",
            target={"context": self.context},
            awaitPromise=False,
        )
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def find(self, selector):
        """Wait for an element, and return a reference to it."""
        locator = {"type": "css", "value": selector}
        nodes = eventually(
            lambda: self.send("browsingContext.locateNodes", locator=locator)["nodes"],
            failure=lambda: f"never saw {selector} in {self.text('body')!r}",
        )
        return {"sharedId": nodes[0]["sharedId"]}

    def text(self, selector):
        shown = self.evaluate(f"document.querySelector({json.dumps(selector)})?.innerText ?? ''")
        return " ".join(shown.split())

    def shows(self, selector, text):
        """Wait for a text in an element."""
        eventually(
            lambda: text in self.text(selector),
            failure=lambda: f"never saw {text!r} in {self.text(selector)!r}",
        )

    def type(self, text):
        keys = text.replace("\n", ENTER)
        self._perform(
            "key", [{"type": action, "value": k} for k in keys for action in ("keyDown", "keyUp")]
        )

    def click(self, selector):
        origin = {"type": "element", "element": self.find(selector)}
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": origin}
        press = [{"type": action, "button": 0} for action in ("pointerDown", "pointerUp")]
        self._perform("pointer", [move, *press])

    def choose_file(self, selector, path):
        self.send("input.setFiles", element=self.find(selector), files=[str(path)])

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", actions=[source])
