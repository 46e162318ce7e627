"""ambi compile. The GPU's code is checked with no GPU, by the format in the manual."""

import json
import struct
import subprocess
import zlib

from support import PROGRAM, ROOT, RUN_KERNEL, InFolder, main

KERNELS = ROOT / "tests/kernels"
HAS_NVRTC = "without the CUDA toolkit" not in subprocess.check_output([PROGRAM, "info"], text=True)


def read_image(path):
    """Each target's binary and manifest."""
    data = path.read_bytes()
    assert struct.unpack_from("<8sQ", data) == (b"\x89ambi\r\n\x1a", 3)
    found, at = {}, 24
    while at < len(data):
        target, _, first, second = struct.unpack_from("<32s16sQQ", data, at)
        binary, manifest = data[at + 80 :][:first], data[at + 80 + first :][:second]
        found[target.rstrip(b"\0").decode()] = zlib.decompress(binary), zlib.decompress(manifest)
        at += 80 + first + second
    return found


class Compile(InFolder):
    def test_a_compiled_module_runs_with_no_compiler(self):
        self.write("my headers/base.h", "#define BASE 100\n")
        self.write(
            "src/k.cu",
            "#include <base.h>\n"
            "template <int n> __global__ void k(int *out) { *out = BASE + n + sizeof TEXT; }\n",
        )
        flags = ["-I", "my headers", '-DTEXT="$(x) \\\\"', "--instance", "k< 20 >", "--json"]
        report = json.loads(self.ambi("compile", "src/k.cu", *flags).stdout)
        self.assertEqual(report["bytes"], (self.folder / report["out"]).stat().st_size)
        self.assertEqual(report["targets"], list(read_image(self.folder / "k.ambi")))
        self.assertEqual("sm_90" in report["targets"], HAS_NVRTC)
        self.environment["AMBI_CXX"] = "absent-compiler"
        for device in "cpu", "cpu isa=portable", "sim":
            self.environment["AMBI_DEVICE"] = device
            self.assertEqual(self.run_kernel("k.ambi", kernel="k<20>"), (127, 0))
        said = self.start(RUN_KERNEL, "src/k.cu", "k", status=1).stderr
        self.assertIn("there is no 'absent-compiler'", said)
        said = self.start(RUN_KERNEL, "k.ambi", "k<20>", "define=X", status=1).stderr
        self.assertIn("compiled already", said)

    def test_a_failure_leaves_the_old_output_and_the_source(self):
        source = self.write("k.cu", "__global__ void k(int *out)\n{\n    *out = oops;\n}\n")
        old = self.write("k.ambi", "old")
        for target in ["portable", "sm_80"][: 1 + HAS_NVRTC]:
            said = self.ambi("compile", "k.cu", "--target", target, status=2).stderr
            self.assertRegex(said, r"k\.cu:3:.*oops")
        self.assertIn(
            "part of the source", self.ambi("compile", "k.cu", "-o", "./k.cu", status=2).stderr
        )
        self.assertIn(
            "give cpu, gpu", self.ambi("compile", "k.cu", "--target=sm90", status=2).stderr
        )
        self.assertEqual((old.read_text(), len(list(self.folder.iterdir()))), ("old", 2))
        source.write_bytes("__global__ void k() {}".encode("utf-16"))
        self.assertIn("UTF-8", self.ambi("compile", "k.cu", status=2).stderr)

    def manifest(self, source, *flags):
        if not HAS_NVRTC:
            self.skipTest("this build has no CUDA toolkit")
        self.ambi("compile", source, "--target", "sm_90", "-o", "k.ambi", *flags)
        binary, manifest = read_image(self.folder / "k.ambi")["sm_90"]
        lines = [line.split("\t") for line in manifest.decode().splitlines()]
        for line in lines:
            self.assertIn(line[2].encode(), binary)
        return {line[1]: line for line in lines}

    def test_the_gpus_signatures_are_the_kernels_own(self):
        _, _, linked, names, numbers = self.manifest(KERNELS / "basic.cu")["take_structs"]
        self.assertEqual(
            (linked, names), ("_Z12take_structsc8particle6float4PKS_Pd", "tag,one,four,many,out")
        )
        members = "0 0 0 2 1", "4 0 1 0 1", "1 0 4 0 8", "1 24 16 24 8", "1 8 16 8 8"
        self.assertEqual(numbers.strip(), " ".join(members))
        self.assertIn("only for sm_90", self.start(RUN_KERNEL, "k.ambi", "add", status=1).stderr)

    def test_the_gpu_has_the_names_that_the_host_has(self):
        found = self.manifest(KERNELS / "names.cu", "--target", "portable")
        kinds = {
            "0": "plain with_c_linkage hidden outer::inner::nested outer::inner::twin other::twin "
            "outer::inner::c_in_a_namespace unnamed index use_variables scale<int,11>",
            "1": "weights offset range outer::inner::counter",
            "2": "text raw fixed",
            "3": "overloaded",
        }
        expected = {name: kind for kind, names in kinds.items() for name in names.split()}
        self.assertEqual({name: line[0] for name, line in found.items()}, expected)

    def test_the_gpu_finds_headers_as_the_host_does(self):
        self.write(
            "src/k.cu",
            '#include "math.h"\n#include <deep/outer.h>\n__global__ void NAME(int *) {}\n',
        )
        self.write("src/math.h", "#define OWN 1\n")
        self.write("lib/deep/outer.h", '#include <algorithm>\n#include "inner.h"\n')
        self.write("lib/deep/inner.h", "#if OWN\n#define NAME found\n#endif\n")
        self.write("math.h", "#error this is only the working folder\n")
        self.assertIn("found", self.manifest("src/k.cu", "-Ilib", "--target=portable"))
        self.start(RUN_KERNEL, "k.ambi", "found")

    def test_the_whole_language_compiles_for_the_gpu(self):
        self.assertIn("mathematics", self.manifest(KERNELS / "language.cu"))
        self.assertIn("loops", self.manifest(KERNELS / "barriers.cu"))
        self.assertIn("tiles", self.manifest(KERNELS / "groups.cu"))
        self.assertIn("pairs_half", self.manifest(KERNELS / "halves.cu"))

    def test_host_code_has_the_small_types_without_the_engine(self):
        self.write(
            "host.cpp",
            "#include <cuComplex.h>\n#include <cuda_bf16.h>\n#include <math_constants.h>\n"
            "int main() { return half(6.5F) * half(2) + half(nv_bfloat16(CUDART_PI)); }\n",
        )
        folders = f"-I{ROOT}/src", f"-I{ROOT}/src/device/language/cuda"
        self.start("c++", "-std=c++17", "-Wall", "-Wextra", "-Werror", *folders, "host.cpp")
        self.start("./a.out", status=16)


if __name__ == "__main__":
    main()
