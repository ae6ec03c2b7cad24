import json
import os
import shlex
import unittest

from example import write_example
from installed import CMAKE, ROOT, InstalledTest, run


class Library(InstalledTest):
    components = ("library",)

    def check_example(self, program):
        folder = self.folder()
        lines = run(program, "mini.pdf", "mini.html", cwd=folder).stdout.splitlines()
        self.assertEqual(len(lines), 10)
        name, answer, clue = lines[0].split("\t")
        self.assertEqual((name, len(answer)), ("1 Across", 4))
        self.assertTrue(answer.isalpha() and clue, lines[0])
        self.assertIn("Monday mini", run("pdftotext", folder / "mini.pdf", "-").stdout)
        self.assertIn("Monday mini", (folder / "mini.html").read_text(encoding="utf-8"))

    def test_the_example_builds_with_find_package_and_with_pkg_config(self):
        project = self.folder()
        write_example(project)
        run(CMAKE, "-S", project, "-B", project / "build", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        run(CMAKE, "--build", project / "build")
        self.check_example(project / "build/mini")

        # pkg-config can't quote every path, so it gets a plain one.
        (self.scratch / "plain").symlink_to(self.prefix)
        [pc] = (self.scratch / "plain").glob("lib*/**/gridwright.pc")
        flags = shlex.split(run("pkg-config", "--cflags", "--libs", pc).stdout + os.environ.get("CXXFLAGS", ""))
        run(os.environ.get("CXX", "c++"), "-std=c++20", "mini.cpp", "-o", "mini", *flags, cwd=project)
        self.check_example(project / "mini")

    def test_fetch_content_gives_the_library_alone(self):
        """Compiling all the library again is left to scripts/proofs/minimal_root.sh."""
        project = self.folder()
        write_example(project, ROOT)
        build = project / "build"
        run(CMAKE, "-S", project, "-B", build, "-G", "Ninja", f"-DFETCHCONTENT_SOURCE_DIR_GRIDWRIGHT={ROOT}",
            "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
        units = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
        self.assertEqual([unit["file"] for unit in units if unit["file"].startswith(f"{ROOT}/apps/")], [])
        [command] = [shlex.split(unit["command"]) for unit in units if unit["file"].endswith("/mini.cpp")]
        self.assertNotIn(f"-I{ROOT}/src", command)
        self.assertNotIn("-Wall", command)
        run(*command, "-fsyntax-only", cwd=build)
        self.assertIn("libgridwright.a", run("ninja", "-C", build, "-t", "query", "mini").stdout)


if __name__ == "__main__":
    unittest.main()
