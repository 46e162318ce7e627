"""test_numbers.py BUILD [FOLDER...]: our headers against a CUDA toolkit's, in those folders."""

import re
import sys
from pathlib import Path

from support import BUILD, ROOT, InFolder, main

OURS = ROOT / "src/cudart/include"
OUR_FLAGS = [f"-I{OURS}", f"-I{ROOT / 'src'}"]
FOLDERS = [*map(Path, sys.argv[2:]), Path("/usr/local/cuda/include")]
TOOLKIT = next((folder for folder in FOLDERS if (folder / "driver_types.h").exists()), None)

CONSTANT = re.compile(r"(?:#define|^ *|[{,]) *\b(cuda[A-Z]\w*)(?= +=| +[-(\d])", re.MULTILINE)

# Code in other languages declares these for itself.
LAYOUTS = {
    "cudaExtent": "width height depth",
    "cudaPos": "x y z",
    "cudaPitchedPtr": "ptr pitch xsize ysize",
    "cudaMemcpy3DParms": "srcPos srcPtr dstPos dstPtr extent kind",
    "cudaPointerAttributes": "type device devicePointer hostPointer",
    "cudaFuncAttributes": "sharedSizeBytes maxThreadsPerBlock numRegs maxDynamicSharedSizeBytes",
    "cudaKernelNodeParams": "func gridDim blockDim sharedMemBytes kernelParams extra",
    "cudaMemsetParams": "dst pitch value elementSize width height",
    "cudaHostNodeParams": "fn userData",
    "cudaAccessPolicyWindow": "base_ptr num_bytes hitRatio hitProp missProp",
}
VECTORS = [f"{name}{count}" for name in ("char", "short", "int", "float") for count in range(1, 5)]


def headers(folder):
    names = ["driver_types.h", "ambi_cuda_errors.h", "ambi_cuda_properties.h"]
    return "".join((folder / name).read_text() for name in names if (folder / name).exists())


class Numbers(InFolder):
    def values(self, expressions, flags):
        lines = "".join(f'printf("%lld\\n", (long long)({each}));\n' for each in expressions)
        self.write(
            "values.c",
            f"#include <cuda_runtime_api.h>\n#include <stdio.h>\nint main(void) {{\n{lines}}}\n",
        )
        self.start("cc", "-w", *flags, "values.c", "-o", "values")
        return dict(zip(expressions, self.start("./values").stdout.split(), strict=True))

    def assert_same(self, expressions):
        self.maxDiff = None
        theirs = self.values(expressions, [f"-I{TOOLKIT}"])
        self.assertEqual(self.values(expressions, OUR_FLAGS), theirs)

    def setUp(self):
        if TOOLKIT is None:
            self.skipTest("no CUDA toolkit is installed")
        super().setUp()

    def test_constants_have_the_toolkits_values(self):
        known = set(CONSTANT.findall(headers(TOOLKIT)))
        known |= set(re.findall(r"#define (cudaStreamAttribute\w+)", headers(TOOLKIT)))
        ours = set(CONSTANT.findall(headers(OURS)))
        self.assertGreater(len(ours & known), 0.9 * len(ours))  # the rest are of other versions
        self.assertGreater(len(ours), 250)
        self.assert_same(sorted(ours & known))

    def test_structs_have_the_toolkits_layout(self):
        self.assert_same(
            [
                f"offsetof(struct {name}, {member})"
                for name, members in LAYOUTS.items()
                for member in members.split()
            ]
            + [f"{measure}({name})" for name in VECTORS for measure in ("sizeof", "__alignof__")]
        )


class Headers(InFolder):
    def test_each_compiles_alone_in_c99_and_in_cxx11(self):
        paths = [*sorted(OURS.glob("*.h")), OURS / "nvtx3/nvToolsExt.h"]
        strict = ["-fsyntax-only", "-Wall", "-Wextra", "-pedantic", "-Werror", *OUR_FLAGS]
        for compiler, suffix, standard in ("cc", "c", "c99"), ("c++", "cpp", "c++11"):
            sources = [
                self.write(f"{i}.{suffix}", f'#include "{path}"\nint unused;\n')
                for i, path in enumerate(paths)
            ]
            self.start(compiler, f"-std={standard}", *strict, *sources)

    def test_the_library_exports_what_they_declare_and_no_more(self):
        names = ["cuda_runtime_api.h", "ambi_cuda.h", "curand.h", "ambi_random.h", "ambi_mrg.h"]
        text = "".join((OURS / name).read_text() for name in names)
        declared = set(re.findall(r"^(?!static)\w[\w ]*[ *]((?:ambi_)?cu\w+)\(", text, re.M))
        listing = self.start("nm", "-D", "--defined-only", BUILD / "lib/libambi_cudart.so").stdout
        self.assertEqual(set(re.findall(r" [^A] (\w+)", listing)), declared)


if __name__ == "__main__":
    main()
