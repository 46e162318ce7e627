"""`ambi cc` in the place of nvcc: its flags, Makefiles, and linking with other languages."""

import re
import shutil

from support import BUILD, PROGRAM, ROOT, InFolder, main

COURSE = ROOT / "tests/cc/course"
C_HEADERS = "fenv.h float.h limits.h math.h stdint.h stdio.h time.h"

PRINTS_ARCHITECTURE = r"""#include <stdio.h>
__global__ void k() {
#ifdef __CUDA_ARCH__
    printf("%d", __CUDA_ARCH__);
#endif
}
int main() { k<<<1, 1>>>(); cudaDeviceSynchronize(); }"""


class Flags(InFolder):
    def build_and_start(self, source, *flags, **more):
        self.write("a.cu", source)
        self.assertEqual(self.ambi("cc", "a.cu", *flags).stderr, "")
        return self.start("./a.out", **more).stdout

    def test_the_architecture_is_the_newest_that_is_named(self):
        for flags, value in [
            ("", "750"),
            ("-arch sm_35", "750"),
            ("--gpu-architecture=compute_86 -code=sm_86", "860"),
            ("-gencode arch=compute_90a,code=sm_90a -gencode=arch=compute_80,code=sm_80", "900"),
        ]:
            self.assertEqual(self.build_and_start(PRINTS_ARCHITECTURE, *flags.split()), value)

    def test_a_value_may_be_spelled_in_each_of_nvccs_ways(self):
        self.write("one/a.h", "")
        self.write("two/b.h", "")
        self.write("forced.h", "#define E 16")
        source = "#include <a.h>\n#include <b.h>\nint main() { return A + B + C + D + E; }"
        flags = "-DA -D B=2 -D=C=4 -Xcompiler -DD=8,-Wall -I one,two -include forced.h -O2 -m64"
        self.build_and_start(source, *flags.split(), status=31)

    def test_our_headers_leave_names_in_capitals_to_the_user(self):
        """All but T, which nvcc needs too until the program begins, and the C library's."""
        folder = BUILD / "lib/ambi/include"
        texts = "".join(path.read_text() for path in folder.rglob("*.h*"))
        self.write("c.cu", "".join(f"#include <{name}>\n" for name in C_HEADERS.split()))
        taken = self.start("c++", "-xc++", "-E", "-dM", "c.cu").stdout.split()
        names = set(re.findall(r"\b(?!AMBI|CU|DEVICE_|NVTX|THRUST_)[A-Z][A-Z_0-9]*\b", texts))
        names -= {"T", "NDEBUG", *(word.partition("(")[0] for word in taken)}
        self.assertLess({"A", "X"}, names)
        late = [*folder.glob("cu*.h"), *folder.glob("coop*.h"), *folder.glob("coop*/*.h")]
        self.write(
            "a.cu",
            "#define T @\n#define min(a, b) @\n#define max(a, b) @\n"
            + "".join(f'#include "{path}"\n' for path in late),
        )
        self.ambi("cc", "-c", "a.cu", *(f"-D{name}=@" for name in names))

    def test_a_function_may_end_without_its_value(self):
        source = "int calls; int f() { calls++; }\nint main() { f(); f(); return calls; }"
        self.build_and_start(source, status=2)

    def test_text_stays_text(self):
        source = "#include <stdio.h>\nint main() { fputs(TEXT, stdout); }"
        self.assertEqual(self.build_and_start(source, '-DTEXT="$(a), `b`; c"'), "$(a), `b`; c")

    def test_what_the_translator_adds_raises_no_warning(self):
        strict = "-Xcompiler=-Wall,-Wextra,-Wshadow,-Wpedantic,-Werror"
        for name in ("matmul_tiled", "reduce_unrolled", "hello"):
            for flags in ([], ["--check"]):
                self.ambi("cc", "-c", ROOT / f"tests/programs/{name}.cu", strict, *flags)

    def test_debugging_builds_and_cxx20_work(self):
        for flags in ("-g -G", "-std=c++20", "-std=c++11 -Xcompiler -fopenmp"):
            self.ambi("cc", ROOT / "tests/cc/launches.cu", *flags.split())
            self.assertEqual(self.start("./a.out").stdout, "done\n")

    def test_rules_name_the_object_and_its_headers(self):
        self.write("a.h", "")
        self.write("a.cu", '#include "a.h"')
        self.assertEqual(self.ambi("cc", "-MM", "a.cu").stdout, "a.o: a.cu a.h\n")
        self.ambi("cc", "-c", "-MMD", "a.cu", "-o", "b.o")
        self.assertEqual((self.folder / "b.d").read_text(), "b.o: a.cu a.h\n")

    def test_it_runs_what_it_built(self):
        self.write("a.txt", PRINTS_ARCHITECTURE)
        self.assertEqual(self.ambi("cc", "-x", "cu", "a.txt", "-run").stdout, "750")

    def test_bad_usage_is_named_and_nothing_is_lost(self):
        self.write("a.cu", "int main() {}")
        self.write("b.cu", "void absent(); int main() { absent(); }")
        for words, message in [
            ("a.cu -o", "-o needs a value"),
            ("a.cu -o ./a.cu", "is an input"),
            ("a.cu -std=c++5", "give one of"),
            ("a.cu -ptx", "use nvcc"),
            ("a.cu b.cu -c -o c.o", "takes one source file"),
            ("b.cu", "does not link"),
        ]:
            self.assertIn(message, self.ambi("cc", *words.split(), status=2).stderr)
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"a.cu", "b.cu"})
        self.assertEqual((self.folder / "a.cu").read_text(), "int main() {}")

    def test_a_missing_compiler_is_the_systems_failure(self):
        self.write("a.cu", "int main() {}")
        self.environment["AMBI_CXX"] = "no-such-compiler"
        self.assertIn("no-such-compiler", self.ambi("cc", "a.cu", status=3).stderr)


class Linking(InFolder):
    """Each main program scales 1, 2, 3, 4 by 2.5 on the device, and prints the sum."""

    def setUp(self):
        super().setUp()
        shutil.copytree(COURSE, self.folder, dirs_exist_ok=True)
        self.libraries = self.ambi("cc", "--libs").stdout.split()

    def assert_sums(self, program="./a.out"):
        self.assertEqual(self.start(program).stdout.strip(), "25")

    def link_with(self, compiler, *words):
        if shutil.which(compiler) is None:
            self.skipTest(f"there is no {compiler}")
        self.ambi("cc", "-c", "scale.cu", "-Xcompiler", "-fPIC")
        self.start(compiler, "-c", *words)
        self.start(compiler, "main.o", "scale.o", *self.libraries)
        self.assert_sums()

    def test_a_courses_makefile_builds(self):
        self.start("make", f"NVCC={PROGRAM} cc")
        self.assert_sums("./lab")

    def test_c_links_without_the_cxx_library(self):
        self.libraries.remove("-lstdc++")
        self.link_with("cc", "main.c")

    def test_cxx_compiles_with_our_headers(self):
        self.link_with("c++", "main.cpp", *self.ambi("cc", "--cflags").stdout.split())

    def test_fortran_links(self):
        self.link_with("gfortran", "main.f90")

    def test_d_links(self):
        self.link_with("gdc", "main.d")

    def test_a_shared_library_links(self):
        self.ambi("cc", "-shared", "scale.cu", "-o", "libscale.so")
        self.ambi("cc", "main.c", "-L.", "-lscale", "-Xlinker", "-rpath,$ORIGIN")
        self.assert_sums()

    def test_an_archive_may_come_before_its_user(self):
        self.ambi("cc", "-lib", "scale.cu", "-o", "scale.a")
        self.ambi("cc", "scale.a", "main.c")
        self.assert_sums()

    def test_checked_and_plain_objects_link_together(self):
        self.write("other.cu", "__global__ void k() { __syncthreads(); }")
        self.ambi("cc", "-c", "other.cu")
        self.ambi("cc", "--check", "other.o", "scale.cu", "main.c")
        self.assert_sums()


main()
