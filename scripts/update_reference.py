#!/usr/bin/env python3
"""Rewrites the parts of docs/ that come from the program's own tables of commands, settings and edits."""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SCHEMA = ROOT / "docs/gw.schema.json"
MARK = "writes the rest of this file from the table of settings.\",\n"
NOTICE = "<!-- Written by scripts/update_reference.py, from `gridwright help {}`. -->\n"
# Stored documents may have it.
RETIRED = '        "language.legacy_encoding": {"type": "string", "deprecated": true, "description": "Ignored"}'
JSON_TYPES = {"flag": "boolean", "integer": "integer", "number": "number", "text": "string", "list": "array"}


def ask_help(program: str, *arguments: str) -> str:
    return subprocess.run([program, "help", *arguments], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def schema_of(setting: dict[str, Any]) -> dict[str, Any]:
    schema: dict[str, Any]
    if setting["type"] == "color":
        schema = {"$ref": "#/$defs/color"}
    elif setting["type"] == "choice":
        schema = {"enum": setting["choices"]}
    else:
        schema = {"type": JSON_TYPES[setting["type"]]}
    if setting["type"] == "list":
        schema["items"] = {"enum": setting["choices"]} if setting["choices"] else {"type": "string"}
    if setting["min"] is not None:
        number = int if setting["type"] == "integer" else float
        schema |= {"minimum": number(setting["min"]), "maximum": number(setting["max"])}
    if not setting["optional"]:
        schema["default"] = setting["default"]
    return schema | {"description": setting["help"]}


def schema_text(program: str) -> str:
    head, mark, _ = SCHEMA.read_text(encoding="utf-8").partition(MARK)
    settings = json.loads(ask_help(program, "settings", "--json"))["settings"]
    rows = [f'        "{setting["key"]}": {json.dumps(schema_of(setting), ensure_ascii=False)}'
            for setting in settings if setting["saved"] or setting["key"] == "language"]
    opening, closing = '      "type": "object",\n      "properties": {\n', "\n      }\n    }\n  }\n}\n"
    return head + mark + opening + ",\n".join([RETIRED, *rows]) + closing


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=str(ROOT / "build/bin/gridwright"), help="the built command line")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if a file is out of date")
    arguments = parser.parse_args()

    wanted = {SCHEMA: schema_text(arguments.program)}
    for topic in ("commands", "settings", "edits"):
        wanted[ROOT / f"docs/{topic}.md"] = NOTICE.format(topic) + ask_help(arguments.program, topic, "--markdown")
    stale = [path for path, text in wanted.items() if not path.exists() or path.read_text(encoding="utf-8") != text]
    for path in stale:
        if arguments.check:
            print(f"{path.relative_to(ROOT)} is out of date; run scripts/update_reference.py", file=sys.stderr)
        else:
            path.write_text(wanted[path], encoding="utf-8")
    return 1 if arguments.check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
