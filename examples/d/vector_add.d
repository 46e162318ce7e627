/// Adds two vectors with a kernel.
module vector_add;

import ambi;
import std.algorithm : map;
import std.array : array;
import std.range : iota;
import std.stdio : writeln;

enum source = `
__global__ void add(int n, const float *a, const float *b, float *sum)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        sum[i] = a[i] + b[i];
}`;

int main() @safe
{
    enum n = 100_000;
    const first = iota(n).map!(i => 0.5f * i).array;
    const second = iota(n).map!(i => 7.0f - i).array;

    auto context = Context("auto");
    auto add = Module.fromSource(context, source).kernel("add");
    auto a = first.toDevice(context);
    auto b = second.toDevice(context);
    auto sum = Array!float(context, n);
    add.launch(cover(n), n, a, b, sum);

    auto expected = new float[n];
    expected[] = first[] + second[];
    const isRight = sum.toHost == expected;
    writeln(n, " sums on ", context.kind, isRight ? " are right" : " are WRONG");
    return isRight ? 0 : 1;
}
