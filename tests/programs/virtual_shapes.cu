// Objects with virtual functions are made on the device's heap, used by a later kernel and deleted
// by a third. A polygon keeps its corners in memory from the device's malloc.
#include <cmath>
#include <cstdlib>
#include <iostream>

static void check(cudaError_t error)
{
    if (error != cudaSuccess) {
        std::cerr << cudaGetErrorName(error) << ": " << cudaGetErrorString(error) << '\n';
        std::exit(1);
    }
}

struct Shape {
    __device__ virtual ~Shape()
    {
    }
    __device__ virtual float area() const = 0;
};

struct Circle : Shape {
    float radius;
    __device__ explicit Circle(float r) : radius(r)
    {
    }
    __device__ float area() const override
    {
        return float(M_PI) * radius * radius;
    }
};

// Regular, with its corners on the unit circle.
struct Polygon : Shape {
    int sides;
    float2 *corners;
    __device__ explicit Polygon(int n) : sides(n), corners((float2 *)malloc(n * sizeof(float2)))
    {
        for (int k = 0; corners && k < n; k++)
            sincosf(2 * float(M_PI) * k / n, &corners[k].y, &corners[k].x);
    }
    __device__ ~Polygon() override
    {
        free(corners);
    }
    __device__ float area() const override
    {
        float twice = 0;
        for (int k = 0, before = sides - 1; corners && k < sides; before = k++)
            twice += corners[before].x * corners[k].y - corners[k].x * corners[before].y;
        return twice / 2;
    }
};

__global__ void create(Shape **shapes)
{
    int i = threadIdx.x;
    shapes[i] = i % 2 ? static_cast<Shape *>(new Circle(0.5f * i)) : new Polygon(3 + i / 2);
}

__global__ void measure(Shape *const *shapes, float *areas)
{
    const Shape *shape = shapes[threadIdx.x];
    areas[threadIdx.x] = shape ? shape->area() : 0;
}

__global__ void destroy(Shape **shapes)
{
    delete shapes[threadIdx.x];
}

int main()
{
    const int n = 64;
    Shape **shapes;
    float *d_areas, areas[n];
    check(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 16 << 20));
    check(cudaMalloc(&shapes, n * sizeof(void *)));
    check(cudaMalloc(&d_areas, sizeof areas));
    create<<<1, n>>>(shapes);
    measure<<<1, n>>>(shapes, d_areas);
    destroy<<<1, n>>>(shapes);
    check(cudaGetLastError());
    check(cudaMemcpy(areas, d_areas, sizeof areas, cudaMemcpyDeviceToHost));
    check(cudaFree(shapes));
    check(cudaFree(d_areas));

    for (int i = 0; i < n; i++) {
        int sides = 3 + i / 2;
        double exact = i % 2 ? M_PI * i * i / 4 : sides * std::sin(2 * M_PI / sides) / 2;
        if (i % 15 == 0)
            std::cout << (i % 2 ? "circle " : "polygon ") << std::fixed << areas[i] << '\n';
        if (!(std::abs(areas[i] / exact - 1) < 1e-5))
            return 1;
    }
}
