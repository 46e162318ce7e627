"""Files beyond Matrix Market, and as people save them. SciPy writes and reads the other side."""

import gzip
import io
import itertools
import json
import os
import random
import resource
import struct
import subprocess
import tarfile
import zipfile
from pathlib import Path

import numpy as np
import scipy.io
import scipy.sparse as sp
from support import PROGRAM, InFolder, main

RANDOM = np.random.default_rng(1)
REAL = sp.random_array((12, 18), density=0.3, rng=RANDOM, format="csr")
COMPLEX = sp.csr_array(REAL * (1 - 2j) / 3)
SMALL = np.array([[1.5, 0], [-2e-3, 4]])
BANNER = "%%MatrixMarket matrix coordinate real general\n"


def petsc_bytes(matrix, integer=">i4", scalar=">f8"):
    """As the manual page of MatLoad has it."""
    header = [1211216, *matrix.shape, matrix.nnz, *np.diff(matrix.indptr), *matrix.indices]
    return np.array(header, integer).tobytes() + matrix.data.astype(scalar).tobytes()


def petsc_vector(values, integer=">i4"):
    return np.array([1211214, len(values)], integer).tobytes() + np.array(values, ">f8").tobytes()


def saved(write, *what, **more):
    stream = io.BytesIO()
    write(stream, *what, **more)
    return stream.getvalue()


def tar_of(members, compression="gz"):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode=f"w:{compression}") as archive:
        for name, content in members.items():
            about = tarfile.TarInfo(name)
            about.size = len(content)
            archive.addfile(about, io.BytesIO(content))
    return stream.getvalue()


class Files(InFolder):
    def put(self, content, name="in"):
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def read(self, content, *flags):
        self.ambi("convert", self.put(content), "out.npy", *flags)
        return np.load(self.folder / "out.npy")

    def expect(self, content, expected, *flags):
        dense = expected.toarray() if sp.issparse(expected) else expected
        np.testing.assert_array_equal(self.read(content, *flags), dense, err_msg=repr(content[:99]))

    def refuse(self, content, words, *flags):
        said = self.ambi("convert", self.put(content), "out.npy", *flags, status=2).stderr
        self.assertIn(words, said)

    def vector(self, content, *flags, length=3, status=0):
        """Through the identity."""
        scipy.io.mmwrite(self.folder / "eye.mtx", sp.eye_array(length))
        flags = ["--x", self.put(content), "-o", "out.npy", *flags]
        done = self.ambi("spmv", "eye.mtx", *flags, status=status)
        return done.stderr if status else list(np.load(self.folder / "out.npy"))


class Binary(Files):
    def test_every_kind_of_npz_reads_whether_compressed_or_streamed(self):
        kinds = [REAL, REAL.tocsc(), REAL.tocoo(), REAL.tobsr((2, 3)), REAL.todia(), COMPLEX]
        kinds += [sp.csr_matrix(REAL > 0.5), (100 * REAL).astype(np.int8), REAL.astype(np.float32)]
        for matrix in kinds:
            for compressed in False, True:
                self.expect(saved(sp.save_npz, matrix, compressed=compressed), matrix)

        class Pipe(io.BytesIO):
            def seek(self, *where):
                raise OSError

        pipe = Pipe()
        sp.save_npz(pipe, REAL)
        self.expect(pipe.getvalue(), REAL)

    def test_npy_reads_in_either_order_and_any_type(self):
        table = np.arange(-3, 3).reshape(2, 3)
        for kind in "<f8", ">f8", "<f4", ">c8", "<c16", "i1", ">i2", "<i8":
            self.expect(saved(np.save, np.asfortranarray(table.astype(kind))), table)
        self.expect(saved(np.save, np.array([2**63], np.uint64)), [2.0**63])
        self.expect(saved(np.savez_compressed, b=table), table)
        self.refuse(saved(np.save, np.zeros((2, 2, 2))), "not a vector or a matrix")
        self.refuse(saved(np.save, np.zeros(2, np.float16)), "'<f2'")
        self.refuse(saved(np.savez, a=table, b=table), "no array 'format'")
        self.refuse(saved(np.save, table) * 2, "more follows")

    def test_petsc_s_sizes_of_integers_and_scalars_are_told_from_the_file(self):
        for integer in ">i4", ">i8":
            behind = petsc_vector([1, 2, 3], integer)
            for tail in b"", behind:
                self.expect(petsc_bytes(REAL, integer) + tail, REAL)
                self.expect(petsc_bytes(COMPLEX, integer, ">c16") + tail, COMPLEX)
                self.expect(petsc_bytes(REAL, integer, ">f4") + tail, REAL.astype(np.float32))
            self.assertEqual(self.vector(petsc_bytes(REAL, integer) + behind), [1, 2, 3])
        single = COMPLEX.astype(np.complex64)
        self.expect(petsc_bytes(single, scalar=">c8"), single, "--petsc-scalar", "c64")
        self.expect(struct.pack(">4i4d", 1211216, 2, 2, -1, *SMALL.flat), SMALL)

    def test_what_is_written_has_the_same_bits_in_scipy_and_back(self):
        odd = sp.csr_array(([-0.0, np.inf, 5e-324, np.nan, 0.0], [0, 2, 1, 0, 2], [0, 2, 2, 3, 5]))
        for matrix in odd, COMPLEX:
            self.put(saved(sp.save_npz, matrix), "a.npz")
            names = ["a.npz", "b.mtx.gz", "c.petsc", "d.petsc.gz", "e.npz"]
            for before, after in itertools.pairwise(names):
                self.ambi("convert", before, after)
            back = sp.load_npz(self.folder / "e.npz")
            self.assertEqual(
                (back.shape, back.data.tobytes()), (matrix.shape, matrix.data.tobytes())
            )
            np.testing.assert_array_equal(back.indices, matrix.indices)
            np.testing.assert_array_equal(back.indptr, matrix.indptr)
            self.assertIsNone(zipfile.ZipFile(self.folder / "e.npz").testzip())
            scalar = ">c16" if matrix is COMPLEX else ">f8"
            self.assertEqual(
                (self.folder / "c.petsc").read_bytes(), petsc_bytes(matrix, scalar=scalar)
            )

    def test_a_vector_stays_one(self):
        values = np.array([-0.0, 1 / 3, 0])
        names = [self.put(saved(np.save, values)), "b.petsc", "c.mtx", "d.npz", "e.npy"]
        for before, after in itertools.pairwise(names):
            self.ambi("convert", before, after)
        self.assertEqual(np.load(self.folder / "e.npy").tobytes(), values.tobytes())
        self.assertEqual((self.folder / "b.petsc").read_bytes(), petsc_vector(values))
        self.assertEqual(scipy.io.mmread(self.folder / "c.mtx").shape, (3, 1))

    def test_a_matrix_that_petsc_wrote_is_written_again_to_the_byte(self):
        if "AMBI_TEST_MATRICES" not in os.environ:
            self.skipTest("AMBI_TEST_MATRICES is not set")
        theirs = Path(os.environ["AMBI_TEST_MATRICES"]) / "formats/spd-real-int32-float64.petsc"
        self.ambi("convert", theirs, "a.petsc")
        ours = (self.folder / "a.petsc").read_bytes()
        self.assertEqual(ours, theirs.read_bytes()[: 4 * (4 + 12 + 46) + 8 * 46])


class Archives(Files):
    def test_the_collection_s_matrix_is_solved_with_its_own_right_hand_side(self):
        b = saved(scipy.io.mmwrite, np.array([[3.0, 9], [3.996, 9]]))
        members = {
            "m_b/README": b"",
            "m_b/m_b_b.mtx": b,
            "m_b/m_b_coord.mtx": b,
            "m_b/._m_b.mtx": b"x",
        }
        members["m_b/m_b.mtx"] = saved(scipy.io.mmwrite, sp.coo_array(SMALL))
        self.ambi("solve", self.put(tar_of(members)), "-o", "x.npy")
        np.testing.assert_allclose(np.load(self.folder / "x.npy"), [2, 1])
        self.expect(tar_of(members, ""), SMALL)
        self.refuse(tar_of(members | {"m_b/other.mtx": b}), "also holds m_b/other.mtx")
        self.refuse(tar_of({"m/README": b""}), "holds no matrix")
        self.refuse(tar_of({"m/m.mtx": BANNER.encode() + b"1 1 1\n1 1 x"}), "in: m/m.mtx: line 3: ")

    def test_standard_input_serves_any_format(self):
        market = saved(scipy.io.mmwrite, REAL)
        for content in gzip.compress(market), saved(sp.save_npz, REAL), tar_of({"a.mtx": market}):
            command = [PROGRAM, "spmv", "-", "--json"]
            done = subprocess.run(command, input=content, capture_output=True, check=True)
            self.assertEqual(json.loads(done.stdout)["nnz"], REAL.nnz)


class Text(Files):
    def test_harwell_boeing_has_fortran_s_fields(self):
        square = sp.csc_matrix(REAL[:, :12])
        scipy.io.hb_write(self.folder / "a.rua", square)
        self.expect((self.folder / "a.rua").read_bytes(), square)
        cards = ["Title", "5 1 1 2 1", "RSA 2 2 3 0", "(3I1) (3I1) (1P,2E9.2) (2F4.1)", "F 1 0"]
        cards += ["134", "122", "-1.50D+00-2.00-100", "      425", "-1.0  25"]
        self.expect("\r\n".join(cards), [[-1.5, -2e-100], [-2e-100, 0.425]])
        self.assertEqual(self.vector("\n".join(cards), length=2), [-1, 2.5])
        self.expect(
            "T\n3 1 1 1\ncza 2 2 1 0\n(3I2) (3I2) (2F4.1)\n1 2 2\n2\n1.0 2.0",
            [[0, -1 - 2j], [1 + 2j, 0]],
        )
        self.expect("T\n2 1 1 0\npra 1 2 1 0\n(3I2) (3I2)\n1 1 2\n1", [[0, 1]])
        self.refuse("\n".join(cards).replace("RSA", "RSE"), "a list of elements")
        self.refuse("\n".join(cards).replace("134", "143"), "they must rise from 1 to 4")
        self.refuse("\n".join(cards[:7]), "truncated")

    def test_triplets_read_as_people_save_them(self):
        for text in [
            "1 1 1.5\n2 1 -2e-3\n2 2 4\n",
            "0\t0\t1.5\r1\t0\t-2D-3\r\r1\t1\t+4",
            "\ufeffrow,col,value\r\n1, 1, 1.5\r\n2, 1, -0.002 # here\r\n2, 2, 4,\r\n",
            'Stiffness, case 2\n"i";"j";"v"\n"1";"1";"1.5"\n2;1;-2e-3\n2;2;4\n',
            "# by hand\n1.0e+00 1.0e+00 1.5\n2.0e+00 1.0e+00 -2.0e-03\n% so\n2. 2. 4.\n",
        ]:
            self.expect(text, SMALL)
        for encoding in "utf-16", "utf-16-le", "utf-16-be":
            self.expect(
                f"{BANNER}% Größe \U0001d538\n2 2 3\n1 1 1.5\n2 1 -.002\n2 2 4".encode(encoding),
                SMALL,
            )
        self.expect("1 2\n2 1\n", [[0, 1], [1, 0]])
        self.expect("1 2 3 4\n", [[0, 3 + 4j]])

    def test_a_doubt_names_the_option_that_settles_it(self):
        both = BANNER.replace("general", "symmetric") + "2 2 2\n2 1 5\n1 2 7\n"
        for text, option, expected in [
            ("2 2 7\n", "first_index=1", [[0, 0], [0, 7]]),
            ("2 2 7\n", "first_index=0", np.diag([0, 0, 7])),
            (BANNER + "1 2 1\n0 1 7\n", "first_index=0", [[0, 7]]),
            ("1 2 3,5\n", "decimal=comma", [[0, 3.5]]),
            ("1;2;3,5\n", "decimal=comma", [[0, 3.5]]),
            ("2 2 1\n1 1 5\n", "first_line=sizes", [[5, 0], [0, 0]]),
            ("2 2 1\n1 1 5\n", "first_line=entry", [[5, 0], [0, 1]]),
            (both, "triangle=lower", [[0, 5], [5, 0]]),
            (both, "triangle=upper", [[0, 7], [7, 0]]),
        ]:
            self.refuse(text, option)
            self.expect(text, expected, "--" + option.replace("_", "-"))

    def test_a_vector_is_one_column_under_any_title(self):
        for text in (
            "1\n2.5\n-3",
            "Load case 1\nkN\n\n1\n2.5\n-3\n",
            '"b"\r\n"1"\r\n"2.5"\r\n"-3"\r\n',
        ):
            self.assertEqual(self.vector(text), [1, 2.5, -3])
        self.assertEqual(self.vector("inf\n1\n2")[0], np.inf)
        table = ",0\na,1\nb,2.5\nc,-3\n"
        self.assertEqual(self.vector(table, "--column", "2"), [1, 2.5, -3])
        self.assertIn("column=N", self.vector("0,1\n1,2\n2,3\n", status=2))
        self.assertIn("decimal=comma", self.vector("1,0\n2,5\n3,0\n", status=2))
        self.assertEqual(self.vector("1,0\n2,5\n-3\n", "--decimal", "comma"), [1, 2.5, -3])
        for typo in "1.2.3", "\u22121":
            self.assertIn("line 1: the value", self.vector(f"{typo}\n1\n2\n3\n", status=2))

    def test_a_missing_value_is_neither_a_title_nor_a_comment(self):
        for mark in "n/a", "NA", "-", "#N/A", "#DIV/0!":
            self.refuse(f"load\n{mark}\n1\n2\n", f"line 2: the value '{mark}'")
            self.refuse(f"1\n{mark}\n2\n", f"line 2: the value '{mark}'")
        self.refuse("1,1,#NUM!\n2,2,#NUM!\n", "line 1: the value '#NUM!'")
        self.refuse("row,col,value\n1,1,\n2,2,\n", "line 2: the title names 3 columns")
        self.expect("row,col\n1,1,\n2,2,\n", np.eye(2))

    def test_a_large_file_reads_alike_wherever_its_odd_lines_are(self):
        matrix = sp.random_array((3000, 3000), density=0.03, rng=RANDOM, format="coo")
        for symmetry in "general", "symmetric":
            whole = matrix if symmetry == "general" else sp.coo_array(matrix + matrix.T)
            lines = saved(scipy.io.mmwrite, whole, symmetry=symmetry).splitlines()
            lines[150_000] += b" % odd"
            self.ambi("convert", self.put(b"\r\n".join(lines)), "out.npz")
            self.assertEqual((sp.load_npz(self.folder / "out.npz") != whole).nnz, 0)
            self.refuse(b"\n".join([*lines[:-1], b"3001 1 1\n"]), f"line {len(lines)}: the row")
        row, column, _ = lines[9].split()
        self.refuse(b"\n".join([*lines[:-1], b"%s %s 1\n" % (column, row)]), "holds both")

    def test_a_large_file_reads_alike_in_any_order_packing_and_encoding(self):
        n = 60_000
        offsets = [-20_000, -1, 0]
        lower = sp.diags_array([RANDOM.random(n + each) for each in offsets], offsets=offsets)
        whole = lower + lower.T
        by_rows = saved(scipy.io.mmwrite, whole.tocsr(), symmetry="general")
        by_columns = saved(scipy.io.mmwrite, whole.tocsc(), symmetry="symmetric")
        packed = gzip.compress(by_rows, 1)
        for content in packed, by_columns, by_columns.decode().encode("utf-16"):
            self.ambi("convert", self.put(content), "out.npz")
            self.assertEqual((sp.load_npz(self.folder / "out.npz") != whole).nnz, 0)
        self.refuse(packed[: len(packed) * 3 // 4], "the gzip data is truncated")


class Damage(Files):
    def test_a_huge_promise_is_refused_in_little_memory(self):
        def cap():
            resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))

        npy = saved(np.save, np.zeros(1000)).replace(b"(1000,), }     ", b"(200000000,), }")
        is_sanitized = b"libasan" in Path(PROGRAM).read_bytes()
        for content in [
            BANNER + "9 9 200000000\n1 1 1\n",
            "T\n3 1 1 1\nrua 9 9 200000000 0\n(3I2) (3I2) (2F4.1)\n1 2 2\n",
            struct.pack(">4i", 1211216, 9, 9, 200_000_000),
            npy,
        ]:
            done = self.ambi(
                "spmv", self.put(content), status=2, preexec_fn=None if is_sanitized else cap
            )
            self.assertRegex(done.stderr, "too short for its 200000000 entries|host memory")

    def test_a_cut_or_changed_file_is_read_or_refused_and_never_crashes(self):
        draw = random.Random(7)
        scipy.io.hb_write(self.folder / "a.rua", sp.csc_matrix(SMALL))
        samples = [(self.folder / "a.rua").read_bytes(), petsc_bytes(REAL), saved(np.save, SMALL)]
        samples += [
            saved(sp.save_npz, REAL.tobsr((2, 3)), compressed=False),
            b"i,j,v\n1,1,2\n2,2,3\n",
        ]
        samples += [tar_of({"a.mtx": saved(scipy.io.mmwrite, SMALL)}, "")[:1536]]
        for sample in samples:
            for _ in range(40):
                spoilt = bytearray(
                    sample[: draw.choice([len(sample), draw.randrange(len(sample))]) + 1]
                )
                spoilt[draw.randrange(len(spoilt))] = draw.choice(b"\0\1\x7f\xff09 -,(\n")
                command = [PROGRAM, "spmv", self.folder / self.put(bytes(spoilt)), "--format=csr"]
                done = subprocess.run(command, capture_output=True, timeout=60, check=False)
                self.assertIn(done.returncode, (0, 2), (spoilt, done.stderr))

    def test_a_changed_value_in_an_archive_is_noticed(self):
        spoilt = bytearray(saved(sp.save_npz, REAL, compressed=False))
        spoilt[spoilt.index(REAL.data.tobytes())] ^= 1
        self.refuse(bytes(spoilt), "damaged")


if __name__ == "__main__":
    main()
