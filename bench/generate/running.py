"""What the generators' benchmark scripts share."""

import resource
import subprocess
from pathlib import Path

GRIDWRIGHT = str(Path(__file__).resolve().parents[2] / "build" / "bin" / "gridwright")


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: list[str], text: str = "") -> tuple[str, float]:
    """A command's output and the processor time that it took, whatever its exit status."""
    before = children_seconds()
    output = subprocess.run(command, input=text, capture_output=True, text=True, check=False).stdout
    return output, children_seconds() - before
