"""Runs the built command line under caps on memory and processor time, and makes inputs of any size."""

import itertools
import os
import random
import resource
import string
import subprocess
import sys
from collections import namedtuple
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "gw"))
from harness import PROGRAM, ROOT, CommandTest  # noqa: E402

MB = 1 << 20
SANITIZED = bool(os.environ.get("GRIDWRIGHT_SANITIZED"))
EXAMPLES = ROOT / "examples"
Run = namedtuple("Run", "status out err seconds megabytes")


def write(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def made_up_words(count, length=7):
    chance = random.Random(1)
    return ["".join(chance.choices(string.ascii_uppercase, k=length)) for _ in range(count)]


def lines(items):
    return "".join(f"{item}\n" for item in items)


def repeated(option, values):
    return list(itertools.chain.from_iterable((option, value) for value in values))


class CappedTest(CommandTest):
    def capped(self, *arguments, memory=4096 * MB, seconds=120):
        def cap():
            if not SANITIZED:
                resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
                resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))

        with open("run.out", "w+b") as out, open("run.err", "w+b") as err:
            child = subprocess.Popen([PROGRAM, *map(str, arguments)], stdin=subprocess.DEVNULL, stdout=out, stderr=err,
                                     preexec_fn=cap)
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
        out, err = (Path(name).read_text(errors="replace") for name in ("run.out", "run.err"))
        return Run(child.returncode, out, err, usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10)

    def try_limit(self, limit, command, message, statuses=(0,)):
        """`command(n)` gives the arguments. It must work at the limit, and be refused in these words just past it."""
        within = self.capped(*command(limit))
        self.assertIn(within.status, statuses, within.err[:1000])
        past = self.capped(*command(limit + 1))
        self.assertEqual(past.status, 2, past.err[:1000])
        self.assertIn(message, past.err[:5000])
        return within, past
