"""`ambi run --check`. A faulty program's first line says what is wrong with it, and comments mark
the lines of the fault and of the other access."""

import os
import re
import unittest

from samples import FAULTS, PROGRAMS, assert_prints_as_on_a_gpu, run_all
from support import ROOT, InFolder, main

HOST_FAULTS = {"copy_direction", "copy_long", "device_pointer", "host_calls_device"}
WITHOUT_ALLOCATION = re.compile(r"barrier_|mask_|host_|device_calls|constant_|copy_direction")


def marked_lines(file):
    lines = enumerate(file.read_text().splitlines(), 1)
    return [number for number, line in lines if re.search(r"// (fault|other)$", line)]


class Checking(InFolder):
    def check(self, source, **more):
        self.write("a.cu", source)
        return self.ambi("run", "--check", "a.cu", **more).stderr

    def assert_reported(self, file, done):
        level, kind = re.match(r"// (expect|warn): (.*)", file.read_text()).groups()
        self.assertEqual(done.returncode, level == "expect", done.stderr)
        report = re.match(r".*\n(    .*\n)*", done.stderr)[0]
        self.assertRegex(report, f": {'error' if level == 'expect' else 'warning'}: .*{kind}")
        self.assertTrue(marked_lines(file))
        for line in marked_lines(file):
            self.assertRegex(report, rf"{file.name}:{line}\b")
        if level == "expect" and file.stem not in HOST_FAULTS:
            self.assertRegex(report, r"in kernel \w+, block \(.*\), thread \(.*\)")
        if level == "expect" and not WITHOUT_ALLOCATION.match(file.stem):
            self.assertRegex(report, r"at byte \d+ of .* memory")

    def test_each_fault_is_caught_at_its_line(self):
        self.assertGreaterEqual(len(FAULTS), 30)
        for file, done in run_all(FAULTS, "--check").items():
            with self.subTest(file.name):
                self.assert_reported(file, done)

    def test_correct_programs_raise_no_report(self):
        for file, done in run_all(PROGRAMS, "--check").items():
            with self.subTest(file.name):
                assert_prints_as_on_a_gpu(self, file, done)

    def test_no_form_of_launch_raises_a_report(self):
        for name in ("launches.cu", "sides.cu"):
            self.assertEqual(self.ambi("run", "--check", ROOT / "tests/cc" / name).stderr, "")

    def test_a_large_struct_may_be_cleared_and_copied(self):
        source = """struct big { int of[64]; };
            __global__ void k(big *all) { all[0] = {}; all[1] = all[0]; }
            int main() { big *all; cudaMalloc(&all, 512); k<<<1, 1>>>(all); cudaFree(all); }"""
        self.assertEqual(self.check(source), "")

    def test_repeats_are_folded(self):
        done = self.ambi("run", "--check", ROOT / "tests/faults/use_after_free.cu", status=1)
        self.assertEqual(done.stderr.count(": error: "), 1)
        self.assertIn("31 more like this", done.stderr)

    def test_the_environment_asks_for_checking_too(self):
        self.environment["AMBI_CHECK"] = "1"
        fault = ROOT / "tests/faults/global_write.cu"
        self.assertIn("out of bounds", self.ambi("run", fault, status=1).stderr)
        self.ambi("cc", fault)
        self.assertIn("out of bounds", self.start("./a.out", status=1).stderr)

    def test_only_sim_checks(self):
        done = self.ambi("run", "--check", "--device", "cpu", PROGRAMS[0], status=2)
        self.assertIn("checking runs on sim", done.stderr)

    def test_a_program_without_faults_keeps_its_exit_status(self):
        self.assertEqual(self.check("int main() { return 7; }", status=7), "")

    def test_device_code_may_not_call_the_hosts_library(self):
        for call, name in [("rand()", "rand"), ("std::cout << 1", "cout")]:
            source = f"#include <iostream>\n__global__ void k() {{\n{call}; }}\n"
            report = self.check(source + "int main() { k<<<1, 1>>>(); }", status=1)
            self.assertIn(f"a.cu:3: error: device code calls the host function '{name}'", report)

    def test_nor_may_host_code_call_cudas(self):
        for call in "__syncthreads()", "atomicAdd(&n, 1)":
            report = self.check(f"int main(int n, char **) {{\n{call}; }}", status=1)
            name = call.partition("(")[0]
            self.assertIn(
                f"a.cu:2: error: host code calls the __device__ function '{name}'", report
            )

    def test_device_code_may_have_its_own_of_that_name(self):
        source = """__device__ int rand(int x) { return x; }
            __device__ void malloc(int, int) {}
            __global__ void k() { malloc(rand(1), 2); }"""
        self.assertEqual(self.check(source + "int main() { k<<<1, 1>>>(); }"), "")

    def test_even_of_the_same_signature(self):
        source = """__device__ size_t strlen(const char *) noexcept { return 5; }
            __managed__ int length;
            __global__ void k(const char *text) { length = strlen(text); }
            int main() { k<<<1, 1>>>(nullptr); cudaDeviceSynchronize(); return length; }"""
        self.assertEqual(self.check(source, status=5, timeout=120), "")

    def test_a_device_function_may_begin_by_printing(self):
        source = '__device__ void f(){printf("a");}\n__global__ void k(){f();}\n'
        self.assertEqual(self.check(source + "int main() { k<<<1, 1>>>(); }"), "")

    @unittest.skipIf("clang" in os.environ.get("AMBI_CXX", ""), "Clang copies member by member")
    def test_a_struct_may_be_copied_with_a_member_unwritten(self):
        source = """struct s { char c; double d; int unused; };
            __global__ void set(s *p) { p->c = 1; p->d = 2; }
            __global__ void copy(s *p) { s own = p[0]; p[1] = own; }
            int main() { s *p; cudaMalloc(&p, 2 * sizeof *p);
                set<<<1, 1>>>(p); copy<<<1, 1>>>(p); return cudaFree(p); }"""
        self.assertEqual(self.check(source), "")

    def test_a_copy_may_be_too_long_for_the_hosts_array(self):
        source = """int main() { int host[4], *device; cudaMalloc(&device, 64);
            cudaMemset(device, 0, 64);
            cudaMemcpy(host, device, 64, cudaMemcpyDeviceToHost);
            cudaFree(device); }"""
        self.assertRegex(self.check(source, status=1), "a.cu:3: error: .* too long")

    def test_a_failure_counts_as_looked_at_if_its_result_is_used(self):
        source = "void cudaCheck(cudaError_t) {}\nint main() {\n%s; }"
        self.assertEqual(self.check(source % "cudaCheck(cudaSetDevice(9))"), "")
        self.assertRegex(self.check(source % "cudaSetDevice(9)"), "a.cu:3: .* never looked at")


main()
