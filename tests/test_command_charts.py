"""The charts of ambi solve and ambi bench: their shapes must stand where the figures say."""

import json
import math
import os
from xml.etree import ElementTree

from support import InFolder, main

SVG = "{http://www.w3.org/2000/svg}"
BANNER = "%%MatrixMarket matrix coordinate real general\n"


def points_of(curve):
    return [tuple(map(float, pair.split(","))) for pair in curve.get("points").split()]


class Charts(InFolder):
    def draw(self, *words, status=0):
        done = self.ambi(*words, "--json", "--plot", "a.svg", status=status)
        self.assertNotRegex((self.folder / "a.svg").read_text(), r"['\s,]-?(nan|inf)['\s,]")
        self.picture = ElementTree.parse(self.folder / "a.svg").getroot()
        self.texts = {each.text: each for each in self.picture.iter(SVG + "text")}
        self.curves = [points_of(each) for each in self.picture.iter(SVG + "polyline")]
        return json.loads(done.stdout)

    def test_the_curve_is_the_history_on_the_axes_that_are_drawn(self):
        report = self.draw("solve", "star2d:12", "--history=1")
        one, small = (float(self.texts[label].get("y")) for label in ["1", "1e-4"])
        zero, twenty = (float(self.texts[label].get("x")) for label in ["0", "20"])
        (curve,) = self.curves
        for i, ((x, y), residual) in enumerate(zip(curve, report["history"], strict=True)):
            self.assertAlmostEqual(20 * (x - zero) / (twenty - zero), i, delta=0.05)
            self.assertAlmostEqual(-4 * (y - one) / (small - one), math.log10(residual), delta=0.02)
        self.assertIn(f"cg with jacobi: converged after {report['iterations']}", self.texts)

    def test_a_picture_adds_no_history_to_the_report(self):
        for flags in [], ["--history=1", "--history=0"]:
            self.assertEqual(self.draw("solve", "star2d:5", *flags)["history"], [])
            self.assertEqual(len(self.curves), 1)

    def test_each_try_is_named(self):
        self.write("a.mtx", BANNER + "3 3 7\n1 1 1\n1 2 2\n2 1 2\n2 2 1\n2 3 3\n3 2 3\n3 3 1\n")
        tries = self.draw("solve", "a.mtx")["tries"]
        self.assertGreater(len(tries), 1)
        for each in tries:
            self.assertIn(
                "{method} with {precond}: {reason} after {iterations}".format(**each), self.texts
            )
        self.assertEqual(len(self.curves), sum(each["iterations"] > 0 for each in tries))

    def test_a_long_history_is_thinned(self):
        slow = ["--method=gmres", "--restart=1", "--precond=none", "--rhs=ones"]
        report = self.draw("solve", "poisson2d:50", *slow, "--max-iter=3000", status=1)
        self.assertGreater(report["iterations"], 2400)
        self.assertLess(len(self.curves[0]), 2400)
        self.assertEqual(self.curves[0], sorted(self.curves[0]))

    def test_residuals_of_zero_or_nan_are_drawn(self):
        for value, status in ("2", 0), ("nan", 1):
            self.write("a.mtx", f"{BANNER}1 1 1\n1 1 {value}\n")
            self.draw("solve", "a.mtx", status=status)
        self.write("zero.mtx", f"{BANNER}1 1 0\n")
        self.draw("solve", "star2d:1", "--rhs=zero.mtx")

    def test_bars_are_as_long_as_the_times(self):
        report = self.draw("bench", "star2d:8")
        times = [each["seconds"] for each in report["formats"] if each["outcome"] == "timed"]
        bars = [float(each.get("width")) for each in self.picture.iter(SVG + "rect")][1:]
        for bar, time in zip(bars, times, strict=True):
            self.assertAlmostEqual(bar / max(bars), time / max(times), places=3)
        self.assertEqual(sum(text.endswith("(auto)") for text in self.texts), 1)

    def test_a_name_stays_text(self):
        name = b"<script>&'\"%s]]>\x01\xff\xef\xbf\xbe\xc3\xa9"
        self.write(os.fsdecode(name), BANNER + "1 1 1\n1 1 2\n")
        for command in "solve", "bench":
            self.draw(command, name)
            self.assertIn("<script>&'\"%s]]>\ufffd\ufffd\ufffdé", self.texts)

    def test_a_picture_that_cannot_be_written_is_refused_before_the_work(self):
        for path, message in ("a.png", "solve draws a .svg file"), ("no/a.svg", "cannot write no/"):
            self.assertIn(message, self.ambi("solve", "absent", "--plot", path, status=2).stderr)
        (self.folder / "full.svg").symlink_to("/dev/full")
        done = self.ambi("solve", "star2d:4", "--plot=full.svg", status=3)
        self.assertIn("No space left", done.stderr)


if __name__ == "__main__":
    main()
