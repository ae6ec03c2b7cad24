"""Kills the real program, on a real X server, while it is being typed into."""

import os
import subprocess
import time
import unittest
from pathlib import Path

from harness import PROGRAM, CommandTest


def eventually(find, what):
    for _ in range(1200):
        if found := find():
            return found
        time.sleep(0.05)
    raise AssertionError(f"waited in vain for {what}")


class Crash(CommandTest):
    def setUp(self):
        super().setUp()
        # Without -noreset the server restarts when its last client goes, and turns away one that comes meanwhile.
        server = self.spawn(["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1366x768x24"],
                            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.desktop = {**os.environ, "DISPLAY": ":" + server.stdout.readline().decode().strip(),
                        "QT_QPA_PLATFORM": "xcb", "XDG_RUNTIME_DIR": os.getcwd(),
                        **{f"XDG_{kind}_HOME": os.path.abspath(kind) for kind in ("CONFIG", "DATA", "STATE")}}
        self.desktop.pop("DBUS_SESSION_BUS_ADDRESS", None)

    def spawn(self, command, **options):
        process = self.enterContext(subprocess.Popen(command, **options))
        self.addCleanup(process.terminate)
        return process

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *arguments], env=self.desktop, capture_output=True, text=True).stdout.strip()

    def start_studio(self, title, *files):
        studio = self.spawn([PROGRAM + "-studio", *files], env=self.desktop)
        search = ("search", "--all", "--onlyvisible", "--pid", str(studio.pid), "--name", title)
        window = eventually(lambda: self.xdotool(*search), f"a window named {title}")
        self.xdotool("windowfocus", "--sync", window)
        return studio

    def grid(self, path):
        return self.gridwright("convert", path, "-o", "-", "--to", "text").stdout.split()

    def test_work_typed_before_a_kill_comes_back(self):
        self.gridwright("edit", "-", "block r2c2", "-o", "ring.gw", input="...\n...\n...\n")
        saved = Path("ring.gw").read_bytes()
        studio = self.start_studio("ring", "ring.gw")
        self.xdotool("type", "cat")
        recovery = Path("DATA/gridwright/recovery")
        eventually(lambda: any(self.grid(copy)[0] == "CAT" for copy in recovery.glob("[!.]*.gw")), "a recovery copy")
        studio.kill()
        studio.wait()
        self.assertEqual(Path("ring.gw").read_bytes(), saved)

        studio = self.start_studio("• ring")
        self.xdotool("key", "ctrl+s")
        eventually(lambda: Path("ring.gw").read_bytes() != saved, "the saved file")
        self.assertEqual(self.grid("ring.gw"), ["CAT", ".#.", "..."])
        self.xdotool("key", "ctrl+q")
        self.assertEqual(studio.wait(60), 0)
        self.assertEqual(list(recovery.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
