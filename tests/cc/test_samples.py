"""Programs as tutorials write them. Each NAME.expected comes from NVIDIA's tools, and on cuda is
compared with nvcc's build."""

import unittest

from samples import PROGRAMS, assert_prints_as_on_a_gpu, run_all
from support import main


class Samples(unittest.TestCase):
    def test_each_prints_what_a_gpu_does(self):
        self.assertGreaterEqual(len(PROGRAMS), 30)
        for file, done in run_all(PROGRAMS).items():
            with self.subTest(file.name):
                assert_prints_as_on_a_gpu(self, file, done)


main()
