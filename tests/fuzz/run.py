"""run.py FOLDER [SECONDS] [NAME...]: build the fuzzers in FOLDER, and run each from its seeds.

With no SECONDS, each tries a fixed number of inputs from a fixed seed. What a fuzzer finds stays in
FOLDER, and `FOLDER/fuzz_TARGET FILE` replays it.
"""

import gzip
import io
import os
import re
import shutil
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import scipy.io
import scipy.sparse as sp

HERE = Path(__file__).resolve().parent
RUNS = 20_000
REAL = sp.csr_array(np.array([[4, -1.5, 0, 0], [-1.5, 4, 0, 2], [0, 0, 0, 0], [0, 2, 0, 1e-3]]))


def saved(write, *what, **more):
    stream = io.BytesIO()
    write(stream, *what, **more)
    return stream.getvalue()


def market():
    for matrix in REAL, REAL.toarray(), sp.triu(REAL) * 1j, REAL.astype(int), np.ones((3, 1)):
        yield saved(scipy.io.mmwrite, matrix)
    yield saved(scipy.io.mmwrite, REAL).decode().encode("utf-16")
    yield saved(scipy.io.mmwrite, sp.eye_array(900), symmetry="general")  # enough for the fast path


def plain():
    yield from [b"1 1 1.5\n2 1 -2D-3\n", b'"i";"j";"v"\r\n0;1;2,5\r\n', b"x\n1\n2\n", b"1,2\n2,1"]
    yield b"1 2 3.5 4\n" * 500


def boeing():
    yield b"T\n5 1 1 2 1\nRSA 2 2 3 0\n(3I1) (3I1) (1P,2E9.2) (2F4.1)\nF 1 0\n134\n122\n" + (
        b"-1.50D+00-2.00-100\n      425\n-1.0  25"
    )
    yield b"T\n3 1 1 1\ncza 2 2 1 0\n(3I2) (3I2) (2F4.1)\n1 2 2\n2\n1.0 2.0"


def petsc():
    for integer in ">i4", ">i8":
        head = [1211216, *REAL.shape, REAL.nnz, *np.diff(REAL.indptr), *REAL.indices]
        matrix = np.array(head, integer).tobytes() + REAL.data.astype(">f8").tobytes()
        vector = np.array([1211214, 4], integer).tobytes() + np.ones(4, ">f8").tobytes()
        yield from [matrix, vector, matrix + vector]


def npy():
    for array in REAL.toarray(), np.asfortranarray(REAL.toarray(), ">c8"), np.arange(3, dtype="u2"):
        yield saved(np.save, array)


def npz():
    for matrix in REAL, REAL.tocsc(), REAL.tocoo(), REAL.todia(), REAL.tobsr((2, 2)):
        yield saved(sp.save_npz, matrix, compressed=False)
    yield saved(sp.save_npz, REAL)
    yield saved(np.savez, np.ones(3))


def archives():
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as archive:
        for name, matrix in ("a/a.mtx", REAL), ("a/a_b.mtx", np.ones((4, 1))):
            about = tarfile.TarInfo(name)
            about.size = len(content := saved(scipy.io.mmwrite, matrix))
            archive.addfile(about, io.BytesIO(content))
    yield from [stream.getvalue()[:4096], gzip.compress(stream.getvalue(), mtime=0)]


def options():
    yield b'format=hll rtol=1e-8 max_iter=40 method=CG define="A=\\"b c\\"" include=x'


def programs():
    yield b"\0) __shared__ int unopened;"
    yield b'\4# 1 "a.cu"\noperator + 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9\n+ 3'
    for path in sorted((HERE.parent / "programs").glob("*.cu")):
        text = re.sub(r"^#.*", "", path.read_text(), flags=re.MULTILINE)
        yield from (bytes([step]) + f'# 1 "a.cu"\n{text}'.encode() for step in range(5))


def files(make):
    return lambda: (bytes([wanted]) + each for each in make() for wanted in (0, 1))


READERS = [market, plain, boeing, petsc, npy, npz, archives]
FUZZERS = {each.__name__: ("read", files(each)) for each in READERS}
FUZZERS |= {"options": ("options", options), "programs": ("translate", programs)}


def fuzz(folder, name, length):
    target, seeds = FUZZERS[name]
    corpus = folder / name
    shutil.rmtree(corpus, ignore_errors=True)
    corpus.mkdir()
    for i, seed in enumerate(seeds()):
        (corpus / str(i)).write_bytes(seed)
    flags = [*length, "-timeout=20", "-print_final_stats=1", f"-artifact_prefix={folder}/{name}-"]
    done = subprocess.run(
        [folder / f"fuzz_{target}", *flags, corpus],
        env={**os.environ, "OMP_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    if done.returncode == 0:
        print(f"{name}: nothing found in", re.search(r"units: (\d+)", done.stderr)[1], "inputs")
    else:
        print(f"{name}: FAILED\n{done.stderr[-10000:]}")
    return done.returncode == 0


def main():
    folder = Path(sys.argv[1]).resolve()
    compilers = ["-DCMAKE_C_COMPILER=clang", "-DCMAKE_CXX_COMPILER=clang++"]
    subprocess.run(["cmake", "-S", HERE, "-B", folder, "-G", "Ninja", *compilers], check=True)
    subprocess.run(["cmake", "--build", folder], check=True)
    length = [f"-max_total_time={sys.argv[2]}"] if sys.argv[2:] else [f"-runs={RUNS}", "-seed=1"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda name: fuzz(folder, name, length), sys.argv[3:] or FUZZERS))
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
