#!/usr/bin/env python3
"""Fuzzes each target until it has had a set processor time, counting earlier runs in the same folder, and prints a
table of what was done. Exits with 1 if anything was found."""
import argparse
import json
import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# A timeout is by the clock, so it leaves room for a busy machine.
LIMITS = ["-max_len=8192", "-len_control=20", "-timeout=300", "-report_slow_units=100", "-rss_limit_mb=2560"]


@dataclass
class Tally:
    target: str
    cpu: float = 0
    executions: int = 0
    edges: int = 0
    findings: int = 0

    def row(self) -> str:
        return f"| `{self.target}` | {self.cpu:.0f} | {self.executions:,} | {self.edges:,} | {self.findings} |"


def stop_after(pid: int, seconds: float) -> None:
    """libFuzzer's own limit is by the clock, which a busy machine would shorten."""
    while True:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        if fields[0] == "Z":
            return
        if (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK") >= seconds:
            return os.kill(pid, signal.SIGUSR1)
        time.sleep(0.5)


def run_once(command: list[str], seconds: float, findings: Path, log: Path, tally: Tally) -> None:
    environment = {"ASAN_OPTIONS": "quarantine_size_mb=32:malloc_context_size=8", "UBSAN_OPTIONS": "print_stacktrace=1",
                   **os.environ, "GRIDWRIGHT_FINDINGS": str(findings)}
    with log.open("ab+") as output:
        before = output.tell()
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=environment)
        stop_after(child.pid, seconds)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        output.seek(before)
        text = output.read().decode(errors="replace")
    tally.cpu += usage.ru_utime + usage.ru_stime
    tally.executions += sum(map(int, re.findall(r"number_of_executed_units: *(\d+)", text)))
    tally.edges = max([tally.edges, *map(int, re.findall(r" cov: (\d+)", text))])


def fuzz(program: Path, target: str, seconds: int, work: Path) -> Tally:
    """A crash ends libFuzzer, so it is started again on its corpus until the time is used."""
    corpus, findings = work / target / "corpus", work / target / "findings"
    for folder in (corpus, findings):
        folder.mkdir(parents=True, exist_ok=True)
    subprocess.run([program, target, "--seeds", corpus], check=True)
    record = work / target / "tally.json"
    tally = Tally(**json.loads(record.read_text())) if record.exists() else Tally(target)
    while tally.cpu < seconds:
        run_once([str(program), target, str(corpus), *LIMITS, f"-artifact_prefix={findings}/", "-print_final_stats=1",
                  "-print_funcs=0"], max(1, seconds - tally.cpu), findings, work / target / "log", tally)
        record.write_text(json.dumps(asdict(tally)))
    tally.findings = sum(not path.name.startswith("slow-unit") for path in findings.iterdir())
    print(tally.row(), flush=True)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help="by default, all")
    parser.add_argument("--program", type=Path, default=ROOT / "build-asan/bin/gridwright_fuzz")
    parser.add_argument("--work", type=Path, default=ROOT / "build-asan/fuzzing", help="for corpora, logs and findings")
    parser.add_argument("--seconds", type=int, default=600, help="of processor time, for each target")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    targets = options.targets or subprocess.check_output([options.program], text=True).split()
    print("| Target | Seconds | Executions | Edges | Findings |\n" + "| --- " * 5 + "|", flush=True)
    with ThreadPoolExecutor(options.jobs) as pool:
        tallies = list(pool.map(lambda target: fuzz(options.program, target, options.seconds, options.work), targets))
    return int(any(tally.findings for tally in tallies))


if __name__ == "__main__":
    sys.exit(main())
