"""Compiling Ada, D and Fortran: what is refused, what is found, and the manual's own examples."""

import re
import shutil
import subprocess
import sys

from support import BUILD, ROOT, RUN_KERNEL, SKIPPED, InFolder, main
from test_compile import HAS_NVRTC, read_image

MANUAL = (ROOT / "docs/languages.md").read_text()
BINDINGS = ROOT / "bindings"
LINK = [f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-lambi"]
MARKER = "ambi_device_only_code_is_called_from_the_host"


class Language:
    """`unit` writes a kernel k(out) with these statements, and returns its file's name."""

    def refusal(self, statements, declarations="", uses=""):
        file = self.unit(statements, declarations, uses)
        return self.ambi("compile", file, "--target", "portable", status=2).stderr

    def write_examples(self):
        for text, name in re.findall(r"```\w+\n((?:!|//|--) +(\S+)\n.*?)```", MANUAL, re.DOTALL):
            self.write(name, text)

    def test_what_a_device_lacks_is_refused_in_plain_words(self):
        for words, *parts in self.refused:
            with self.subTest(words):
                self.assertRegex(self.refusal(*parts), words)

    def test_ptxas_assembles_the_ptx(self):
        if not HAS_NVRTC or not shutil.which("ptxas"):
            self.skipTest("there is no CUDA toolkit")
        source = ROOT / "tests/languages" / self.source
        self.ambi("compile", source, "--target", "compute_75", "--checks", "0", "-o", "k.ambi")
        ptx = read_image(self.folder / "k.ambi")["compute_75"][0].rstrip(b"\0").decode()
        self.start("ptxas", "-arch=sm_90", self.write("k.ptx", ptx), "-o", "k.cubin")
        for kernel in "3addE", "6reduceE":
            body = re.search(rf"\.entry \w+{kernel}.*?\n}}", ptx, re.DOTALL)[0]
            self.assertNotRegex(body, r"\bcall|\.local|\b(ld|st)\.[a-z]\d\d")
        self.assertIn("ld.shared", body)

    def test_a_changed_unit_in_another_folder_is_compiled_again(self):
        file = self.unit(*self.using_base)
        options = 'include="my units"'
        for value in 41, 42:
            self.write(f"my units/{self.base_file}", self.base_text.replace("VALUE", str(value)))
            self.assertEqual(self.run_kernel(file, options)[0], value)
        self.assertEqual(self.run_kernel(file, options), (42, 0))

    def test_a_missing_or_foreign_compiler_is_named(self):
        file = self.unit(self.using_base[0])
        self.environment[self.variable] = "absent-compiler"
        said = self.ambi("compile", file, status=3).stderr
        self.assertRegex(said, "need 'absent-compiler', which is not there; install")
        self.environment[self.variable] = "false"
        self.assertIn("'false' is not supported", self.ambi("compile", file, status=3).stderr)

    def test_device_only_code_links_unless_the_host_reaches_it(self):
        self.link_host(calls=False, status=0)
        self.assertRegex(self.link_host(calls=True, status=1), rf"(?s)only_here.*{MARKER}")


class Ada(Language, InFolder):
    source, variable = "ada/kernels.adb", "AMBI_GNAT"
    using_base = ("R (R'First) := Base.Deep.Value;", "", "with Base.Deep;")
    base_file = "base-deep.ads"
    base_text = "package Base.Deep is Value : Integer := VALUE; end Base.Deep;"
    refused = (
        (
            r"unit\.adb:2:.*'unit\.k' cannot use 'Ada\.Text_Io\.New_Line', which does input",
            "Say;",
            "procedure Say is begin Ada.Text_IO.New_Line; end Say;",
            "with Ada.Text_IO;",
        ),
        (r"unit\.adb:4:.*allocates memory", "P := new Integer;", "P : access Integer;"),
        ("uses an exception handler", "R (9) := 1; exception when others => R (1) := 2;"),
        (
            "tagged type",
            "F (X.all);",
            "package P is type T is interface; procedure F (X : T) is abstract; end P; use P;"
            "X : access T'Class;",
        ),
        ("must then be static", "R (1) := X;", 'X : Integer := Integer\'Value ("3");'),
        (
            "must then be static",
            "R (1) := X (R (2)).M;",
            "type T is record M : Integer := 2; end record; X : array (1 .. 999) of T;",
        ),
        (
            "cannot have a representation clause",
            "null;",
            "type E is (A, B); for E use (1, 2); type W is array (E range <>) of Float;"
            "procedure Other (X : W) is begin Ambi.Threads.Mark_Kernel; end Other;",
        ),
        (
            "returns an unconstrained array",
            "R := F (R (1));",
            "function F (N : Integer) return V is (1 .. N => 0);",
        ),
        ("integers of 128 bits", "R (1) := Integer (Float (2 ** R (1)));"),
        (r"unit\.adb:4:.*undefined", "R (1) := Oops;"),
    )

    def unit(self, statements, declarations="", uses=""):
        self.write("base.ads", "package Base is end Base;")
        self.write(
            "unit.ads",
            "package Unit is type V is array (Positive range <>) of Integer;\n"
            "procedure K (R : in out V); end Unit;",
        )
        self.write(
            "unit.adb",
            f"with Ambi.Threads; {uses}\npackage body Unit is {declarations}\n"
            f"procedure K (R : in out V) is begin Ambi.Threads.Mark_Kernel;\n"
            f"{statements}\nend K; end Unit;",
        )
        return "unit.adb"

    def link_host(self, calls, status):
        helper = "procedure Only_Here is begin Ambi.Threads.Device_Only; end Only_Here;"
        self.unit("Only_Here;", helper)
        call = "Unit.K (R)" if calls else "null"
        self.write("m.adb", f"with Unit; procedure M is R : Unit.V (1 .. 1); begin {call}; end M;")
        flags = [
            "-f",
            "-ffunction-sections",
            f"-I{BINDINGS}/ada/src",
            "-largs",
            "-Wl,--gc-sections",
        ]
        return self.start("gnatmake", "m.adb", *flags, *LINK, status=4 * status).stderr

    def test_the_manual_compiles_and_a_wrong_launch_does_not(self):
        self.write_examples()
        self.ambi("compile", "scaling.adb", "--target", "portable")
        check = ["gcc", "-c", "-gnatc", f"-I{BINDINGS}/ada/src", "main.adb"]
        self.start(*check)
        right = (self.folder / "main.adb").read_text()
        for old, new in (
            ("Writes_1", "Writes_2"),
            ("(Float);", "(Long_Float);"),
            ("2.0, Y, Y", "Y, Y, Y"),
        ):
            self.write("main.adb", right.replace(old, new))
            self.assertIn("main.adb:", self.start(*check, status=1).stderr)


class D(Language, InFolder):
    source, variable = "d/kernels.d", "AMBI_LDC"
    using_base = ("r[0] = value;", "", "import base.deep;")
    base_file, base_text = "base/deep.d", "module base.deep; enum value = VALUE;"
    refused = (
        (
            r"unit\.d:4:.*'std\.stdio\.writeln', which does input",
            "writeln();",
            "",
            "import std.stdio;",
        ),
        (r"unit\.d:4:.*needs the garbage collector", "kept ~= r[0];", "int[] kept;"),
        ("has an exception handler", "try f(); catch (Exception) r[0] = 1;", "void f();"),
        (
            "'unit.t', which is used by a module's constructor",
            "r[0] = t;",
            "immutable int t; shared static this() { t = 2; }",
        ),
        (
            r"unit\.d:4: error: a variable that is @blockShared must be static",
            "@blockShared int t;",
        ),
        ("needs the garbage collector", "r[0] = (new C).f;", "class C { int f() { return 1; } }"),
        ("no fixed size", "r[0] = *cast(int*) alloca(r[1]);", "", "import core.stdc.stdlib;"),
        (
            "back end for GPUs lacks",
            'atomicOp!"+="(b, 1);',
            "shared ubyte b;",
            "import core.atomic;",
        ),
        ("several kernels are called unit.k", "", "@kernel void k(float x) {}"),
        ("returns a value", "", "@kernel int other() { return 1; }"),
        ("parameter 'text' of unit.other is Object", "", "@kernel void other(Object text) {}"),
        (r"unit\.d\(4\).*undefined identifier `oops`", "r[0] = oops;"),
    )

    def unit(self, statements, declarations="", uses=""):
        text = f"import ambi.threads; {uses}\n{declarations}\n"
        text += f"@kernel void k(int[] r) {{\n{statements}\n}}"
        return self.write("unit.d", text).name

    def build(self, source, status=0):
        flags = ["-i", f"-I{BINDINGS}/d/source", f"-L-L{BUILD}/lib", f"-L-rpath={BUILD}/lib"]
        return self.start("ldc2", source, *flags, "-L-lambi", status=status).stderr

    def link_host(self, calls, status):
        self.unit("only_here();", "void only_here() { deviceOnly(); }")
        self.write("m.d", f"import unit; void main() {{ {'k([1]);' if calls else ''} }}")
        return self.build("m.d", status)

    def test_the_manual_runs(self):
        self.write_examples()
        self.build("main.d")
        self.start("./main")

    def test_the_runtime_s_templates_and_names_beyond_ascii_compile(self):
        file = self.unit(
            "S[2] a; S[2] b = a; S c = move(b[0]); atomicStore(π, 3); atomicFence();"
            "final switch (cast(E) r[0]) { case E.a: τ = 40; break; case E.b: break; }"
            "r[0] = atomicLoad(π) + τ + c.n + cast(int) (cast(short[]) r).length.nextPow2;"
            "r[0] += lround(r[0] / 50.0);",
            "shared int π; int τ; enum E { a, b } struct S { int n; this(this) { n += 100; } }",
            "import core.atomic, core.lifetime, std.math;",
        )
        self.assertEqual(self.run_kernel(file)[0], 3 + 40 + 100 + 4 + 3)

    def test_a_version_chooses_code_and_checks_can_be_off(self):
        file = self.unit("version (Far) r[0] = 7; assert(r[0] == 3);")
        self.assertEqual(self.run_kernel(file, "define=Far checks=0")[0], 7)
        self.assertIn(
            "unit.d:4: assertion failed", self.start(RUN_KERNEL, file, "k", status=1).stderr
        )


class Fortran(Language, InFolder):
    source, variable = "fortran/kernels.f90", "AMBI_GFORTRAN"
    using_base = ("r(1) = value", "", "use base")
    base_file = "named otherwise.F90"
    base_text = "MODULE Base\ninteger, parameter :: value = VALUE\nend module"
    refused = (
        (
            r"(?s)unit\.f90:4:.*kernel 'unit\.k' cannot use .*which does input or output",
            "call say()",
            "subroutine say(); print *, 1; end subroutine",
        ),
        ("allocates memory", "block; integer :: t(r(1)); t = r; r = t(r); end block"),
        ("'outside_', which is in none of the module's sources", "call outside(r(1))"),
        (
            "parameter .text. is passed as none of these",
            "",
            "subroutine other(text); character(*) :: text; call ambi_mark_kernel(); end subroutine",
        ),
        (r"(?s)unit\.f90:7:.*no IMPLICIT type", "r(1) = oops"),
    )

    def unit(self, statements, declarations="", uses=""):
        self.write(
            "unit.f90",
            f"module unit; use ambi_threads\n{uses}\nimplicit none; contains\n{declarations}\n"
            f"subroutine k(r); integer :: r(:)\ncall ambi_mark_kernel()\n"
            f"{statements}\nend subroutine\nend module",
        )
        return "unit.f90"

    def link_host(self, calls, status):
        helper = "subroutine only_here(); call ambi_device_only(); end subroutine"
        self.unit("call only_here()", helper)
        self.write("m.f90", f"use unit; integer :: r(1)\n{'call k(r)' if calls else ''}\nend")
        files = [BINDINGS / "fortran/src/ambi_threads.f90", "unit.f90", "m.f90"]
        flags = ["-ffunction-sections", "-Wl,--gc-sections"]
        return self.start("gfortran", *files, *flags, *LINK, status=status).stderr

    def test_an_integer_divided_by_zero_spares_the_process(self):
        self.assertEqual(self.run_kernel(self.unit("r(1) = 5 + 7 / r(1) + mod(9, r(1))"))[0], 5)

    def test_the_manual_compiles(self):
        self.write_examples()
        self.ambi("compile", "scaling.f90", "--target", "portable")

    def test_names_that_mean_something_to_cxx_stay_names(self):
        self.write(
            "time.f90",
            "module time; use ambi_threads; integer :: errno = 5, double = 2; contains\n"
            "subroutine new(class); integer :: class(:); call ambi_mark_kernel()\n"
            "class(1) = errno * double; end subroutine\nend module",
        )
        self.assertEqual(self.run_kernel("time.f90", kernel="time.new_")[0], 10)

    def test_a_source_with_no_kernel_says_how_to_mark_one(self):
        self.write("plain.f90", "module plain\nend module")
        said = self.ambi("compile", "plain.f90", status=2).stderr
        self.assertIn("has no kernel; mark one, as by `call ambi_mark_kernel()`", said)

    def test_a_race_is_reported_at_its_line(self):
        self.unit("r(1) = ambi_thread_index(1)")
        self.environment |= {"AMBI_DEVICE": "sim", "AMBI_CHECK": "1"}
        said = self.start(RUN_KERNEL, "unit.f90", "k", "", "2", status=1).stderr
        self.assertRegex(said, r"unit\.f90:7: error: race in global memory")


if __name__ == "__main__":
    # The last argument names the class. Its own kernels tell whether its compilers are there.
    chosen = globals()[sys.argv[2]]
    probe = [BUILD / "tests/languages/test_languages", ROOT / "tests/languages" / chosen.source]
    if subprocess.run(probe, check=False).returncode == SKIPPED:
        sys.exit(SKIPPED)
    main(sys.argv[2])
