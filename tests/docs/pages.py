"""The README and the docs, cut into prose and blocks of code."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
PROGRAM = Path(os.environ.get("GRIDWRIGHT", ROOT / "build/bin/gridwright"))
BLOCK = re.compile(r"^(?:<!-- not run: ([^\n]+) -->\n+)? *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


@dataclass
class Block:
    place: str
    language: str
    code: str
    excuse: str | None


class Page:
    def __init__(self, path):
        self.path = path
        self.name = str(path.relative_to(ROOT))
        text = path.read_text(encoding="utf-8")
        self.blocks = [Block(f"{self.name}:{text.count(chr(10), 0, found.start(3))}", found[2], found[3], found[1])
                       for found in BLOCK.finditer(text)]
        self.prose = re.sub(r"<!--.*?-->", "", BLOCK.sub("", text), flags=re.DOTALL)
        self.code_spans = [" ".join(span.split()).replace("\\|", "|") for span in re.findall(r"`([^`]+)`", self.prose)]


PAGES = [Page(path) for path in [ROOT / "README.md", ROOT / "examples/README.md", *sorted(DOCS.glob("*.md"))]]
