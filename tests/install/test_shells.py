"""Presses Tab in each shell."""

import json
import os
import pty
import re
import select
import unittest

from installed import InstalledTest, run

# What is typed after the program's name, and what it becomes.
CASES = {
    "conv": "convert",
    "words sea": "words search",
    "make cris": "make crisscross",
    "fill --min-sc": "fill --min-score",
    "fill --seed 3 gri": "fill --seed 3 grille d'été.txt",
    "make crossword --style bri": "make crossword --style british",
    "convert a.gw --to ip": "convert a.gw --to ipuz",
    "convert a.gw --set print.landsc": "convert a.gw --set print.landscape=",
    "convert a.gw --set print.landscape=y": "convert a.gw --set print.landscape=yes",
    "help filli": "help filling",
    "fill --seed gri": "fill --seed gri",
}


class Shells(InstalledTest):
    components = ("cli",)

    def setUp(self):
        self.home = self.folder()
        (self.home / "grille d'été.txt").touch()
        self.variables = {"PATH": f"{self.prefix}/bin:{os.environ['PATH']}", "HOME": str(self.home), "TERM": "dumb",
                          "LANG": "C.UTF-8", "XDG_DATA_DIRS": f"{self.prefix}/share", "P": str(self.prefix)}

    def check_at_a_terminal(self, shell, setup):
        child, terminal = pty.fork()
        if child == 0:
            os.chdir(self.home)
            os.execvpe(shell[0], shell, self.variables)
        self.addCleanup(os.waitpid, child, 0)
        self.addCleanup(os.close, terminal)

        def type_in(keys):
            os.write(terminal, keys.encode() + b"\n")
            shown = b""
            while not (found := re.search(rb"<<([^$]*)>>", shown)):
                self.assertTrue(select.select([terminal], [], [], 120)[0], shown)
                shown += os.read(terminal, 4096)
            return found[1].decode()

        type_in(setup + '; show() { echo "<<$*>>"; }; show')
        for typed, wanted in CASES.items():
            # Ctrl-A goes back to the start of the line, which is then shown and not run.
            self.assertEqual(type_in(f"gridwright {typed}\t\x01show "), f"gridwright {wanted}")

    def test_bash(self):
        self.check_at_a_terminal(["bash", "--norc"], "source <(gridwright completions bash)")

    def test_zsh(self):
        self.check_at_a_terminal(["zsh", "-f"], 'bindkey -e; fpath+=("$P/share/zsh/site-functions"); '
                                                "autoload compinit; compinit -u -D")

    def test_fish(self):
        script = 'source "$P/share/fish/vendor_completions.d/gridwright.fish"; complete -C "gridwright $argv"'
        for typed, wanted in CASES.items():
            lines = run("fish", "-N", "-c", script, typed, cwd=self.home, env=self.variables).stdout.splitlines()
            before, _, last = typed.rpartition(" ")
            self.assertEqual(f"{before} {lines[0].split(chr(9))[0] if lines else last}".strip(), wanted)

    def test_every_option_of_every_command_is_suggested(self):
        for command in json.loads(run(self.program, "help", "commands", "--json").stdout)["commands"]:
            typed = "\n".join([*command["name"].split(), "-"])
            reply = run(self.program, "completions", "--suggest", input=typed).stdout.splitlines()[1:]
            names = {name for option in command["options"] if not option["positional"] for name in option["names"]}
            self.assertLessEqual(names, {line.split("\t")[0] for line in reply})

    def test_an_unknown_shell_is_refused(self):
        self.assertIn("bash, fish or zsh", run(self.program, "completions", "csh", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
