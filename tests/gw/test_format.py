"""Holds the program to docs/gw-format.md and its schema, with a reader that shares no code with it."""

import base64
import copy
import ctypes
import ctypes.util
import hashlib
import json
import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

import jsonschema

from harness import PROGRAM, ROOT, SAMPLES, CommandTest, pack, unpack

SCHEMA = json.loads((ROOT / "docs/gw.schema.json").read_bytes())
# Encodings are not guessed, so a file's choice of one is passed over.
WITHDRAWN = "language.legacy_encoding"
PASSWORD = "sample"


def objects_in(value):
    """Every JSON object, at any depth."""
    if isinstance(value, dict):
        yield value
    for item in list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []:
        yield from objects_in(item)


def closed_schema():
    """The schema, allowing only the keys that it names."""
    schema = copy.deepcopy(SCHEMA)
    for part in objects_in(schema):
        if part.get("type") == "object":
            part["additionalProperties"] = False
    return jsonschema.Draft202012Validator(schema)


def solutions(document):
    grid = document["grid"]
    squares = {(row, col): "" if square in "#_." else square
               for row, text in enumerate(grid["rows"]) for col, square in enumerate(text)}
    return squares | {tuple(cell["at"]): cell["solution"] for cell in grid.get("cells", []) if "solution" in cell}


def digest(seal, subject, lines):
    return hashlib.sha256("".join(f"{line}\n" for line in [seal["check_salt"], subject, *lines]).encode()).hexdigest()


def decrypt(vault, ciphertext, password):
    sodium, size = ctypes.CDLL(ctypes.util.find_library("sodium")), ctypes.c_uint64
    key, plain = ctypes.create_string_buffer(32), ctypes.create_string_buffer(len(ciphertext) - 16)
    argon2id13 = 2
    assert sodium.sodium_init() >= 0
    assert sodium.crypto_pwhash(key, size(32), password.encode(), size(len(password.encode())),
                                bytes.fromhex(vault["salt"]), size(vault["passes"]), size(vault["memory"]),
                                argon2id13) == 0
    assert sodium.crypto_aead_xchacha20poly1305_ietf_decrypt(plain, None, None, ciphertext, size(len(ciphertext)), None,
                                                             size(0), bytes.fromhex(vault["nonce"]), key) == 0
    return plain.raw


class SchemaTest(CommandTest):
    def test_the_reference_pages_are_current(self):
        script = ROOT / "scripts/update_reference.py"
        self.assertEqual(subprocess.run([sys.executable, script, "--check", "--program", PROGRAM]).returncode, 0)

    def test_every_file_of_ours_fits_it(self):
        jsonschema.Draft202012Validator.check_schema(SCHEMA)
        validator = closed_schema()
        paths = [*SAMPLES.glob("*/*.gw*"), *ROOT.glob("data/templates/*.gw.json"), *ROOT.glob("examples/*.gw.json")]
        self.assertGreater(len(paths), 10)
        for path in paths:
            with self.subTest(path):
                self.assertEqual([error.message for error in validator.iter_errors(unpack(path)[0])], [])

    def test_it_names_no_key_that_the_samples_and_the_manual_lack(self):
        used = {key for path in SAMPLES.glob("*/*.gw*") for part in objects_in(unpack(path)[0]) for key in part}
        schema = copy.deepcopy(SCHEMA)
        del schema["$defs"]["settings"]
        named = {key for part in objects_in(schema) for key in part.get("properties", {})}
        self.assertEqual(named - used, set())
        self.assertEqual(named - set(re.findall(r"`(\w+)`", (ROOT / "docs/gw-format.md").read_text())), set())

    def test_the_manuals_example_opens(self):
        example = re.search(r"```json\n(.*?)```", (ROOT / "docs/gw-format.md").read_text(), re.DOTALL)[1]
        closed_schema().validate(json.loads(example))
        done = self.gridwright("edit", "-", "--list", input=example)
        self.assertIn("1A\tR1C1\tCAT\tMouser\n", done.stdout)
        self.assertEqual(done.stderr, "")


class SampleTest(CommandTest):
    """The samples are files as each version wrote them. They are never rewritten."""

    def test_there_is_one_of_the_version_that_we_write(self):
        self.assertTrue((SAMPLES / f"v{unpack(self.ring())[0]['version']}").is_dir())

    def test_each_opens_without_a_warning_and_loses_nothing(self):
        for path in SAMPLES.glob("*/*.gw*"):
            with self.subTest(path):
                old, old_members = unpack(path)
                template = "yes" if old["kind"] == "template" else "no"
                saved = f"{path.parent.name}-{path.name}"
                done = self.gridwright("edit", path, "--set", f"template={template}", "-o", saved)
                self.assertEqual([line for line in done.stderr.splitlines() if "the linked" not in line], [])
                new, new_members = unpack(saved)
                for document in (old, new):
                    del document["version"], document["program_version"]
                    document["settings"].pop("links.word_list", None), document["settings"].pop("links.clue_pool", None)
                old["settings"].pop(WITHDRAWN, None)
                self.assertLessEqual(old["settings"].items(), new["settings"].items())
                self.assertEqual(old, new | {"settings": old["settings"]})
                self.assertEqual(old_members, new_members)

    def test_version_1_still_means_what_it_did(self):
        for name in ("puzzle.gw", "puzzle.gw.json"):
            listed = self.gridwright("edit", SAMPLES / "v1" / name, "--list").stdout
            self.assertEqual(listed, (SAMPLES / "v1/puzzle.txt").read_text())
        Path("password").write_text(PASSWORD)
        self.gridwright("unlock", SAMPLES / "v1/locked.gw", "--password-file", "password", "-o", "unlocked.gw")
        self.assertEqual(self.gridwright("edit", "unlocked.gw", "--list").stdout, listed)

    def test_no_setting_has_gone_or_changed_its_default(self):
        rows = json.loads(self.gridwright("help", "settings", "--json").stdout)["settings"]
        defaults = {row["key"]: row["default"] for row in rows}
        for path in SAMPLES.glob("*/defaults.json"):
            old = json.loads(path.read_bytes())
            old.pop(WITHDRAWN, None)
            self.assertEqual({key: defaults.get(key, "gone") for key in old}, old)

    def test_a_lock_can_be_checked_and_opened_from_the_manual_alone(self):
        locked, members = unpack(SAMPLES / "v1/locked.gw")
        seal, vault = locked["seal"], locked["seal"]["vault"]
        ciphertext = members[vault["member"]]
        head = "".join(f"{vault[key]}\n" for key in ("method", "passes", "memory", "salt", "nonce"))
        self.assertEqual(hashlib.sha256(head.encode() + ciphertext).hexdigest(), vault["checksum"])
        original = decrypt(vault, ciphertext, PASSWORD)
        self.assertEqual(original, (SAMPLES / "v1/puzzle.gw").read_bytes())

        letters = solutions(unpack(SAMPLES / "v1/puzzle.gw")[0])
        self.assertEqual(digest(seal, "grid", [letters[square] for square in sorted(letters)]), seal["grid_digest"])
        digests = {entry["id"]: digest(seal, f"entry {entry['id']}", [letters[tuple(at)] for at in entry["cells"]])
                   for entry in locked["entries"]}
        self.assertEqual(digests, dict(seal["entry_digests"]))
        moves = [f"r{row + 1}c{col + 1}={letter}" for (row, col), letter in letters.items() if letter]
        self.gridwright("play", SAMPLES / "v1/locked.gw", *moves, "--check", "-o", "solved.gw")


class LaterVersionTest(CommandTest):
    def test_unknown_keys_in_every_object_and_unknown_members_survive_editing(self):
        edits = {"puzzle.gw": ["edit", "later.gw", "clue 1A Changed", "insert row 1 block", "set r2c1 ink=red"],
                 "locked.gw": ["play", "later.gw", "r2c2=X"]}
        for name, command in edits.items():
            document, members = unpack(SAMPLES / "v1" / name)
            marks = {}
            for number, part in enumerate(list(objects_in(document))):
                marks[f"later/~{number}"] = part[f"later/~{number}"] = {"deep": [number, {"é": None}, 2 ** 70, 0.1]}
            document["version"] = 7
            members |= {"sounds/1.ogg": bytes(range(256)), "pictures/9.png": b"not ours", "empty": b""}
            pack("later.gw", document, members)

            self.gridwright(*command)
            self.gridwright("convert", "later.gw", "-o", "later.gw.json")
            self.gridwright("convert", "later.gw.json", "-o", "again.gw")
            saved, saved_members = unpack("again.gw")
            self.assertNotEqual(saved["grid"], document["grid"])
            self.assertEqual(self.places(saved), self.places(document))
            self.assertEqual({key: part[key] for part in objects_in(saved) for key in part if key in marks}, marks)
            self.assertEqual(saved_members, members)
            self.assertEqual((saved["version"], saved["least_version"]), (7, 1))

    def places(self, value, path=""):
        """For each mark, the keys and ids that lead to it."""
        if isinstance(value, list):
            return {place for item in value for place in self.places(item, path)}
        if not isinstance(value, dict):
            return set()
        path += str(value.get("id", ""))
        return {place for key, item in value.items()
                for place in ({path + key} if key.startswith("later") else self.places(item, f"{path}{key}."))}

    def test_unknown_values_stay_until_the_user_sets_them(self):
        document, _ = unpack(self.ring())
        document["version"] = 2
        document["settings"] |= {"numbering": "roman", "print.margin": {"top": 3}}
        document["grid"]["cells"] = [{"at": [0, 0], "style": {"shape": "star"}}, {"at": [1, 1], "kind": "ghost"}]
        document["clue_lists"][0]["order"] = "spiral"
        pack("later.gw", document)
        warnings = self.gridwright("edit", "later.gw", "--title", "Edited").stderr
        self.assertIn("/grid/cells/0/style/shape is kept but not used", warnings)
        document["settings"]["title"] = "Edited"
        self.assertEqual(unpack("later.gw")[0], document)

        self.gridwright("edit", "later.gw", "set r1c1 shape=", "block r2c2", "set across order=normal",
                        "--set", "numbering=normal", "--set", "print.margin=14")
        self.gridwright("edit", "ring.gw", "--title", "Edited")
        self.assertEqual(unpack("later.gw")[0], unpack("ring.gw")[0] | {"version": 2})

    def test_a_file_that_needs_a_later_version_is_refused(self):
        pack("later.gw", {"format": "gridwright", "kind": "hologram", "version": 4, "least_version": 3,
                          "program": "Gridwright", "program_version": "9.2.0", "grid": "changed"})
        self.assertRegex(self.refusal("info", "later.gw"), r"later.gw: this file needs version 3 .* Gridwright 9\.2\.0")


class ReadingTest(CommandTest):
    def test_the_same_document_gives_the_same_bytes_anywhere(self):
        first = self.ring().read_bytes()
        elsewhere = os.environ | {"TZ": "XYZ-13", "LC_ALL": "C"}
        self.gridwright("convert", "ring.gw", "-o", "ring.gw.json", env=elsewhere)
        self.gridwright("convert", "ring.gw.json", "-o", "again.gw", env=elsewhere)
        self.assertEqual(Path("again.gw").read_bytes(), first)

    def test_content_decides_what_a_file_is(self):
        for name in ("ring.gw", "ring.gw.json"):
            for misnamed in ("ring.bak", "ring.puz"):
                self.ring(name).rename(misnamed)
                start = Path(misnamed).read_bytes()[:1]
                self.gridwright("edit", misnamed, "--title", "Found")
                self.assertEqual(unpack(misnamed)[0]["settings"]["title"], "Found")
                self.assertEqual(Path(misnamed).read_bytes()[:1], start)

    def test_a_file_as_other_tools_save_it_reads_the_same(self):
        clean = self.ring().read_bytes()
        document, _ = unpack("ring.gw")
        text = json.dumps(document, indent="\t", sort_keys=True).replace("\n", "\r\n")
        Path("a").write_bytes(text.encode("utf-8-sig"))
        Path("b").write_bytes(text.encode("utf-16"))
        os.mkdir("ring")
        Path("ring/gridwright.json").write_text(text)
        subprocess.run([sys.executable, "-m", "zipfile", "-c", "c", "ring"], check=True)
        for name in "abc":
            self.gridwright("convert", name, "-o", "again.gw")
            self.assertEqual(Path("again.gw").read_bytes(), clean)

    def test_entries_follow_a_grid_that_was_edited_by_hand(self):
        document, _ = unpack(self.ring())
        document["grid"]["rows"][0] = "C#T"
        pack("ring.gw", document)
        self.assertIn("the entries don't match the grid", self.gridwright("info", "ring.gw").stderr)
        self.assertIn("pending", self.gridwright("edit", "ring.gw", "--list").stdout)
        self.assertEqual(self.gridwright("info", "ring.gw").stderr, "")

        del document["entries"], document["clue_lists"]
        pack("bare.gw", document | {"settings": {"language": "nl"}})
        self.gridwright("convert", "bare.gw", "-o", "full.gw")
        self.assertIn("IJ", unpack("full.gw")[0]["settings"]["language.letters"])
        self.assertEqual(self.gridwright("edit", "bare.gw", "--list").stdout.split()[::3], ["3A", "1D", "2D"])

    def test_mistakes_are_named_with_their_place(self):
        document, _ = unpack(self.ring())
        grid = document["grid"]
        cases = {
            "/grid/rows/1 has 2 squares, but the grid is 3 wide": {"grid": grid | {"rows": ["CAT", "A#", "BOW"]}},
            "500": {"grid": grid | {"width": 10 ** 9}},
            "/grid/cells/0/at is outside the 3x3 grid": {"grid": grid | {"cells": [{"at": [3, 0]}]}},
            "/grid/cells/0/given should be true or false": {"grid": grid | {"cells": [{"at": [0, 0], "given": 1}]}},
            "/entries/0/cells has [0, 9]": {"entries": [{"id": 1, "cells": [[0, 9]]}]},
            "/settings/title should be text": {"settings": {"title": 5}},
            'names "lost.png", which is not in': {"pictures": {"library": [{"id": 1, "member": "lost.png"}]}},
            '/format should be "gridwright"': {"format": "Gridwright"},
            "/seal is missing": {"kind": "distributable"},
            'of the kind "word list", not a puzzle': {"kind": "word list"},
            "nested deeper than": {"later": json.loads("[" * 300 + "]" * 300)},
        }
        for message, change in cases.items():
            pack("bad.gw", document | change)
            error = self.refusal("info", "bad.gw")
            self.assertIn(message, error)
            self.assertIn("bad.gw", error)

    def test_a_misspelt_key_is_pointed_out_unless_the_file_is_later(self):
        document = unpack(self.ring())[0] | {"settings": {"titel": "Ring"}}
        pack("ours.gw", document)
        pack("later.gw", document | {"version": 2})
        self.assertIn("/settings/titel is kept but not used", self.gridwright("info", "ours.gw").stderr)
        self.assertEqual(self.gridwright("info", "later.gw").stderr, "")

    def test_a_file_cut_short_is_called_so(self):
        messages = {"ring.gw": "cut: the archive is damaged", "ring.gw.json": r"cut:\d+:\d+: the JSON is damaged"}
        for name, message in messages.items():
            whole = self.ring(name).read_bytes()
            for size in (60, len(whole) // 2, len(whole) - 3):
                Path("cut").write_bytes(whole[:size])
                self.assertRegex(self.refusal("info", "cut"), message)

    def test_pictures_are_members_when_zipped_and_base64_when_not(self):
        zipped, members = unpack(SAMPLES / "v1/puzzle.gw")
        self.gridwright("convert", SAMPLES / "v1/puzzle.gw", "-o", "bare.gw.json")
        inline = [base64.b64decode(picture["data"]) for picture in unpack("bare.gw.json")[0]["pictures"]["library"]]
        self.assertEqual(inline, [members[picture["member"]] for picture in zipped["pictures"]["library"]])

    def test_base64_with_a_stray_character_is_damage(self):
        self.gridwright("convert", SAMPLES / "v1/puzzle.gw", "-o", "bare.gw.json")
        for stray in ("é", "\0\0\0\0"):
            document = unpack("bare.gw.json")[0]
            document["members"] = [["notes", "QU" + stray + ("" if stray == "é" else "JD")]]
            Path("stray.gw.json").write_text(json.dumps(document))
            self.assertIn("Base64", self.refusal("info", "stray.gw.json"))


if __name__ == "__main__":
    unittest.main()
