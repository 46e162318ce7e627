"""The manual is true: the tutorial runs as shown, its links lead somewhere, and what is generated
is current. The tutorial's hottest cell is from SciPy's direct solve of the same steps."""

import re
import subprocess
import sys
import unittest

from support import BUILD, ROOT, InFolder, main

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


class Pages(unittest.TestCase):
    def test_each_link_leads_to_a_file_and_a_heading(self):
        for page in PAGES:
            prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text()))
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(page=page.name, path=path, anchor=anchor):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))

    def test_the_readme_lists_each_page(self):
        for page in PAGES[1:]:
            self.assertIn(f"]({page.relative_to(ROOT)})", PAGES[0].read_text())

    def test_the_references_and_the_chart_are_current(self):
        subprocess.run(
            [sys.executable, ROOT / "scripts/generate-docs", BUILD, "--check"], check=True
        )


class Tutorial(InFolder):
    def install(self):
        prefix = self.folder / "local"
        self.start("cmake", "--install", BUILD, "--prefix", prefix)
        self.environment["PKG_CONFIG_PATH"] = str(next(prefix.rglob("ambi.pc")).parent)

    def patch(self, block):
        head, _, hunks = block.partition("\n")
        path = self.folder / head.removeprefix("--- ")
        for hunk in hunks.split("@@\n"):
            lines = hunk.splitlines(keepends=True)
            old, new = ("".join(x[1:] for x in lines if x[0] != mark) for mark in "+-")
            self.assertEqual(path.read_text().count(old), 1, old)
            path.write_text(path.read_text().replace(old, new))

    def converse(self, block):
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            said = self.start("sh", "-c", command, stderr=subprocess.STDOUT).stdout
            pattern = re.escape(shown).replace(re.escape("...\n"), r"(.*\n)*")
            self.assertRegex(said, rf"\A{pattern}\Z", command)

    def test_each_command_prints_what_the_page_shows(self):
        self.install()
        for language, block in BLOCK.findall((ROOT / "docs/tutorial.md").read_text()):
            if language == "c":
                self.write(re.match(r"/\* (\S+) \*/", block)[1], block)
            elif language == "diff":
                self.patch(block)
            elif language == "console":
                self.converse(block)
        self.assertEqual((self.folder / "plate.npy").stat().st_size, 128 + 8 * 200 * 200)


main(*sys.argv[2:])
