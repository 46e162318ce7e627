"""AMBI_CHECK=1 for users of the library: each fault is reported at its line, with status 1."""

import re

from support import BUILD, ROOT, InFolder, main

KERNELS = ROOT / "tests/kernels/faulty.cu"
HOST = ROOT / "tests/run_fault.c"


def place(mark, file=KERNELS):
    """The file and line that end in the comment `mark`."""
    lines = file.read_text().splitlines()
    (number,) = (i for i, line in enumerate(lines, 1) if line.endswith(f"/* {mark} */"))
    return f"{file.name}:{number}"


class Check(InFolder):
    def setUp(self):
        super().setUp()
        self.environment["AMBI_CHECK"] = "1"

    def report(self, kernel, *mistake, status=1, file=KERNELS):
        """What the checker said, with no folders in it."""
        done = self.start(BUILD / "tests/run_fault", file, kernel, *mistake, status=status)
        return re.sub(r"[^\s]*/", "", done.stderr)

    def expect(self, kernel, headline, block, thread, *details):
        said = self.report(kernel)
        self.assertIn(f"{place(kernel)}: error: {headline}", said)
        self.assertIn(f"in kernel {kernel}, block ({block}, 0, 0), thread ({thread}, 0, 0)", said)
        for detail in details:
            self.assertIn(detail, said)
        self.assertIn("found 1 error and 0 warnings", said)

    def test_a_correct_kernel_raises_no_report(self):
        self.assertEqual(self.report("correct", status=0), "")

    def test_nothing_is_checked_unasked(self):
        del self.environment["AMBI_CHECK"]
        self.assertEqual(self.report("global_race", "leak", status=0), "")

    def test_another_device_says_that_it_does_not_check(self):
        self.environment["AMBI_DEVICE"] = "cpu"
        self.assertIn("works on sim alone", self.report("correct", status=0))

    def test_a_write_past_an_array_names_the_array(self):
        where = "at byte 512 of 'data', 512 bytes of device memory"
        self.expect("write_past_end", "out of bounds: a write of 4 bytes", 1, 63, where)

    def test_a_read_in_a_function_names_its_caller(self):
        details = "at byte -4 of 'data'", f"called from {place('its caller')}"
        self.expect("read_before_start", "out of bounds: a read", 0, 0, *details)

    def test_repeats_past_a_shared_array_are_folded(self):
        details = "at byte 252 of 'tile', 252 bytes of shared memory", "1 more like this"
        self.expect("shared_past_end", "out of bounds: a write", 0, 63, *details)

    def test_a_local_array_has_bounds(self):
        self.expect("local_past_end", "out of bounds: a read", 1, 6, "at byte 16 of 'own'")

    def test_a_misaligned_vector_is_reported(self):
        self.expect("misaligned", "misaligned access", 0, 5, "at byte 4 of 'data'")

    def test_a_race_in_shared_memory_names_both_accesses(self):
        other = (
            f"the other access is a read at {place('its reader')}, in block (0, 0, 0), thread (31"
        )
        self.expect("shared_race", "race in shared memory: a write", 0, 32, "of 'tile'", other)

    def test_blocks_race_in_global_memory(self):
        details = "at byte 28 of 'data'", f"a write at {place('global_race')}, in block (0, 0, 0)"
        self.expect("global_race", "race in global memory: a write", 1, 3, *details)

    def test_unwritten_memory_is_traced_to_its_allocation(self):
        where = f"at byte 400 of 512 bytes of device memory, allocated at {place('raw', HOST)}"
        self.expect("unwritten_global", "use of memory that nothing wrote", 1, 36, where)

    def test_shared_memory_is_unwritten_again_in_each_block(self):
        self.expect("unwritten_shared", "use of memory that nothing wrote", 1, 63, "of 'tile'")

    def test_a_partial_barrier_names_a_thread_that_missed_it(self):
        other = "without coming to it, in block (1, 0, 0), thread (32, 0, 0)"
        self.expect("partial_barrier", "a barrier that only part of the block reaches", 1, 0, other)

    def test_the_host_cannot_read_through_a_device_pointer(self):
        said = self.report("correct", "device_pointer")
        self.assertIn(f"{place('device_pointer', HOST)}: error: the host uses device memory", said)
        self.assertIn(f"8 of 512 bytes of device memory, allocated at {place('raw', HOST)}", said)

    def test_a_copy_that_is_too_long_is_reported(self):
        self.assertIn(f"{place('long_copy', HOST)}: error:", self.report("correct", "long_copy"))

    def test_a_leak_is_a_warning(self):
        said = self.report("correct", "leak", status=0)
        self.assertIn(f"{place('raw', HOST)}: warning: leak: 512 bytes", said)
        self.assertIn("found 0 errors and 1 warning\n", said)

    def test_a_compiled_module_is_checked_if_it_was_built_for_that(self):
        self.ambi("compile", KERNELS, "--target=portable", "--target=checked", "-o", "both.ambi")
        self.assertIn(place("global_race"), self.report("global_race", file="both.ambi"))
        self.ambi("compile", KERNELS, "--target=portable", "-o", "plain.ambi")
        self.assertIn("runs unchecked", self.report("global_race", file="plain.ambi", status=0))


if __name__ == "__main__":
    main()
