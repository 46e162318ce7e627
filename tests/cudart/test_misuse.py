"""What the checker says of calls to the runtime."""

import re
from pathlib import Path

from support import InFolder, main

HERE = Path(__file__).resolve().parent


class Misuse(InFolder):
    def check(self, name, status):
        self.ambi("cc", "--check", HERE / f"{name}.cu", "-o", name)
        return self.start(f"./{name}", status=status, timeout=120).stderr

    def test_each_is_reported_at_its_line(self):
        lines = (HERE / "misuse.cu").read_text().splitlines()
        marks = (re.search(r"// (error|warning): (.*)", line) for line in lines)
        wanted = {number: mark.groups() for number, mark in enumerate(marks, 1) if mark}
        said = self.check("misuse", status=1)
        reports = re.findall(r"misuse\.cu:(\d+): (error|warning): (.*)", said)
        self.assertEqual(sorted(int(number) for number, _, _ in reports), sorted(wanted), said)
        for number, level, text in reports:
            self.assertEqual(level, wanted[int(number)][0], text)
            self.assertIn(wanted[int(number)][1], text)

    def test_graphs_raise_no_report(self):
        self.assertEqual(self.check("graphs", status=0), "")


if __name__ == "__main__":
    main()
