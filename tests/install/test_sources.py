import re
import unittest

from installed import ROOT

SYSTEM_HEADER = re.compile(
    r"#include <(sys/.*|linux/.*|csignal|(dirent|dlfcn|fcntl|malloc|poll|pthread|pwd|sched|signal|spawn|termios|unistd)"
    r"\.h)>")


class Sources(unittest.TestCase):
    def test_the_public_header_needs_only_the_standard_library(self):
        [header] = (ROOT / "src/api/include").rglob("*.hpp")
        included = re.findall(r"#include (.*)", header.read_text(encoding="utf-8"))
        self.assertEqual([name for name in included if not re.fullmatch(r"<[a-z_]+>", name)], [])

    def test_only_one_folder_calls_the_operating_system(self):
        files = [file for folder in ("src", "apps", "tools") for file in (ROOT / folder).rglob("*.[ch]pp")]
        callers = {file for file in files if SYSTEM_HEADER.search(file.read_text(encoding="utf-8"))}
        self.assertIn(ROOT / "src/base/linux/files.cpp", callers)
        self.assertEqual({file for file in callers if file.parent != ROOT / "src/base/linux"}, set())

    def test_each_folder_includes_only_those_before_it_in_the_manual(self):
        manual = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
        order = re.findall(r"^\| `(\w+)` \|", manual, re.MULTILINE)
        self.assertCountEqual(order, [folder.name for folder in (ROOT / "src").iterdir()])
        for place, folder in enumerate(order):
            for file in (ROOT / "src" / folder).rglob("*.[ch]pp"):
                used = set(re.findall(r'#include "(\w+)/', file.read_text(encoding="utf-8")))
                self.assertLessEqual(used, {*order[:place + 1], "gridwright"}, file)

    def test_the_command_line_includes_no_header_below_jobs(self):
        files = list((ROOT / "apps/cli").rglob("*.[ch]pp"))
        used = {name for file in files for name in re.findall(r'#include "(\w+)/', file.read_text(encoding="utf-8"))}
        self.assertEqual(used, {"cli", "jobs"})

    def test_no_message_of_the_library_mentions_a_flag(self):
        for file in (ROOT / "src").rglob("*.[ch]pp"):
            if file.parent.name in ("help", "web"):  # the command reference, and CSS
                continue
            texts = re.findall(r'"(?:[^"\\\n]|\\.)*"', file.read_text(encoding="utf-8"))
            self.assertEqual([text for text in texts if re.search(r"[ `(](--[a-z]|-o\b)", text)], [], file)

    def test_only_the_studio_includes_qt(self):
        files = [file for folder in ("src", "apps/cli", "tools") for file in (ROOT / folder).rglob("*.[ch]pp")]
        self.assertEqual([file for file in files if "#include <Q" in file.read_text(encoding="utf-8")], [])


if __name__ == "__main__":
    unittest.main()
