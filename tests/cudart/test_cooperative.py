"""Barriers for the grid. On cuda the programs are nvcc's, which tests the tests."""

import unittest

from support import KIND, ROOT, InFolder, main

PROGRAM = ROOT / "tests/cudart/cooperative.cu"
AROUND = """#include <cooperative_groups.h>
    __global__ void k(int *p) { auto grid = cooperative_groups::this_grid();
        %s }
    int main() { int *p; void *arguments[] = {&p}; cudaMalloc(&p, 64); cudaMemset(p, 0, 64);
        %s;
        puts(cudaGetErrorName(cudaDeviceSynchronize())); cudaFree(p); }"""
LAUNCH = "cudaLaunchCooperativeKernel(k, 4, 2, arguments)"


class Cooperative(InFolder):
    def run_kernel(self, body, *flags, launch=LAUNCH, **more):
        self.write("a.cu", "#include <stdio.h>\n" + AROUND % (body, launch))
        return self.ambi("run", *flags, "a.cu", timeout=120, **more)

    def test_blocks_wait_for_each_other_and_keep_their_memory(self):
        for flags in [[], ["--check"]] if KIND == "sim" else [[]]:
            done = self.ambi("run", *flags, PROGRAM, timeout=300)
            self.assertEqual(done.stdout + done.stderr, "")

    def test_the_barrier_fails_an_ordinary_launch(self):
        done = self.run_kernel("grid.sync();", launch="k<<<4, 2>>>(p)")
        self.assertEqual(done.stdout, "cudaErrorLaunchFailure\n")

    def test_a_fault_in_one_block_ends_those_that_wait(self):
        done = self.run_kernel("grid.sync(); if (blockIdx.x == 2) p[1L << 43] = 1; grid.sync();")
        self.assertEqual(done.stdout, "cudaErrorIllegalAddress\n")

    @unittest.skipIf(KIND == "cuda", "a GPU hangs")
    def test_a_block_that_stays_away_is_an_error_and_no_hang(self):
        for absent in 0, 3:
            done = self.run_kernel(f"if (blockIdx.x != {absent}) grid.sync();")
            self.assertEqual(done.stdout, "cudaErrorLaunchFailure\n")
            self.assertIn("only some of its blocks reach", done.stderr)

    @unittest.skipUnless(KIND == "sim", "only sim checks")
    def test_a_race_between_two_barriers_is_reported_with_its_blocks(self):
        body = """grid.sync(); if (grid.thread_rank() == 2) p[0] = 1;
            if (grid.thread_rank() == 7) p[1] = p[0];
            grid.sync();"""
        report = self.run_kernel(body, "--check", status=1).stderr
        self.assertRegex(
            report, r"a\.cu:5: error: race in global.*\n.*block \(3, 0, 0\), thread \(1,"
        )
        self.assertRegex(report, r"a write at a\.cu:4, in block \(1, 0, 0\), thread \(0,")


if __name__ == "__main__":
    main()
