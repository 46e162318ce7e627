"""The command and the example under a launcher: test_command.py BUILD LAUNCHER COUNT_FLAG."""

import json
import os
import shutil
import sys

from support import BUILD, KIND, PROGRAM, InFolder, main

LAUNCH = sys.argv[2:]
IS_SANITIZED = "AMBI_SANITIZE:BOOL=ON" in (BUILD / "CMakeCache.txt").read_text()

# Runs a command, and leaves its peak of resident memory in a file of its own.
PEAK = """
import os, resource, subprocess, sys
status = subprocess.call(sys.argv[1:], close_fds=False)
with open(f"{os.getpid()}.peak", "w") as file:
    file.write(str(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss))
sys.exit(status)
"""


class Launched(InFolder):
    def launch(self, processes, *words, program=PROGRAM, **more):
        return self.start(*LAUNCH, str(processes), program, *words, timeout=600, **more)

    def result(self, processes, *words, **more):
        """Parsing fails if a second process has printed too."""
        return json.loads(self.launch(processes, *words, "--json", **more).stdout)

    def vector(self, name):
        return [float(line) for line in (self.folder / name).read_text().splitlines()[2:]]


class Results(Launched):
    def test_the_solution_is_written_in_the_users_order(self):
        self.ambi("spmv", "mesh:9", "--out", "b.mtx")
        for partition in "blocks", "metis":
            words = ["mesh:9", "--rhs=b.mtx", "--out=x.mtx", "--rtol=1e-12"]
            found = self.result(3, "solve", *words, "--partition", partition)
            self.assertEqual((found["processes"], found["rows"], found["cols"]), (3, 729, 729))
            x = self.vector("x.mtx")
            self.assertEqual(len(x), 729)
            for i, value in enumerate(x):
                self.assertAlmostEqual(value, 1 + i % 7 / 8, places=6)

    def test_a_product_has_the_norm_and_the_entries_of_one_process(self):
        alone = json.loads(self.ambi("spmv", "rmat:9", "--json").stdout)
        found = self.result(3, "spmv", "rmat:9")
        self.assertEqual(found["nnz"], alone["nnz"])
        self.assertAlmostEqual(found["norm2"] / alone["norm2"], 1, places=12)

    def test_coordinates_help_as_they_do_one_process(self):
        n = 12
        columns = [[1e6 + node // n**axis % n for node in range(n**3)] for axis in range(3)]
        lines = ["%%MatrixMarket matrix array real general", f"{n**3} 3"]
        self.write("xyz.mtx", "\n".join(lines + [str(x) for column in columns for x in column]))
        words = ["solve", f"elastic3d:{n}", "--method=cg", "--precond=amg", "--amg-sweeps=2"]
        without = self.result(3, *words)["iterations"]
        words.append("--coordinates=xyz.mtx")
        alone = json.loads(self.ambi(*words, "--json").stdout)["iterations"]
        for partition in "blocks", "metis":
            found = self.result(3, *words, "--partition", partition)["iterations"]
            self.assertLess(found, min(0.8 * without, 1.3 * alone))

    def test_threads_keep_to_the_cores_and_to_the_users_word(self):
        if KIND == "cuda":
            self.skipTest("a GPU has no such threads")
        self.environment.pop("OMP_NUM_THREADS", None)
        share = max(1, len(os.sched_getaffinity(0)) // 2)
        self.assertLessEqual(self.result(2, "spmv", "poisson2d:4")["threads"], share)
        self.assertEqual(self.result(2, "spmv", "poisson2d:4", "--threads=3")["threads"], 3)

    def test_the_example_converges_to_its_known_solution(self):
        said = self.launch(3, "16", program=BUILD / "examples/example_convection").stdout
        self.assertRegex(said, r"^4096 unknowns on 3 processes: .* largest error \S+\n$")
        self.assertLess(float(said.split()[-1]), 1e-7)

    def test_eight_processes_need_the_iterations_of_one_and_a_quarter_of_its_memory(self):
        if KIND != "cpu" or IS_SANITIZED:
            self.skipTest("resident memory is the solver's only on cpu, with no sanitizer")
        found = {}
        for processes in 1, 8:
            words = ["-c", PEAK, PROGRAM, "solve", "poisson3d:96"]
            iterations = self.result(processes, *words, program=sys.executable)["iterations"]
            peaks = list(self.folder.glob("*.peak"))
            self.assertEqual(len(peaks), processes)
            found[processes] = iterations, max(int(peak.read_text()) for peak in peaks)
            for peak in peaks:
                peak.unlink()
        self.assertLessEqual(found[8][0], max(1.2 * found[1][0], found[1][0] + 2))
        self.assertLess(4 * found[8][1], found[1][1])


class Failures(Launched):
    def test_each_is_told_once_with_its_exit_status(self):
        self.write("bad.mtx", "%%MatrixMarket matrix coordinate real general\n2 2 1\n3 1 1\n")
        cases = [
            (2, "past the declared size", ["solve", "bad.mtx"]),
            (2, "unknown flag", ["solve", "poisson2d:9", "--fast"]),
            (2, "cannot write no/x.mtx", ["spmv", "poisson2d:9", "--out=no/x.mtx"]),
            (2, "choose blocks or metis", ["spmv", "poisson2d:9", "--partition=none"]),
            (1, "max_iter", ["solve", "poisson2d:30", "--max-iter=2"]),
            (3, "process 0: /dev/full", ["spmv", "poisson2d:9", "--out=/dev/full"]),
        ]
        for status, message, words in cases:
            said = self.launch(3, *words, status=status).stderr
            self.assertEqual(said.count("ambi: "), 1, said)
            self.assertIn(message, said)

    def test_processes_with_different_arguments_are_refused(self):
        words = ["solve", "poisson2d:9"]
        second = [":", LAUNCH[1], "1", PROGRAM, *words]
        self.launch(1, *words, "--threads", "1", *second, "--threads=2")
        said = self.launch(1, *words, *second, "--metod=cg", status=2).stderr
        self.assertIn("different arguments", said)

    def test_other_commands_run_once(self):
        self.assertEqual(self.launch(3, "--version").stdout.count("ambi"), 1)
        self.assertEqual(self.launch(3, "solve", "--help").stdout.count("usage:"), 1)

    def test_without_its_sibling_the_command_runs_alone_or_not_at_all(self):
        lonely = shutil.copy(PROGRAM, self.folder)
        self.environment["LD_LIBRARY_PATH"] = str(BUILD / "lib")
        self.start(lonely, "solve", "poisson2d:9")
        done = self.launch(2, "solve", "poisson2d:9", program=lonely, status=3)
        self.assertEqual(done.stdout, "")
        self.assertIn("ambi-mpi cannot be run", done.stderr)

    def test_another_mpis_launcher_is_refused(self):
        self.environment.update(SLURM_STEP_NUM_TASKS="4", SLURM_PROCID="0")
        said = self.ambi("solve", "poisson2d:9", status=3).stderr
        self.assertIn("has started 4 processes, and MPI sees 1", said)


if __name__ == "__main__":
    main()
