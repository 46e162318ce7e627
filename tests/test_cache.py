"""The compile cache. Each result is (what the kernel wrote, how many modules were compiled)."""

import contextlib
import os
import random
import shutil
import signal
import subprocess
import time

from support import KIND, RUN_KERNEL, InFolder, main

KERNEL = "__global__ void k(int *out) { *out = VALUE; }\n"


class Cache(InFolder):
    def setUp(self):
        super().setUp()
        self.environment["AMBI_CACHE_DIR"] = str(self.folder / "a cache")
        self.cache = self.folder / "a cache/modules-3"
        self.write("k.cu", KERNEL)

    def entries(self):
        return sorted(self.cache.glob("*.ambi"))

    def value(self, number, **more):
        return self.run_kernel("k.cu", f"define=VALUE={number}", **more)

    def test_an_entry_serves_the_same_source_and_options_alone(self):
        self.assertEqual([self.value(1), self.value(1), self.value(2)], [(1, 1), (1, 0), (2, 1)])
        self.write("k.cu", KERNEL.replace("VALUE", "-VALUE"))
        self.assertEqual(self.value(1), (-1, 1))
        self.assertEqual(self.run_kernel("k.cu", "define=VALUE=1 debug=1"), (-1, 1))
        self.assertEqual(sorted(self.cache.iterdir()), self.entries())

    def test_a_header_that_changes_or_hides_another_is_noticed(self):
        self.write("src/k.cu", "#include <outer.h>\n" + KERNEL)
        self.write("second dir/outer.h", '#pragma once\n  #  include "deep/inner.h"\n')
        inner = self.write("second dir/deep/inner.h", '#include "../outer.h"\n#define VALUE 1\n')
        (self.folder / "first").mkdir()
        case = "src/k.cu", 'include=first include="second dir"'
        self.assertEqual([self.run_kernel(*case), self.run_kernel(*case)], [(1, 1), (1, 0)])
        before = inner.stat()
        inner.write_text(inner.read_text().replace("1", "2"))
        os.utime(inner, ns=(before.st_atime_ns, before.st_mtime_ns))
        self.assertEqual(self.run_kernel(*case), (2, 1))
        self.write("first/outer.h", "#define VALUE 3\n")
        self.assertEqual(self.run_kernel(*case), (3, 1))

    def test_a_header_named_by_a_macro_is_never_stale(self):
        self.write("k.cu", '#define HEADER "value.h"\n#include HEADER\n' + KERNEL)
        for number in 1, 2:
            self.write("value.h", f"#define VALUE {number}\n")
            self.assertEqual(self.run_kernel("k.cu"), (number, 1))

    def test_another_compiler_or_processor_has_its_own_entry(self):
        if KIND == "cuda":
            self.skipTest("this machine has one NVRTC")
        wrapper = self.write("compiler", '#!/bin/sh\nexec c++ -DVALUE=1 "$@"\n')
        wrapper.chmod(0o755)
        self.environment["AMBI_CXX"] = str(wrapper)
        self.assertEqual(self.run_kernel("k.cu"), (1, 1))
        wrapper.write_text('#!/bin/sh\nexec c++ -DVALUE=22 "$@"\n')
        self.assertEqual(self.run_kernel("k.cu"), (22, 1))
        has_simd = "portable" not in self.ambi("info", "--device", KIND, "--json").stdout
        self.environment["AMBI_DEVICE"] = f"{KIND} isa=portable"
        self.assertEqual(self.run_kernel("k.cu"), (22, int(has_simd)))

    def test_a_damaged_entry_is_replaced(self):
        self.value(2)
        (other,) = self.entries()
        self.value(1)
        (entry,) = set(self.entries()) - {other}
        whole = entry.read_bytes()
        for damaged in b"", whole[:-1], whole[:200] + bytes(8) + whole[208:], other.read_bytes():
            entry.write_bytes(damaged)
            self.assertEqual([self.value(1), self.value(1)], [(1, 1), (1, 0)])

    def test_it_is_private_and_unused_if_others_could_write_there(self):
        self.value(1, umask=0)
        modes = [path.stat().st_mode & 0o777 for path in (self.cache, *self.entries())]
        self.assertEqual(modes, [0o700, 0o600])
        self.cache.chmod(0o777)
        self.assertEqual(self.value(1), (1, 1))

    def test_modules_load_with_no_cache(self):
        self.environment["TMPDIR"] = str(self.write("tmp/kept", "").parent)
        self.environment["AMBI_CACHE_DIR"] = str(self.folder / "k.cu/below a file")
        self.assertEqual(self.value(1), (1, 1))
        self.assertEqual(os.listdir(self.folder / "tmp"), ["kept"])
        self.environment["AMBI_CACHE_MB"] = "much"
        self.assertIn("AMBI_CACHE_MB", self.start(RUN_KERNEL, "k.cu", "k", status=1).stderr)

    def test_the_least_recently_used_and_the_abandoned_go(self):
        self.environment["AMBI_CACHE_MB"] = "1"
        self.value(1)
        (used,) = self.entries()
        old, recent, foreign = (
            self.cache / name for name in (f"{0:032}.ambi", f"{1:032}.ambi", "notes")
        )
        for path in old, recent, foreign:
            path.write_bytes(bytes(600_000))
        abandoned, busy = (
            self.write(self.cache / f"ambi-build-{name}/log", "").parent for name in "ab"
        )
        for age, path in enumerate([recent, old, used, foreign, abandoned], start=2):
            os.utime(path, (0, time.time() - 3600 * age))
        self.assertEqual([self.value(1), self.value(2)], [(1, 0), (2, 1)])
        self.assertEqual([path.exists() for path in (old, abandoned)], [False] * 2)
        self.assertEqual([path.exists() for path in (used, recent, foreign, busy)], [True] * 4)

    def test_a_program_that_ignores_its_children_still_compiles(self):
        def ignore():
            signal.signal(signal.SIGCHLD, signal.SIG_IGN)

        self.assertEqual(self.value(1, preexec_fn=ignore), (1, 1))

    def start_eight(self):
        words = [RUN_KERNEL, "k.cu", "k", "define=VALUE=8"]
        more = {
            "cwd": self.folder,
            "env": self.environment,
            "stdout": subprocess.PIPE,
            "text": True,
        }
        return [subprocess.Popen(words, start_new_session=True, **more) for _ in range(8)]

    def test_eight_at_once_with_some_killed_leave_a_cache_that_works(self):
        chance = random.Random(1)
        for _ in range(2):
            shutil.rmtree(self.cache, ignore_errors=True)
            processes = self.start_eight()
            while not any(self.cache.glob("ambi-build-*")) and processes[0].poll() is None:
                time.sleep(0.001)
            for victim in processes[:5]:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(victim.pid, signal.SIGKILL)
                time.sleep(chance.uniform(0, 0.6))
            printed = [process.communicate()[0] for process in processes]
            self.assertIn(-signal.SIGKILL, [process.returncode for process in processes])
            self.assertEqual([text.split()[0] for text in printed[5:]], ["8"] * 3)
            self.assertEqual((self.value(8), len(self.entries())), ((8, 0), 1))


if __name__ == "__main__":
    main()
