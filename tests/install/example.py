"""Writes the example project of docs/library.md. Usage: example.py FOLDER [REPOSITORY], the latter for FetchContent."""

import re
import sys
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs/library.md"


def write_example(folder, repository=None):
    text = PAGE.read_text(encoding="utf-8")
    [program] = re.findall(r"```cpp\n(.*?)```", text, re.S)
    project, fetching = re.findall(r"```cmake\n(.*?)```", text, re.S)
    if repository:
        [finding] = re.findall(r"find_package.*\n", project)
        project = project.replace(finding, fetching.replace("/path/to/gridwright", f'"{repository}"'))
    folder.mkdir(exist_ok=True)
    (folder / "mini.cpp").write_text(program, encoding="utf-8")
    (folder / "CMakeLists.txt").write_text(project, encoding="utf-8")


if __name__ == "__main__":
    write_example(Path(sys.argv[1]), *sys.argv[2:])
