"""Starts the wheel's `ambi` command. It is outside the package, so that it imports no NumPy."""

import os
import signal
import sys


def main() -> None:
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    program = os.path.join(os.path.dirname(__file__), "ambi", "bin", "ambi")
    os.execv(program, [program, *sys.argv[1:]])
