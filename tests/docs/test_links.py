"""Every link, picture and path in the README and the docs leads somewhere, and every page and picture is reached."""

import re
import unittest
from collections import Counter
from urllib.parse import unquote, urlsplit

from pages import DOCS, PAGES, ROOT


def addresses(page):
    prose = re.sub(r"`[^`]+`", "code", page.prose)
    return re.findall(r"\]\(([^)\s]+)\)", prose) + re.findall(r'(?:src|href|srcset)="([^"]+)"', prose)


def target_of(page, address):
    return (page.path.parent / unquote(urlsplit(address).path)).resolve() if address[0] != "#" else page.path


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.prose, re.MULTILINE)
    counts = Counter(re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings)
    return {anchor + (f"-{n}" if n else "") for anchor, count in counts.items() for n in range(count)}


class Links(unittest.TestCase):
    maxDiff = None

    def test_each_link_reaches_its_file_and_heading(self):
        by_path = {page.path: page for page in PAGES}
        broken = []
        for page in PAGES:
            for address in addresses(page):
                parts, target = urlsplit(address), target_of(page, address)
                if parts.scheme:
                    # Only its form is checked, since the tests use no network.
                    sound = parts.scheme == "https" and "." in parts.netloc
                else:
                    # The help window has nothing but docs/.
                    within = DOCS if page.path.parent == DOCS else ROOT
                    sound = target.exists() and target.is_relative_to(within)
                    if sound and parts.fragment:
                        sound = target in by_path and parts.fragment in anchors(by_path[target])
                if not sound:
                    broken.append(f"{page.name}: {address}")
        self.assertEqual(broken, [])

    def test_each_page_and_picture_is_linked_from_another_page(self):
        reached = {target for page in PAGES for address in addresses(page)
                   if (target := target_of(page, address)) != page.path}
        self.assertEqual([path.name for path in DOCS.rglob("*.*") if path not in reached], [])

    def test_each_path_into_the_project_exists(self):
        folders = "|".join(re.escape(path.name) for path in ROOT.iterdir()
                           if path.is_dir() and not path.name.startswith("build"))
        missing = [f"{page.name}: {found[0]}" for page in PAGES for span in page.code_spans
                   if (found := re.match(rf"({folders})/[\w./*-]*[\w*]", span)) and not re.search("[A-Z]{4}", found[0])
                   and not any(ROOT.glob(found[0]))]
        self.assertEqual(missing, [])

    def test_each_benchmark_exists(self):
        missing = [f"{page.name}: {name}" for page in PAGES for span in page.code_spans
                   for name in re.findall(r"\b(\w+)_bench\b", span) if not (ROOT / "bench" / name).is_dir()]
        self.assertEqual(missing, [])


if __name__ == "__main__":
    unittest.main()
