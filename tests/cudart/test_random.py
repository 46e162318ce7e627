"""cuRAND. The known values came from NVIDIA's library, as random.cu tells."""

import re

from support import KIND, ROOT, InFolder, main

HERE = ROOT / "tests/cudart"
REAL = re.compile(r"-?\d+\.\d+")
CHECK = ["--check"] if KIND == "sim" else []

WITH_GENERATOR = """#include <curand.h>
#include <stdio.h>
int main(void) {
    curandGenerator_t generator;
    float host[4], *device;
    cudaMalloc((void **)&device, sizeof host);
    curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_XORWOW);
    %s;
    cudaFree(device);
}"""


class Numbers(InFolder):
    def test_they_are_nvidias(self):
        self.maxDiff = None
        done = self.ambi("run", *CHECK, HERE / "random.cu")
        known = (HERE / "random.expected").read_text()
        self.assertEqual((REAL.sub("#", done.stdout), done.stderr), (REAL.sub("#", known), ""))
        for own, theirs in zip(REAL.findall(done.stdout), REAL.findall(known), strict=True):
            self.assertAlmostEqual(float(own), float(theirs), delta=1e-5)

    def test_c_fills_device_memory_after_the_streams_earlier_work(self):
        body = """cudaStream_t stream;
            cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
            cudaMemsetAsync(device, 0, sizeof host, stream);
            curandSetStream(generator, stream);
            curandGenerateUniform(generator, device, 4);
            cudaStreamSynchronize(stream);
            cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
            printf("%.4f", host[0])"""
        self.write("a.c", WITH_GENERATOR % body)
        self.ambi("cc", "a.c", "-lcurand")
        self.assertEqual(self.start("./a.out").stdout, f"{3179217846 / 2**32:.4f}")


class Misuse(InFolder):
    def test_a_bad_call_fails_and_the_checker_names_its_line(self):
        for arguments, message in [("device, 5", "too many"), ("host, 4", "host pointer")]:
            body = f'printf("%d", curandGenerateUniform(generator, {arguments}))'
            self.write("a.cu", WITH_GENERATOR % body)
            done = self.ambi("run", *CHECK, "a.cu", status=len(CHECK))
            self.assertEqual(done.stdout, "201")
            self.assertRegex(done.stderr, f"a.cu:8: error: .*{message}" if CHECK else r"\A\Z")

    def test_a_destroyed_generator_is_refused(self):
        body = 'curandDestroyGenerator(generator); printf("%d", curandGenerateSeeds(generator))'
        self.write("a.cu", WITH_GENERATOR % body)
        self.assertEqual(self.ambi("run", "a.cu").stdout, "101")


if __name__ == "__main__":
    main()
