"""What the tests of whole programs share: test_NAME.py BUILD, on the device in AMBI_DEVICE."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(sys.argv[1]).resolve()
PROGRAM = str(BUILD / "bin/ambi")
RUN_KERNEL = str(BUILD / "tests/run_kernel")
KIND = os.environ["AMBI_DEVICE"].split()[0]
SKIPPED = 77


class InFolder(unittest.TestCase):
    """Each test has an empty working folder, and an environment of its own to change."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = dict(os.environ)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def start(self, *words, status=0, **more):
        more = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **more}
        done = subprocess.run(
            words, cwd=self.folder, env=self.environment, text=True, check=False, **more
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def ambi(self, *words, **more):
        return self.start(PROGRAM, *words, **more)

    def run_kernel(self, file, options="", kernel="k", **more):
        """What the kernel wrote, and how many modules were compiled."""
        return tuple(map(int, self.start(RUN_KERNEL, file, kernel, options, **more).stdout.split()))


def main(*chosen):
    probe = subprocess.run([PROGRAM, "info"], capture_output=True, text=True, check=False)
    if probe.returncode == 3 and "AMBI_REQUIRE_DEVICE" not in os.environ:
        print("skipped:", probe.stderr)
        sys.exit(SKIPPED)
    unittest.main(argv=[sys.argv[0], *chosen], verbosity=2)
