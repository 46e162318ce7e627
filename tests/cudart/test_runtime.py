"""libambi_cudart against a GPU's answers, and on what CUDA leaves open."""

import signal
import subprocess
import tempfile
from pathlib import Path

from support import KIND, PROGRAM, InFolder, main

HERE = Path(__file__).resolve().parent


class AsOnAGpu(InFolder):
    def build_and_start(self, name):
        self.ambi("cc", HERE / f"{name}.cu", "-o", name)
        return self.start(f"./{name}", timeout=120)

    def test_the_api_answers_as_an_h100_does(self):
        self.maxDiff = None
        self.assertEqual(self.build_and_start("api").stdout, (HERE / "api.expected").read_text())

    def test_lanes_outside_their_mask_take_part(self):
        self.assertEqual(self.build_and_start("masks").stdout, "")

    def test_such_lanes_on_another_line_are_a_deadlock(self):
        self.write(
            "a.cu",
            """__global__ void k() {
                if (threadIdx.x < 16) __syncwarp(0xffff);
                else __any_sync(0xffff, 1);
                __syncthreads(); }
            int main() { k<<<1, 32>>>(); return cudaDeviceSynchronize() != cudaSuccess; }""",
        )
        self.assertIn("deadlocked", self.ambi("run", "a.cu", status=1).stderr)

    def test_a_cast_of_something_else_with_a_kernels_name_is_left_alone(self):
        self.write(
            "a.cu",
            """__global__ void add() {}
            struct task { void *func; } one;
            int main() {
                int add[2]; long number = 8;
                one.func = (void *)number;
                return (void *)add != add || (const void *)&add[1] != add + 1 ||
                    one.func != (void *)8 ||
                    cudaLaunchKernel(one.func, 1, 1, 0) != cudaErrorInvalidDeviceFunction; }""",
        )
        self.ambi("run", "a.cu")


class Habits(InFolder):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.program = Path(folder.name) / "habits"
        subprocess.run([PROGRAM, "cc", HERE / "habits.cu", "-o", cls.program], check=True)

    def habit(self, name, **more):
        return self.start(self.program, name, timeout=60, **more)

    def test_fresh_memory_is_zeros_on_cpu_and_poison_on_sim(self):
        self.assertEqual(self.habit("fresh_memory").stdout, {"cpu": "0", "sim": "-1"}[KIND])

    def test_a_small_overrun_harms_nothing(self):
        self.assertEqual(self.habit("small_overrun").stdout, "cudaSuccess 0")

    def test_a_missing_wait_shows_on_sim(self):
        self.assertEqual(self.habit("missing_wait").stdout, {"cpu": "1", "sim": "0"}[KIND])

    def test_kernels_print_late_and_in_order(self):
        self.environment["AMBI_DEVICE"] += " threads=3"
        kernels = [f"{letter}{i}" for letter in "ab" for i in range(100)]
        self.assertEqual(self.habit("printing").stdout.split(), ["host", *kernels])

    def test_threads_share_the_device(self):
        self.assertEqual(self.habit("threads").stdout, "2000 2000 2000 2000")

    def test_events_time_the_host_too(self):
        self.assertEqual(self.habit("timing_the_host").stdout, "1")

    def test_a_reset_gives_a_variable_its_first_value(self):
        self.assertEqual(self.habit("reset").stdout, "8 7")

    def test_a_signal_in_a_kernel_is_an_error_that_names_it(self):
        done = self.habit("fault_in_a_fiber")
        self.assertEqual(done.stdout, "cudaErrorIllegalAddress")
        self.assertIn("store_after_barrier", done.stderr)

    def test_a_signal_on_the_host_stays_the_programs(self):
        self.environment["ASAN_OPTIONS"] = "handle_segv=0"
        self.habit("fault_on_the_host", status=-signal.SIGSEGV)
        self.habit("own_handler", status=5)

    def test_a_forked_child_has_no_device_and_no_output(self):
        self.assertEqual(self.habit("forking").stdout, "cudaErrorInitializationError a0 a1 ")

    def test_there_is_no_device_but_cpu_and_sim(self):
        self.assertEqual(self.habit("count_devices").stdout, "cudaSuccess 1")
        for name, advice in ("cuda", "nvcc"), ("sin", "unknown device"):
            self.environment["AMBI_DEVICE"] = name
            done = self.habit("count_devices")
            self.assertEqual(done.stdout, "cudaErrorNoDevice 0")
            self.assertIn(advice, done.stderr)


if __name__ == "__main__":
    main()
