"""Whatever goes wrong while saving, the old file or the new one is there, whole."""

import collections
import os
import random
import resource
import subprocess
import time
import unittest
from pathlib import Path

from harness import PROGRAM, CommandTest, unpack

# Root may write anywhere unless it gives that right up.
AS_USER = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def is_writing(pid, folder):
    """Whether the process has a new file of this folder open."""
    try:
        targets = [os.readlink(link) for link in Path(f"/proc/{pid}/fd").iterdir()]
    except OSError:
        return False
    return any(target.startswith((f"{folder}/#", f"{folder}/.gridwright-")) for target in targets)


class SavingTest(CommandTest):
    def with_picture(self, path, size):
        Path("noise.gif").write_bytes(b"GIF89a" + random.Random(1).randbytes(size) + b"\0;")
        self.gridwright("edit", self.ring(path), "picture noise noise.gif")
        return Path(path)

    def test_200_killed_saves(self):
        path = self.with_picture("ring.gw", 100_000)
        old = path.read_bytes()
        edit = ["edit", str(path), "clue 1A Changed"]
        started = time.monotonic()
        self.gridwright(*edit)
        duration = time.monotonic() - started
        new = path.read_bytes()

        chance = random.Random(4)
        outcomes = collections.Counter()
        while outcomes["old"] + outcomes["new"] < 200:
            path.write_bytes(old)
            with subprocess.Popen([PROGRAM, *edit]) as saving:
                # Writing is a small part of a run, so every other kill waits for it to begin.
                aimed = chance.random() < 0.5
                while aimed and saving.poll() is None and not is_writing(saving.pid, os.getcwd()):
                    pass
                time.sleep(chance.random() * (0.002 if aimed else duration))
                saving.kill()
            found = path.read_bytes()
            self.assertTrue(found in (old, new))
            self.assertIn(saving.returncode, (0, -9))
            outcomes["too late" if saving.returncode == 0 else "old" if found == old else "new"] += 1
            if saving.returncode == 0 and not aimed:
                duration *= 0.9
        print(dict(outcomes))
        self.gridwright(*edit)
        self.assertEqual(path.read_bytes(), new)

    def test_a_full_disk(self):
        old = self.with_picture("ring.gw", 100_000).read_bytes()
        os.mkdir("disk")
        private = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
        mount = "mount -t tmpfs -o size=160k none disk"
        if subprocess.run([*private, mount], capture_output=True).returncode != 0:
            self.skipTest("this user can't mount a small disk")
        script = f'{mount} && cp ring.gw disk && {{ "$@"; status=$?; cp -a disk after; exit $status; }}'
        for target in ("disk/ring.gw", "disk/new.gw"):
            error = self.refusal("edit", "disk/ring.gw", "clue 1A Changed", "-o", target, under=[*private, script, "-"])
            self.assertIn(f"{target}: cannot write: No space left on device", error)
            self.assertEqual(os.listdir("after"), ["ring.gw"])
            self.assertEqual(Path("after/ring.gw").read_bytes(), old)
            os.remove("after/ring.gw")
            os.rmdir("after")

    def test_a_limit_on_file_size(self):
        old = self.with_picture("ring.gw", 100_000).read_bytes()
        error = self.refusal("edit", "ring.gw", "clue 1A Changed",
                             preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000)))
        self.assertIn("ring.gw: cannot write: File too large", error)
        self.assertEqual(Path("ring.gw").read_bytes(), old)
        self.assertEqual(sorted(os.listdir()), ["noise.gif", "ring.gw"])

    def test_a_read_only_folder_or_file(self):
        if AS_USER and subprocess.run([*AS_USER, "true"], capture_output=True).returncode != 0:
            self.skipTest("root can't give up its right to write anywhere")
        os.mkdir("folder")
        path = self.ring("folder/ring.gw")
        old = path.read_bytes()
        for shut in (path.parent, path):
            shut.chmod(0o555)
            error = self.refusal("edit", path, "clue 1A Changed", under=AS_USER)
            shut.chmod(0o755)
            self.assertIn("folder/ring.gw: cannot write: Permission denied", error)
            self.assertEqual(path.read_bytes(), old)
            self.assertEqual(os.listdir("folder"), ["ring.gw"])

    def test_permissions_are_kept(self):
        path = self.ring()
        for mode in (0o600, 0o666, 0o751):
            path.chmod(mode)
            self.gridwright("edit", path, "--title", mode, umask=0o027)
            self.assertEqual(unpack(path)[0]["settings"]["title"], str(mode))
            self.assertEqual(path.stat().st_mode & 0o7777, mode)

    def test_symbolic_links_are_written_through(self):
        os.mkdir("real")
        path = self.ring("real/ring.gw")
        os.symlink("ring.gw", "real/near.gw")
        os.symlink("real/near.gw", "far.gw")
        self.gridwright("edit", "far.gw", "--title", "Through")
        self.assertEqual((os.readlink("far.gw"), os.readlink("real/near.gw")), ("real/near.gw", "ring.gw"))
        self.assertEqual(unpack(path)[0]["settings"]["title"], "Through")

    def test_a_failed_edit_saves_none_of_the_others(self):
        old = self.ring().read_bytes()
        self.assertIn('ring.gw: in "clue 9A Lost"', self.refusal("edit", "ring.gw", "block r1c1", "clue 9A Lost"))
        self.assertEqual(Path("ring.gw").read_bytes(), old)


if __name__ == "__main__":
    unittest.main()
