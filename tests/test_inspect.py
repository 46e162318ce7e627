"""ambi inspect, against dense arithmetic in NumPy. Pillow opens its pictures."""

import json

import numpy as np
import scipy.sparse as sp
from PIL import Image
from support import InFolder, main


def expected_of(matrix):
    dense = matrix.toarray()
    rows, columns = dense.nonzero()
    lengths = np.count_nonzero(dense, axis=1)
    diagonal = np.zeros(len(dense))
    diagonal[: min(dense.shape)] = abs(dense.diagonal())
    others = abs(dense).sum(axis=1) - diagonal
    return {
        "shortest_row": lengths.min(),
        "mean_row": lengths.sum() / len(dense),
        "longest_row": lengths.max(),
        "empty_rows": sum(lengths == 0),
        "lower_bandwidth": max([0, *(rows - columns)]),
        "upper_bandwidth": max([0, *(columns - rows)]),
        "zero_diagonals": sum(dense.diagonal() == 0),
        "dominant_rows": sum(diagonal > others),
        "balanced_rows": sum((diagonal == others) & (diagonal > 0)),
    }


class Inspect(InFolder):
    def save(self, matrix):
        sp.save_npz(self.folder / "a.npz", sp.csr_array(matrix))
        return "a.npz"

    def report(self, name, *flags, command="inspect"):
        return json.loads(
            self.ambi(command, name, "--json", *flags).stdout, parse_constant=self.fail
        )

    def test_random_matrices_have_numpys_figures(self):
        random = np.random.default_rng(3)
        for shape in [(1, 1), (9, 9), (40, 40), (7, 30), (30, 7), (33, 33)]:
            values = random.integers(-2, 3, shape) * (random.random(shape) < 0.1)
            matrix = sp.csr_array(values + np.eye(*shape) * random.integers(0, 4, shape[1]))
            report, expected = self.report(self.save(matrix)), expected_of(matrix)
            self.assertEqual({key: report[key] for key in expected}, expected)

    def test_each_symmetry_is_told(self):
        for matrix, symmetry, asymmetry in [
            ([[1, 2], [2, 4]], "symmetric", 0),
            ([[1, 2j], [2j, 4]], "symmetric", 1),
            ([[1, 2j], [-2j, 4]], "hermitian", 0),
            ([[0, 2], [-2, 0]], "skew-symmetric", 2),
            ([[1, 2], [3, 4]], "pattern", 0.25),
            ([[1, 0], [2, 4]], "none", 0.5),
            ([[1, 0, 0], [0, 1, 0]], "none", None),
        ]:
            report = self.report(self.save(np.array(matrix) * 1.0))
            self.assertEqual((report["symmetry"], report["asymmetry"]), (symmetry, asymmetry))

    def test_rounding_does_not_make_a_row_dominant(self):
        for precision in "f32", "f64":
            report = self.report("star2d:20", "--type", precision)
            self.assertEqual([report["dominant_rows"], report["balanced_rows"]], [400 - 324, 324])

    def test_values_that_are_not_finite_are_counted(self):
        name = self.save(np.array([[np.inf, 1], [np.nan, 4]]))
        self.assertEqual(self.report(name)["not_finite"], 2)
        self.assertIn("Inf or NaN in 2 entries", self.ambi("inspect", name).stdout)

    def test_it_foretells_what_solve_and_spmv_do(self):
        for name in "poisson2d:8", "poisson2d:110", "convect3d:6", self.save(np.ones((3, 2))):
            report, solved = self.report(name), self.report(name, command="solve")
            first = solved["tries"][0]
            self.assertEqual(
                [report[key] for key in ["format", "method", "precond", "method_why"]],
                [solved["format"], first["method"], first["precond"], first["why"]],
            )
        for each in self.report("mesh:6")["formats"]:
            if "reason" not in each:
                stored = self.report("mesh:6", "--format", each["format"], command="spmv")
                self.assertEqual(each["bytes"], stored["bytes"], each)

    def test_a_files_flags_serve_each_command_that_converts_its_matrix(self):
        self.write("a.txt", "1 1 2.5\n2 1 1\n")
        for command in "inspect", "bench":
            flags = "--first-index=0", "--first-line=entry", "--triangle=lower"
            self.assertEqual(self.report("a.txt", *flags, command=command)["rows"], 3)

    def test_the_reason_fits_the_format(self):
        arrow = sp.lil_array(sp.eye_array(20000))
        arrow[0, :] = 1
        for name, chosen, why in [
            ("star2d:64", "hdia", "along diagonals"),
            ("mesh:12", "jagged", "even enough"),
            (self.save(arrow), "csr", "too uneven"),
        ]:
            report = self.report(name)
            self.assertEqual(report["format"], chosen)
            self.assertIn(why, report["format_why"])
        self.assertIn("pad", next(f for f in report["formats"] if f["format"] == "ell")["reason"])

    def test_the_terminal_shows_the_pattern_in_the_characters_that_it_has(self):
        name = self.save(np.array([[1.0, 0, 1], [0, 1, 0]]))
        for locale, mark in ("C", "##"), ("C.UTF-8", "██"):
            self.environment["LC_ALL"] = locale
            lines = self.ambi("inspect", name, encoding="utf-8").stdout.splitlines()
            self.assertEqual(
                lines[-4:], ["+------+", f"|{mark}  {mark}|", f"|  {mark}  |", "+------+"]
            )

    def test_a_pixel_is_white_just_where_there_is_no_entry(self):
        random = np.random.default_rng(4)
        for shape, side, zoom in ((10, 40), 1, 20), ((1600, 802), 2, 1):
            matrix = sp.random_array(shape, density=0.05, rng=random)
            self.ambi("inspect", self.save(matrix), "--plot", "a.PNG")
            with Image.open(self.folder / "a.PNG") as image:
                inside = np.array(image)[1:-1, 1:-1]
            cells = matrix.toarray().reshape(shape[0] // side, side, -1, side).any(axis=(1, 3))
            np.testing.assert_array_equal(inside < 255, np.kron(cells, np.ones((zoom, zoom))))

    def test_a_matrix_with_nothing_in_it_is_inspected(self):
        for sizes in "0 0", "3 3", "0 4", "100000 1":
            self.write("a.mtx", f"%%MatrixMarket matrix coordinate real general\n{sizes} 0\n")
            self.assertEqual(self.report("a.mtx", "--plot=a.png")["longest_row"], 0)
            with Image.open(self.folder / "a.png") as image:
                self.assertTrue((np.array(image)[1:-1, 1:-1] == 255).all())
            self.assertIn("pattern", self.ambi("inspect", "a.mtx").stdout)


if __name__ == "__main__":
    main()
