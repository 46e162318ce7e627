"""The command at a prompt: its help, mistakes, completion and Ctrl-C, and the names it keeps."""

import json
import os
import pty
import re
import shutil
import signal
import subprocess

from support import PROGRAM, ROOT, InFolder, main

REPORTS = {
    "info": ["--device=cpu"],
    "inspect": ["star2d:4"],
    "solve": ["poisson2d:20", "--precond=amg"],
    "spmv": ["star2d:4"],
    "bench": ["star2d:4"],
    "convert": ["star2d:4", "a.mtx"],
    "compile": ["k.cu", "--target=portable"],
}


def keys_of(value, prefix=""):
    if isinstance(value, list):
        return {key for each in value for key in keys_of(each, prefix)}
    if isinstance(value, dict):
        below = {key for name, each in value.items() for key in keys_of(each, f"{prefix}{name}.")}
        return below | {prefix + name for name in value}
    return set()


class CommandLine(InFolder):
    def commands(self):
        return re.findall(r"^  ([a-z]+) ", self.ambi("--help").stdout, re.MULTILINE)

    def flags(self, command):
        return re.findall(
            r"(?:^  |, )(--[a-z0-9-]+)", self.ambi(command, "-h").stdout, re.MULTILINE
        )

    def test_flags_and_json_keys_are_those_that_were_promised(self):
        """A name may be added to command_names.txt. None may leave it."""
        self.write("k.cu", "__global__ void k() {}\n")
        found = {(command, flag) for command in self.commands() for flag in self.flags(command)}
        for command, words in REPORTS.items():
            report = json.loads(self.ambi(command, *words, "--json").stdout)
            found |= {(command, key) for key in keys_of(report)}
        lines = (ROOT / "tests/command_names.txt").read_text().splitlines()
        self.assertEqual(
            found, {(line.split()[0], name) for line in lines for name in line.split()[1:]}
        )

    def test_each_help_has_an_example(self):
        self.assertIn("inspect", self.commands())
        for command in self.commands():
            self.assertRegex(self.ambi(command, "--help").stdout, f"\nexample: .*ambi {command}")

    def test_a_mistyped_word_names_the_nearest(self):
        meant = {"--rtlo": "rtol", "-rtol": "rtol", "--max_iter=5": "max-iter", "--output": "out"}
        meant |= {"--preconditioner": "precond", "--JSON": "json", "--iter": "max-iter"}
        for typed, flag in meant.items():
            said = self.ambi("solve", "star2d:4", typed, status=2).stderr
            self.assertIn(f"the nearest is '--{flag}'", said)
        self.assertIn("the nearest is 'solve'", self.ambi("slove", status=2).stderr)
        self.assertIn("--help` lists them", self.ambi("solve", "--zzz", status=2).stderr)

    def test_the_man_page_is_clean_and_has_every_flag(self):
        if shutil.which("groff") is None:
            self.skipTest("groff is not installed")
        page = self.ambi("--man").stdout
        done = self.start("groff", "-man", "-ww", "-Tutf8", "-P-cbou", input=page, encoding="utf-8")
        self.assertEqual(done.stderr, "")
        for command in self.commands():
            for words in [f"ambi {command}", *self.flags(command)]:
                self.assertIn(words, done.stdout)

    def completions(self, *words):
        script = (
            '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _ambi "$1" "${@: -1}" "${@: -2:1}"'
        )
        script += '; echo "${COMPREPLY[@]}"'
        done = self.start("bash", "-c", script, ROOT / "cli/completion.bash", PROGRAM, *words)
        return done.stdout.split()

    def test_the_shell_completes_commands_flags_and_choices(self):
        self.assertEqual(self.completions("in"), ["info", "inspect"])
        self.assertEqual(self.completions("solve", "a.mtx", "--max-i"), ["--max-iter"])
        self.assertEqual(self.completions("cc", "--li"), ["--libs"])
        self.assertEqual(self.completions("spmv", "--format", "h"), ["hll", "hyb", "hdia"])
        self.assertEqual(self.completions("spmv", "--type", "=", "c"), ["c64", "c128"])
        self.assertEqual(self.completions("spmv", "--out", ""), [])

    def begin(self, *words, **more):
        process = subprocess.Popen(
            ["env", "--default-signal=INT", PROGRAM, *words],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            **more,
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def test_ctrl_c_stops_a_solve_reports_it_and_spares_the_output(self):
        self.write("x.mtx", "precious")
        screen, terminal = pty.openpty()
        slow = ["star2d:700", "--method=cg", "--precond=none", "--rtol=1e-13", "--max-iter=99999"]
        process = self.begin(
            "solve", *slow, "--json", "-o", "x.mtx", "--plot=a.svg", stderr=terminal
        )
        os.close(terminal)
        self.addCleanup(os.close, screen)
        shown = b""
        while b"solving" not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        self.assertEqual(json.loads(process.communicate()[0])["reason"], "stopped")
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertEqual((self.folder / "x.mtx").read_text(), "precious")
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.svg", "x.mtx"])

    def test_a_kill_in_the_middle_of_a_write_leaves_the_old_file(self):
        self.write("a.mtx.gz", "precious")
        process = self.begin("convert", "star3d:60", "a.mtx.gz")
        while not any(each.stat().st_size for each in self.folder.glob(".ambi-*")):
            self.assertIsNone(process.poll())
        process.kill()
        self.assertEqual(process.wait(), -signal.SIGKILL)
        self.assertEqual((self.folder / "a.mtx.gz").read_text(), "precious")

    def test_ctrl_c_lets_a_file_be_finished_and_a_second_does_not(self):
        for is_impatient in False, True:
            process = self.begin("convert", "star2d:100", "-", stderr=subprocess.PIPE)
            written = process.stdout.readline()  # and now the pipe holds the writer back
            process.send_signal(signal.SIGINT)
            self.assertIn(b"stopping", process.stderr.readline() + process.stderr.readline())
            if is_impatient:
                process.send_signal(signal.SIGINT)
                process.wait()
            written += process.stdout.read()
            self.assertEqual(process.wait(), -signal.SIGINT)
            self.assertEqual(written.count(b"\n") < 2 + 49600, is_impatient)


if __name__ == "__main__":
    main()
