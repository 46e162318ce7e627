/**
 * A torch moves along a rod whose ends are kept cold. Each time step is implicit,
 *
 *     (I + L) u_next = u + torch,    L being the second difference,
 *
 * and runs a kernel and a solve. No vector leaves the device until the end.
 */
module heat;

import ambi;
import std.algorithm : map, maxElement;
import std.math : abs, exp;
import std.range : iota;
import std.stdio : writefln;

@safe:

enum points = 1000;
enum steps = 20;

struct Torch
{
    double position;
    double power;
}

enum source = `
struct Torch {
    double position, power;
};

__global__ void apply_torch(int n, Torch torch, const double *u, double *b)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        b[i] = u[i] + torch.power * exp(-(i - torch.position) * (i - torch.position) / 20);
}`;

Torch torchAt(int step)
{
    return Torch(400 + 2.5 * step, 3);
}

Matrix!double assemble(Context context)
{
    auto builder = Builder!double(context, points, points);
    foreach (i; 0 .. points)
    {
        builder[i, i] += 3;
        if (i > 0)
        {
            builder[i, i - 1] -= 1;
            builder[i - 1, i] -= 1;
        }
    }
    return builder.assemble;
}

/// The same steps by Gauss-Seidel. A sweep leaves at most half of the error.
double[] simulateOnHost()
{
    auto u = new double[points + 2];
    auto b = new double[points];
    u[] = 0;
    foreach (step; 0 .. steps)
    {
        const torch = torchAt(step);
        foreach (i, ref value; b)
            value = u[i + 1] + torch.power * exp(-(i - torch.position) ^^ 2 / 20);
        foreach (sweep; 0 .. 50)
            foreach (i, value; b)
                u[i + 1] = (value + u[i] + u[i + 2]) / 3;
    }
    return u[1 .. $ - 1];
}

int main()
{
    auto context = Context("auto");
    auto applyTorch = Module.fromSource(context, source).kernel("apply_torch");
    auto solver = Solver!double(assemble(context), "rtol=1e-10");
    auto u = Array!double(context, points);
    auto b = Array!double(context, points);

    foreach (step; 0 .. steps)
    {
        applyTorch.launch(cover(points), points, torchAt(step), u, b);
        solver.solve(b, u);
    }

    long copies;
    foreach (counter; [Counter.uploads, Counter.downloads])
        copies += u.count(counter) + b.count(counter);

    const result = u.toHost;
    const expected = simulateOnHost;
    const error = iota(points).map!(i => abs(result[i] - expected[i])).maxElement;
    writefln("%s steps on %s with %s copies of vectors; the largest error is %.1e", steps,
        context.kind, copies, error);
    return copies == 0 && error < 1e-6 ? 0 : 1;
}
