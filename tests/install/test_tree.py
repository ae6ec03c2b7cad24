import gzip
import os
import json
import shutil
import unittest

from installed import BUILD, ROOT, InstalledTest, run


class Tree(InstalledTest):
    components = ("cli", "library", "studio")

    def test_does_its_main_job_after_being_moved(self):
        run(ROOT / "tests/install/main_job.sh", self.prefix, cwd=self.folder())

    def test_draws_when_started_through_a_link(self):
        folder = self.folder()
        (folder / "gw").symlink_to(self.program)
        run(folder / "gw", "make", "sudoku", "--grade", "easy", "-o", folder / "sudoku.svg")
        self.assertIn("<svg", (folder / "sudoku.svg").read_text())

    def test_says_so_when_parted_from_its_drawing_module(self):
        folder = self.folder()
        alone = shutil.copy(self.program, folder)
        done = run(alone, "make", "sudoku", "--grade", "easy", "-o", folder / "sudoku.pdf", status=2)
        self.assertIn("lib/gridwright/drawing.so", done.stderr)

    def test_holds_no_path_of_the_build(self):
        if "-g" in os.environ.get("CXXFLAGS", ""):
            self.skipTest("debugging information names the build's folder")
        paths = [BUILD, self.scratch, *(path for path in ROOT.iterdir() if path.is_dir())]
        for file in self.prefix.rglob("*"):
            if file.is_symlink():
                self.assertTrue(file.exists() and not file.readlink().is_absolute(), file)
            elif file.is_file():
                content = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
                self.assertEqual([path for path in paths if bytes(path) + b"/" in content], [], file)

    def test_has_the_manual_and_the_completions(self):
        for name in ["doc/gridwright/install.md", "doc/gridwright/images/ocean.png", "man/man1/cwd.1.gz",
                     "doc/gridwright/examples/rules/american.rules", "doc/gridwright/examples/templates/mini.gw.json",
                     "bash-completion/completions/gridwright", "zsh/site-functions/_gridwright",
                     "fish/vendor_completions.d/gridwright.fish"]:
            self.assertTrue((self.prefix / "share" / name).is_file(), name)

    def test_has_every_notice(self):
        notices = (self.prefix / "share/doc/gridwright/copyright").read_text(encoding="utf-8")
        for part in [(ROOT / "LICENSE").read_text(), run(self.program, "notices").stdout, "Code from pcre2"]:
            self.assertIn(part, notices)

    def test_the_man_page_has_every_command_and_option(self):
        source = gzip.decompress((self.prefix / "share/man/man1/gridwright.1.gz").read_bytes()).decode()
        done = run("groff", "-k", "-man", "-ww", "-Tutf8", "-P-cbou", "-rLL=500n", input=source)
        self.assertEqual(done.stderr, "")
        for command in json.loads(run(self.program, "help", "commands", "--json").stdout)["commands"]:
            if not command["group"]:
                self.assertIn(f"\n   {command['name']}\n", done.stdout)
            for option in command["options"]:
                self.assertIn(" ".join(option["help"].split()), " ".join(done.stdout.split()))

    def test_has_the_studio_with_its_desktop_files(self):
        if not (self.prefix / "bin/gridwright-studio").exists():
            self.skipTest("built without the studio")
        self.assertIn("gridwright-studio", run(self.prefix / "bin/gridwright-studio", "--version").stdout)
        for name in ["applications/gridwright-studio.desktop", "icons/hicolor/scalable/apps/gridwright-studio.svg",
                     "mime/packages/gridwright.xml", "man/man1/gridwright-studio.1.gz"]:
            self.assertTrue((self.prefix / "share" / name).is_file(), name)


if __name__ == "__main__":
    unittest.main()
