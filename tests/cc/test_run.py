"""`ambi run`: what passes through it, what it translates, and its cache. On cuda all this goes
through nvcc, which so vouches for the expected values."""

import signal
import unittest
from pathlib import Path

from support import KIND, ROOT, InFolder, main

HERE = ROOT / "tests/cc"
TOOLKITS_THRUST = Path("/usr/local/cuda/include/cccl")

ECHO = r"""#include <stdio.h>
int main(int count, char **words) {
    for (int i = 0; i < count; i++) printf("[%s]", words[i]);
    for (int letter; (letter = getchar()) != EOF;) fputc(letter, stderr);
    return 42;
}"""

PRINTS_VALUE = r"""#include <stdio.h>
#include "value.h"
__global__ void k() { printf("%d", VALUE); }
int main() { k<<<1, 1>>>(); cudaDeviceSynchronize(); }"""


class Running(InFolder):
    def test_arguments_input_output_and_status_pass_through(self):
        self.write("echo.cu", ECHO)
        arguments = ["a b", "--help", "--", "", "$HOME"]
        done = self.ambi("run", "echo.cu", "--", *arguments, input="typed", status=42)
        self.assertEqual((done.stdout, done.stderr), ("[echo][a b][--help][--][][$HOME]", "typed"))

    def test_so_does_a_signal(self):
        self.write("a.cu", "#include <signal.h>\nint main() { raise(SIGXFSZ); }")
        self.ambi("run", "a.cu", status=-signal.SIGXFSZ)

    def test_every_form_of_launch_works(self):
        self.assertEqual(self.ambi("run", HERE / "launches.cu").stdout, "done\n")

    def test_each_side_has_its_own_cuda_arch(self):
        printed = self.ambi("run", HERE / "sides.cu").stdout
        self.assertEqual(printed, "20 30\n3 4\n5 6\n7 8\n9 10\n11 12\n0 1\n")

    def test_a_kernel_may_call_into_another_file(self):
        self.write("a.cu", "__device__ int f() { __syncthreads(); return threadIdx.x; }")
        self.write("c.c", "int offset(void) { int class = 3; return class; }")
        self.write(
            "b.cu",
            """extern "C" int offset(); __device__ int f(); __managed__ int total;
            __global__ void k() { atomicAdd(&total, f()); }
            int main() { k<<<2, 5>>>(); cudaDeviceSynchronize(); return total + offset(); }""",
        )
        self.ambi("run", "a.cu", "b.cu", "c.c", status=23)

    def test_a_failed_assertion_is_the_kernels_error(self):
        self.write(
            "a.cu",
            """#include <assert.h>
            __host__ __device__ void expect(bool holds) { assert(holds); }
            __global__ void k() { expect(threadIdx.x != 3); }
            int main(int count, char **) {
                expect(count == 1); k<<<1, 8>>>();
                return cudaDeviceSynchronize() == cudaErrorAssert ? 9 : 0; }""",
        )
        self.assertIn("a.cu:2", self.ambi("run", "a.cu", status=9).stderr)
        self.assertIn("a.cu:2", self.ambi("run", "a.cu", "--", "x", status=-signal.SIGABRT).stderr)

    def test_threads_may_spin_on_the_clock(self):
        self.write(
            "a.cu",
            """__global__ void k() { for (clock_t start = clock(); clock() - start < 10000000;); }
            int main() { k<<<8, 256>>>(); return cudaDeviceSynchronize(); }""",
        )
        self.ambi("run", "a.cu", timeout=300)

    def test_thrust_has_cudas_policy_vector_and_errors(self):
        self.write(
            "a.cu",
            """#include <thrust/device_vector.h>
            #include <thrust/reduce.h>
            #include <thrust/system/cuda/error.h>
            #include <thrust/system/cuda/vector.h>
            int main() {
                thrust::cuda::vector<int> ones(5, 1);
                try {
                    throw thrust::system_error(cudaErrorInvalidValue, thrust::cuda_category());
                } catch (thrust::system_error &error) {
                    if (!strstr(error.what(), "cudaErrorInvalidValue: invalid argument")) return 0;
                }
                return thrust::reduce(thrust::cuda::par.on(0), ones.begin(), ones.end());
            }""",
        )
        self.ambi("run", "a.cu", status=5)
        if TOOLKITS_THRUST.exists():  # which may be another version
            self.environment.update(CPLUS_INCLUDE_PATH=str(TOOLKITS_THRUST), AMBI_CACHE_MB="0")
            self.ambi("run", "a.cu", status=5)

    def test_thrusts_headers_bring_those_that_they_do_with_nvcc(self):
        policy = "auto policy = thrust::device;"
        for header, use in [
            ("sort", policy + "thrust::sequence(policy, a, a + 2); thrust::max_element(a, a + 2);"),
            ("extrema", policy),
            ("partition", policy),
            ("set_operations", policy),
        ]:
            main_function = f"int main() {{ int *a; cudaMallocManaged(&a, 8); {use} }}"
            self.write("a.cu", f"#include <thrust/{header}.h>\n{main_function}")
            self.ambi("run", "a.cu")

    def test_an_error_keeps_its_line(self):
        self.write("a.cu", "__global__ void k() {}\nint main() {\nk\n<<<1,\n1>>>();\nmissing;\n}")
        self.assertRegex(self.ambi("run", "a.cu", status=2).stderr, r"a\.cu[:(]6\b")

    def test_a_name_is_never_read_by_a_shell(self):
        name = "$(touch made) `touch made`.cu"
        self.write(name, "int main() {}")
        self.ambi("run", name, status=2 if KIND == "cuda" else 0)
        self.assertFalse((self.folder / "made").exists())

    def test_bad_usage_is_named(self):
        self.write("a.cu", "int main() {}")
        self.write("notes.txt", "")
        (self.folder / "wide.cu").write_text("int main() {}", encoding="utf-16")
        for words, message in [
            ([], "no input"),
            (["absent.cu"], "absent.cu: No such file"),
            (["."], "not a regular file"),
            (["notes.txt"], "give -x cu"),
            (["wide.cu"], "save it as UTF-8"),
            (["a.cu", "-c"], "-c is for `ambi cc`"),
            (["a.cu", "--device"], "needs a value"),
            (["a.cu", "--device=abacus"], "abacus"),
            (["a.cu", "-Wall"], "unknown flag '-Wall'"),
        ]:
            self.assertIn(message, self.ambi("run", *words, status=2).stderr)


class Cache(InFolder):
    def setUp(self):
        super().setUp()
        self.environment["AMBI_CACHE_DIR"] = str(self.folder / "cache")
        self.environment.pop("AMBI_CACHE_MB", None)
        self.write("a.cu", PRINTS_VALUE)

    def value(self, *flags):
        """What the program prints, and whether it was built."""
        done = self.ambi("run", "-v", "a.cu", *flags)
        return done.stdout, done.stderr != ""

    def test_a_program_is_built_again_when_and_only_when_it_changes(self):
        self.write("far/value.h", "#define VALUE (1 + MORE)")
        self.assertEqual(self.value("-Ifar", "-DMORE=0"), ("1", True))
        self.assertEqual(self.value("-Ifar", "-DMORE=0"), ("1", False))
        self.assertEqual(self.value("-Ifar", "-DMORE=1"), ("2", True))
        self.write("far/value.h", "#define VALUE 3")
        self.assertEqual(self.value("-Ifar", "-DMORE=1"), ("3", True))
        self.write("value.h", "#define VALUE 4")
        self.assertEqual(self.value("-Ifar", "-DMORE=1"), ("4", True))
        self.write("a.cu", PRINTS_VALUE.replace("%d", "%d!"))
        self.assertEqual(self.value("-Ifar", "-DMORE=1"), ("4!", True))

    def test_a_header_that_only_the_compiler_finds_is_never_stale(self):
        for value in "56":
            self.write("far/value.h", f"#define VALUE {value}")
            self.assertEqual(self.value("-Xcompiler", "-Ifar"), (value, True))

    @unittest.skipIf(KIND == "cuda", "its library is made by `ambi cc`")
    def test_nor_is_a_library(self):
        self.write("value.h", "__device__ int f();\n#define VALUE f()")
        for value in "78":
            self.write("f.cu", f"__device__ int f() {{ return {value}; }}")
            self.ambi("cc", "-lib", "f.cu", "-o", "libf.a")
            self.assertEqual(self.value("-L.", "-lf"), (value, True))

    def test_a_damaged_entry_is_built_again(self):
        self.write("value.h", "#define VALUE 9")
        self.value()
        (entry,) = self.folder.glob("cache/*/*")
        entry.write_bytes(entry.read_bytes()[:-100])
        self.assertEqual(self.value(), ("9", True))


main()
