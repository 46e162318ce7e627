"""The examples, and what programs with kernels print."""

import re
import shutil

from support import BUILD, KIND, RUN_KERNEL, InFolder, main


class Examples(InFolder):
    def example(self, name):
        return self.start(BUILD / f"examples/example_{name}").stdout

    def test_each_agrees_with_the_host(self):
        counts = {"vector_add": 100000, "vector_add_raw": 100000, "matrix_add": 10000}
        for name, count in counts.items():
            self.assertEqual(self.example(name), f"0 of {count} results differ from the host's\n")
        self.assertTrue(self.example("count_threads").startswith("729 threads\n"))
        self.example("solve")
        self.assertTrue(self.example("matrix_free").endswith("u(1/2) = 0.250000000 by cg\n"))

    def test_the_assembled_rod_has_its_exact_temperatures(self):
        self.assertEqual(self.example("assemble"), "0 of 199 results differ from the host's\n")

    def test_heat_copies_no_vector_and_draws_the_torch(self):
        self.assertIn("60 steps with 0 copies", self.example("heat"))
        header, pixels = (self.folder / "heat.ppm").read_bytes().split(b"255\n", 1)
        self.assertEqual((header, len(pixels)), (b"P6\n384 384\n", 3 * 384 * 384))
        self.assertEqual(pixels[:3], b"\0\0\0")
        row, column = divmod(pixels.index(b"\xff\xff\xff") // 3, 384)
        self.assertLess(abs(complex(column, row) - complex(257, 97)), 40)  # the torch's last place


class Output(InFolder):
    def test_printf_reaches_standard_output(self):
        self.write(
            "k.cu", '__global__ void k(int *) { printf("%d:%.1f:%s ", threadIdx.x, 2.5f, "a"); }'
        )
        words = self.start(RUN_KERNEL, "k.cu", "k", "", "3").stdout.split()
        self.assertEqual(
            sorted(word for word in words if ":" in word), [f"{i}:2.5:a" for i in range(3)]
        )

    def test_a_failed_assertion_is_an_error_with_its_place(self):
        self.write(
            "k.cu",
            "#include <cassert>\n__global__ void k(int *wait) {\n"
            "  if (WAIT) __syncthreads();\n  assert(threadIdx.x != 37);\n}\n",
        )
        for wait in 0, 1:
            said = self.start(RUN_KERNEL, "k.cu", "k", f"define=WAIT={wait}", "64", status=1).stderr
            self.assertIn("k.cu:4", said)
            self.assertIn("threadIdx.x != 37", said)
            self.assertRegex(said, r"thread:? [(\[]37, ?0, ?0")

    def test_the_trace_tells_time_and_the_cause_of_each_copy(self):
        self.write("k.cu", "__global__ void k(int *out) { *out = 1; }")
        self.assertEqual(self.start(RUN_KERNEL, "k.cu", "k").stderr, "")
        self.environment["AMBI_TRACE"] = "1"
        said = self.start(RUN_KERNEL, "k.cu", "k").stderr
        for name in "kernel k", "the whole run", "compiling and loading modules":
            self.assertRegex(said, rf"\n +\d\.\d{{6}} +1 +{name}\n")
        self.assertGreater(float(re.search(r"(\S+) +1 +the whole run", said)[1]), 0)
        copies = re.findall(r" 1 +4 bytes  result, i32\[1\]: (.*)", said)
        expected = ["to the device for kernel k", "to the host for ambi_array_read"]
        self.assertEqual(copies, [] if KIND == "cpu" else expected)

    def debug(self, command):
        """Stop in thread 5 of a serial kernel, and give gdb a command."""
        if KIND == "cuda" or shutil.which("gdb") is None:
            self.skipTest("it needs gdb, and a device on the host")
        self.write(
            "k.cu",
            "__global__ void k(int *out) {\n  int twice = 2 * threadIdx.x;\n  *out = twice;\n}\n",
        )
        self.environment["AMBI_DEVICE"] = f"{KIND} serial=1"
        script = [
            "set breakpoint pending on",
            "break k.cu:3 if twice == 10",
            "run",
            command,
            "kill",
        ]
        commands = [word for line in script for word in ("-ex", line)]
        return self.start(
            "gdb", "-batch", "-nx", *commands, "--args", RUN_KERNEL, "k.cu", "k", "", "8"
        )

    def test_a_debugger_stops_in_a_serial_kernel_under_main(self):
        said = self.debug("backtrace").stdout
        for part in "*out = twice;", " in main ":
            self.assertIn(part, said)

    def test_a_debugger_tells_the_thread_index(self):
        done = self.debug("print ambi_engine::thread_index().x")
        if "Couldn't write extended state status" in done.stderr:
            self.skipTest("this gdb cannot call functions on a processor with AMX")
        self.assertIn("$1 = 5", done.stdout)


if __name__ == "__main__":
    main()
