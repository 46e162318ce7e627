"""The ambi command, as a user runs it."""

import contextlib
import json
import math
import os
import pty

from support import KIND, ROOT, InFolder, main

DOCS = ROOT / "docs"

SYMMETRIC = "%%MatrixMarket matrix coordinate real symmetric\n2 2 3\n1 1 2\n2 1 -1\n2 2 2\n"
ARRAY = "%%MatrixMarket matrix array real general\n"


class Command(InFolder):
    def setUp(self):
        super().setUp()
        (self.folder / "a.mtx").write_text(SYMMETRIC)

    def report(self, *words, status=0):
        return json.loads(
            self.ambi(*words, "--json", status=status).stdout, parse_constant=self.fail
        )

    def refused(self, message, *words, status=2):
        done = self.ambi(*words, status=status)
        self.assertIn(message, done.stderr)
        self.assertEqual(done.stdout, "")

    def values(self, name):
        return [float(line) for line in (self.folder / name).read_text().splitlines()[2:]]

    def test_spmv_multiplies_the_standard_vector(self):
        report = self.report("spmv", "a.mtx", "--format=hll", "--out", "y.mtx")
        expected = {"rows": 2, "cols": 2, "nnz": 4, "device": KIND, "format": "hll"}
        self.assertEqual({key: report[key] for key in expected}, expected)
        self.assertAlmostEqual(report["norm2"], math.hypot(0.875, 1.25), places=14)
        self.assertEqual(self.values("y.mtx"), [0.875, 1.25])

    def test_solve_finds_the_standard_vector(self):
        report = self.report("solve", "poisson3d:8", "--rtol", "1e-12", "--out", "x.mtx")
        expected = {"rows": 512, "nnz": 7 * 512 - 6 * 64, "method": "cg", "precond": "jacobi"}
        expected |= {"converged": True, "reason": "converged", "processes": 1}
        self.assertEqual({key: report[key] for key in expected}, expected)
        self.assertLessEqual(report["residual"], 1e-12)
        for key in ["iterations", "setup_seconds", "solve_seconds"]:
            self.assertGreater(report[key], 0)
        errors = [abs(x - 1 - i % 7 / 8) for i, x in enumerate(self.values("x.mtx"))]
        self.assertEqual(len(errors), 512)
        self.assertLess(max(errors), 1e-10)

    def test_vectors_come_from_files_or_are_ones(self):
        (self.folder / "b.mtx").write_text(ARRAY + "2 1\n0\n3\n")
        self.ambi("solve", "a.mtx", "--rhs", "b.mtx", "--out", "x.mtx")
        self.assertLess(math.dist(self.values("x.mtx"), [1, 2]), 1e-12)
        self.assertAlmostEqual(self.report("spmv", "a.mtx", "--x", "x.mtx")["norm2"], 3)
        self.ambi("solve", "a.mtx", "--rhs", "ones", "--type", "f32", "--out", "x.mtx")
        self.assertLess(math.dist(self.values("x.mtx"), [1, 1]), 1e-6)
        message = "b.mtx: line 2: it has 2 values, and must have 9"
        self.refused(message, "solve", "star2d:3", "--rhs=b.mtx")

    def test_solve_tells_its_tries_levels_and_history(self):
        words = ["solve", "poisson2d:20", "--precond=amg", "--history=1"]
        report = self.report(*words)
        self.assertEqual([each["reason"] for each in report["tries"]], ["converged"])
        self.assertEqual([report["levels"][0][key] for key in ["rows", "nnz"]], [400, 1920])
        entries = sum(level["nnz"] for level in report["levels"])
        self.assertAlmostEqual(report["operator_complexity"], entries / 1920)
        self.assertEqual(len(report["history"]), report["iterations"] + 1)
        self.assertNotIn("level 0", self.ambi(*words).stdout)
        told = self.ambi(*words, "-v").stdout
        self.assertRegex(told, r"try 1 +cg with amg, since the matrix is symmetric")
        self.assertRegex(told, r"level 0 +400 rows +1920 entries")
        self.assertIn(f"operator complexity {entries / 1920:.2f}", told)

    def test_solve_starts_from_a_guess(self):
        (self.folder / "x.mtx").write_text(ARRAY + "2 1\n1\n1.125\n")
        self.assertEqual(self.report("solve", "a.mtx", "--guess", "x.mtx")["iterations"], 0)

    def test_solve_finds_the_least_squares_of_a_tall_matrix(self):
        (self.folder / "tall.mtx").write_text(ARRAY + "2 1\n1\n2\n")
        report = self.report("solve", "tall.mtx", "--rhs=ones", "--out=x.mtx")
        self.assertEqual([report["converged"], report["reason"]], [True, "least_squares"])
        self.assertAlmostEqual(self.values("x.mtx")[0], 3 / 5)
        self.assertEqual(self.report("solve", "tall.mtx")["reason"], "converged")

    def test_coordinates_give_multigrid_six_modes_for_three(self):
        xyz = "".join(f"{node // 6**axis % 6}\n" for axis in range(3) for node in range(216))
        (self.folder / "nodes.mtx").write_text(f"{ARRAY}216 3\n{xyz}")
        words = ["solve", "elastic3d:6", "--precond=amg"]
        without, given = self.report(*words), self.report(*words, "--coordinates=nodes.mtx")
        self.assertEqual(given["levels"][1]["rows"], 2 * without["levels"][1]["rows"])
        self.assertLess(given["iterations"], without["iterations"])
        self.refused("nodes.mtx is 216 by 3", "solve", "elastic3d:5", "--coordinates=nodes.mtx")

    def test_not_converging_exits_1_with_a_reason(self):
        report = self.report("solve", "poisson2d:30", "--max-iter", "3", status=1)
        self.assertEqual(
            [report[key] for key in ["converged", "reason", "iterations"]], [False, "max_iter", 3]
        )
        self.assertIn(
            "raise max_iter", self.ambi("solve", "star2d:9", "--max-iter=1", status=1).stderr
        )

    def test_a_bad_file_exits_2_names_the_line_and_spares_the_output(self):
        (self.folder / "bad.mtx").write_text(SYMMETRIC.replace("2 1 -1", "2 1 minus"))
        (self.folder / "x.mtx").write_text("precious")
        self.refused("bad.mtx: line 4: ", "solve", "bad.mtx", "--out", "x.mtx", "--json")
        self.assertEqual((self.folder / "x.mtx").read_text(), "precious")
        (self.folder / "bad.mtx").write_text(SYMMETRIC.replace("2 2 3", "2 2 999999999999999"))
        self.refused("bad.mtx: line 2: ", "spmv", "bad.mtx")

    def test_bad_usage_exits_2(self):
        self.refused("usage: ambi COMMAND")
        self.refused("unknown command 'slove'", "slove")
        self.refused("solve needs a MATRIX", "solve")
        self.refused("unexpected 'b.mtx'", "solve", "a.mtx", "b.mtx")
        self.refused("unknown flag '--rtol'", "spmv", "a.mtx", "--rtol", "1")
        self.refused("--out needs a value", "spmv", "a.mtx", "--out", "--json")
        self.refused("rtol is 'tiny'", "solve", "absent.mtx", "--rtol", "tiny")
        self.refused("no spaces", "spmv", "a.mtx", "--format", "csr type=f32")
        self.refused("absent.mtx: cannot open", "solve", "absent.mtx")
        self.refused("the nearest is 'poisson3d'", "solve", "poison3d:4")
        self.refused("as in 'poisson3d:16'", "solve", "poisson3d")
        self.refused("cannot write no/x.mtx", "solve", "a.mtx", "--out", "no/x.mtx")
        self.refused("unknown device 'tpu'", "solve", "a.mtx", "--device", "tpu")

    def test_a_missing_device_or_a_full_disk_exits_3(self):
        self.refused("ambi: ", "solve", "a.mtx", "--device", "cuda:99", status=3)
        self.refused("No space left", "spmv", "a.mtx", "--out", "/dev/full", status=3)
        with open("/dev/full", "w") as full:
            self.ambi("spmv", "a.mtx", status=3, stdout=full)

    def test_json_stays_json_whatever_the_name_or_the_value(self):
        name = b'q"\\\n\xc3\xa9\xff\xed\xa0\x80.mtx'
        (self.folder / os.fsdecode(name)).write_text(SYMMETRIC.replace("-1", "inf"))
        report = self.report("spmv", name)
        self.assertEqual(report["matrix"], name.decode(errors="replace"))
        self.assertIsNone(report["norm2"])

    def test_info_lists_every_kind_with_its_properties_or_a_reason(self):
        report = self.report("info")
        self.assertEqual(report["device"], KIND)
        self.assertEqual({each["device"] for each in report["devices"]}, {"cuda", "cpu", "sim"})
        for each in report["devices"]:
            self.assertIn("peak_bandwidth_mb_per_s" if each["usable"] else "reason", each)
        self.assertIn("warp size", self.ambi("info", "--device", "sim").stdout)

    def test_progress_shows_on_a_terminal_alone(self):
        self.assertEqual(self.ambi("solve", "poisson2d:20").stderr, "")
        screen, terminal = pty.openpty()
        self.ambi("solve", "poisson2d:20", stderr=terminal)
        os.close(terminal)
        line = ""
        with open(screen, "rb", buffering=0) as shown, contextlib.suppress(OSError):
            while piece := shown.read(4096):  # a terminal ends with an error
                line += piece.decode()
        self.assertIn("\rsolving: iteration ", line)
        self.assertRegex(line, r"\r +\r$")

    def test_the_manual_names_every_flag(self):
        manual = "".join(
            (DOCS / f"{page}.md").read_text() for page in ["command", "options", "programs"]
        )
        lines = [
            line
            for name in [
                "info",
                "inspect",
                "solve",
                "spmv",
                "bench",
                "convert",
                "compile",
                "run",
                "cc",
            ]
            for line in self.ambi(name, "-h").stdout.splitlines()
        ]
        flags = {line.split()[0].rstrip(",") for line in lines if line.startswith("  --")}
        self.assertIn("--max-iter", flags)
        for flag in flags:
            self.assertTrue(
                f"`{flag}" in manual or f"`{flag[2:].replace('-', '_')}`" in manual, flag
            )


if __name__ == "__main__":
    main()
