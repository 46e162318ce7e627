"""What cpu and sim do not support is named, with its line, and nothing else is printed."""

from support import InFolder, main

# The last line of each is the one to be named.
UNSUPPORTED = [
    ("textures", "texture<float, 2> image;"),
    ("textures", "void f() {\ncudaTextureObject_t image; }"),
    ("textures", "__device__ float f(int image) {\nreturn tex2D<float>(image, 0, 0); }"),
    (
        "inline PTX",
        '__device__ void f(int &x) {\nasm volatile("mov.u32 %0, %%laneid;" : "=r"(x)); }',
    ),
    ("tensor cores", "#include <mma.h>\nusing namespace nvcuda;"),
    ("dynamic parallelism", "__global__ void k() {\nk<<<1, 1>>>(); }"),
    ("dynamic parallelism", "__global__ void k(void **p) {\ncudaMalloc(p, 4); }"),
    ("cuBLAS", "#include <cublas_v2.h>\ncublasHandle_t handle;"),
    ("part of cuRAND", "#include <curand_kernel.h>\ncurandStateSobol32_t state;"),
    ("part of cuRAND", "#include <curand.h>\nint type = CURAND_RNG_PSEUDO_MTGP32;"),
    ("part of graphs", "void f(cudaGraphNode_t n) {\ncudaGraphKernelNodeGetParams(n, 0); }"),
    ("part of graphs", "cudaMemAllocNodeParams parameters;"),
    ("part of graphs", "void f() {\ncudaStreamGetCaptureInfo(0, 0); }"),
    ("domains of memory", "int attribute = cudaStreamAttributeMemSyncDomain;"),
    ("extended launches", "void f() {\ncudaLaunchConfig_t how; }"),
    ("cuFFT", "#include <cufft.h>\ncufftHandle plan;"),
    ("CUB", "#include <cub/cub.cuh>\nusing namespace cub;"),
    ("driver API", "#include <cuda.h>\nCUdevice device;"),
    ("a launch is written", "__global__ void k();\nvoid f() { k<<<1, 1>>(); }"),
]

SIDED = "#ifdef __CUDA_ARCH__\n#define SIDED %s\n#else\n#define SIDED %s\n#endif\n"
DIFFERENT_ON_EACH_SIDE = [
    ("real", SIDED % ("float", "double") + "typedef SIDED real;"),
    ("width", SIDED % (32, 1) + "namespace n { const int width = SIDED; }"),
    ("WIDTH", SIDED % (32, 1) + "enum { WIDTH = SIDED };"),
    ("held", SIDED % ("int", "long") + "struct s { SIDED held; };"),
    ("f", SIDED % ("float", "double") + "__host__ __device__ SIDED f() { return 0; }"),
    ("f", SIDED % (32, 1) + "__host__ __device__ constexpr int f() { return SIDED; }"),
    ("s", SIDED % (32, 1) + "struct s { int n; __host__ __device__ s() : n(SIDED) {} };"),
    (
        "f",
        "#include <thrust/pair.h>\n"
        + SIDED % (32, 1)
        + "__host__ __device__ int f() { return SIDED; }",
    ),
]


class Refusals(InFolder):
    def refusal(self, source):
        self.write("a.cu", source)
        message = self.ambi("cc", "-c", "a.cu", status=2).stderr
        self.assertFalse((self.folder / "a.o").exists())
        return message

    def assert_named(self, name, source):
        with self.subTest(source):
            line = source.count("\n") + 1
            self.assertRegex(self.refusal(source), rf"\Aambi: a\.cu:{line}: .*{name}.*\n\Z")

    def test_each_feature_is_named(self):
        for name, source in UNSUPPORTED:
            self.assert_named(name, source)

    def test_so_is_what_cannot_differ_between_the_sides(self):
        for name, source in DIFFERENT_ON_EACH_SIDE:
            self.assert_named(f"'{name}' depends on __CUDA_ARCH__", source)

    def test_so_are_a_host_and_a_device_function_of_one_name(self):
        source = "__host__ int twin() { return 1; }\n__device__ int twin() { return 2; }"
        self.assertRegex(self.refusal(source), r"a\.cu:2:.*redefinition of .*twin")

    def test_so_is_a_cluster(self):
        source = """#include <cooperative_groups.h>
            __global__ void k() { cooperative_groups::this_cluster(); }"""
        self.assertRegex(self.refusal(source), r"a\.cu:2:")

    def test_a_header_or_library_that_is_not_used_does_no_harm(self):
        self.write("a.cu", "#include <cublas_v2.h>\n#include <mma.h>\nint main() { return 5; }")
        self.ambi("run", "a.cu", "-lcublas", "-lcudart", status=5)

    def test_a_program_may_use_those_names_itself(self):
        self.write(
            "a.cu",
            """int texture = 1, cub = 2; int cublasSum(int a, int b) { return a + b; }
            __global__ void k() { asm volatile("" ::: "memory"); }
            int main() { return texture < 2 ? cublasSum(texture, cub) : 0; }""",
        )
        self.ambi("run", "a.cu", status=3)

    def test_a_mistake_with_such_a_name_is_the_compilers_to_explain(self):
        self.assertNotIn("not support", self.refusal("int f() { return texture; }"))


main()
