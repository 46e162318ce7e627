"""ambi bench, as a user runs it."""

import json

from support import BUILD, KIND, InFolder, main

OUR_FORMATS = ["csr", "ell", "hll", "hyb", "hdia", "jagged", "panel"]


def by_format(report):
    return {each["format"]: each for each in report["formats"]}


class Bench(InFolder):
    def matrix(self, rows, cols, entries, field="real"):
        banner = f"%%MatrixMarket matrix coordinate {field} general\n"
        lines = [(rows, cols, len(entries)), *entries]
        self.write("a.mtx", banner + "".join(" ".join(map(str, line)) + "\n" for line in lines))
        return "a.mtx"

    def report(self, *words):
        return json.loads(self.ambi(*words, "--json").stdout, parse_constant=self.fail)

    def assert_ours_are_timed(self, report):
        trials = by_format(report)
        self.assertEqual({trials[name]["outcome"] for name in OUR_FORMATS}, {"timed"}, trials)

    def test_every_format_is_timed_and_the_choice_of_auto_is_named(self):
        report = self.report("bench", "star2d:12")
        expected = {"rows": 144, "cols": 144, "nnz": 5 * 144 - 4 * 12, "device": KIND}
        self.assertEqual({key: report[key] for key in expected}, expected)
        self.assertEqual(report["auto"], self.report("spmv", "star2d:12")["format"])
        self.assertEqual(report["format"], report["auto"])
        self.assert_ours_are_timed(report)
        timed = [each for each in report["formats"] if each["outcome"] == "timed"]
        self.assertEqual(report["fastest"], min(timed, key=lambda each: each["seconds"])["format"])
        for each in timed:
            self.assertGreater(each["convert_seconds"], 0)
            self.assertGreater(each["bytes_per_entry"], 8)
            moved = each["bytes_per_entry"] * report["nnz"] + 2 * 144 * 8
            self.assertAlmostEqual(each["gb_per_s"] * 1e9 * each["seconds"] / moved, 1)

    def test_cusparse_is_timed_on_cuda_alone(self):
        vendor = by_format(self.report("bench", "star2d:4"))["cusparse"]
        self.assertEqual(vendor["outcome"], "timed" if KIND == "cuda" else "refused")
        if KIND != "cuda":
            self.assertIn("needs the device cuda", vendor["reason"])

    def test_the_table_has_a_line_for_each_format_and_marks_two(self):
        lines = self.ambi("bench", "star2d:4").stdout.split("in products\n")[1].splitlines()
        self.assertEqual([line.split()[0] for line in lines], [*OUR_FORMATS, "cusparse"])
        marked = [line.split()[0] for line in lines if "  auto" in line]
        self.assertEqual(marked, [self.report("spmv", "star2d:4")["format"]])
        self.assertEqual(sum("  fastest" in line for line in lines), 1)

    def test_the_type_and_the_dictionary_are_the_users_to_choose(self):
        coded = by_format(self.report("bench", "poisson2d:60"))["hdia"]
        self.assertTrue(coded["dictionary"])
        self.assertLess(coded["bytes_per_entry"], 4)
        report = self.report("bench", "poisson2d:60", "--type", "c128", "--dictionary", "0")
        self.assertEqual(report["type"], "c128")
        self.assertFalse(by_format(report)["hdia"]["dictionary"])
        self.assertGreater(by_format(report)["hdia"]["bytes_per_entry"], 16)

    def test_a_format_that_refuses_gives_its_reason_and_the_rest_go_on(self):
        n = 30000
        trials = by_format(
            self.report("bench", self.matrix(n, n, [(1, j + 1, j + 0.5) for j in range(n)]))
        )
        self.assertEqual(trials["ell"]["outcome"], "refused")
        self.assertIn("format ell would pad this matrix", trials["ell"]["reason"])
        self.assertNotIn("seconds", trials["ell"])
        self.assertEqual(trials["hyb"]["outcome"], "timed")

    def test_odd_matrices_pass_the_check(self):
        extreme = ["inf", "nan", 3e38, 1e-44, 0]
        entries = [(i + 1, j + 1, value) for i, value in enumerate(extreme) for j in range(3)]
        entries += [(7, 1, 1e8), (7, 2, 1), (7, 8, -1e8)]
        for words in [
            lambda: [self.matrix(0, 0, [])],
            lambda: [self.matrix(3, 2, [])],
            lambda: [self.matrix(7, 8, entries), "--type=f32"],
            lambda: [self.matrix(2, 3, [(1, 3, 0.1, -2), (2, 1, 3, 0.7)], "complex"), "--type=c64"],
        ]:
            self.assert_ours_are_timed(self.report("bench", *words()))

    def test_a_wrong_product_is_not_timed_and_exits_1(self):
        matrix = self.matrix(3, 3, [(2, 1, 0.3), (3, 3, 2)])
        done = self.start(
            BUILD / "tests/run_spoilt", "bench", matrix, "--type=f32", "--json", status=1
        )
        self.assertIn("in the format hll, row 2 (counting from 1) differs", done.stderr)
        trials = by_format(json.loads(done.stdout))
        wrong = [name for name, each in trials.items() if each["outcome"] == "wrong"]
        self.assertEqual(wrong, ["hll", "jagged"])
        self.assertNotIn("seconds", trials["hll"])

    def test_bad_usage_exits_2_and_a_missing_device_3(self):
        for status, message, words in [
            (2, "bench needs a MATRIX", []),
            (2, "absent.mtx: cannot open", ["absent.mtx"]),
            (2, "unknown flag '--format'", ["star2d:4", "--format", "csr"]),
            (3, "ambi: ", ["star2d:4", "--device", "cuda:99"]),
        ]:
            done = self.ambi("bench", *words, status=status)
            self.assertIn(message, done.stderr)
            self.assertEqual(done.stdout, "")
        self.assertNotIn("--format", self.ambi("bench", "--help").stdout)


if __name__ == "__main__":
    main()
