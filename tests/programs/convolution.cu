// Blur a colour image into grey, with the mask and the settings in constant memory.
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <vector>

constexpr int R = 2, WIDTH = 90, HEIGHT = 60;

struct Settings {
    int width, height;
    float gain;
};

__constant__ float c_mask[2 * R + 1][2 * R + 1];
__constant__ Settings c_settings;
__constant__ float c_luma[3] = {0.299f, 0.587f, 0.114f};

static void check(cudaError_t error)
{
    if (error != cudaSuccess) {
        std::cerr << cudaGetErrorName(error) << ": " << cudaGetErrorString(error) << '\n';
        std::exit(1);
    }
}

__global__ void blur(const uchar4 *image, float *grey)
{
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= c_settings.width || y >= c_settings.height)
        return;
    float sum = 0;
    for (int dy = -R; dy <= R; dy++) {
        for (int dx = -R; dx <= R; dx++) {
            int u = min(max(x + dx, 0), c_settings.width - 1);
            int v = min(max(y + dy, 0), c_settings.height - 1);
            uchar4 p = image[v * c_settings.width + u];
            sum += c_mask[dy + R][dx + R] * (c_luma[0] * p.x + c_luma[1] * p.y + c_luma[2] * p.z);
        }
    }
    grey[y * c_settings.width + x] = c_settings.gain * sum;
}

int main()
{
    const float binomial[] = {1, 4, 6, 4, 1};
    float mask[25], luma[3];
    for (int i = 0; i < 25; i++)
        mask[i] = binomial[i / 5] * binomial[i % 5];
    const Settings settings{WIDTH, HEIGHT, 1.0f / 256};
    check(cudaMemcpyToSymbol(c_mask, mask, sizeof(mask)));
    check(cudaMemcpyToSymbol(c_settings, &settings, sizeof(settings), 0, cudaMemcpyHostToDevice));
    check(cudaMemcpyFromSymbol(luma, c_luma, sizeof(luma)));

    std::vector<uchar4> image(WIDTH * HEIGHT);
    std::vector<float> grey(image.size());
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        image[i] = make_uchar4(i * 7 % 256, i / WIDTH * 4, i % 2 ? 255 : 0, 255);
    uchar4 *d_image;
    float *d_grey;
    check(cudaMalloc(&d_image, image.size() * sizeof(uchar4)));
    check(cudaMalloc(&d_grey, grey.size() * sizeof(float)));
    check(cudaMemcpy(d_image, image.data(), image.size() * sizeof(uchar4), cudaMemcpyHostToDevice));
    const dim3 block{16, 16}, grid{(WIDTH + 15) / 16, (HEIGHT + 15) / 16};
    blur<<<grid, block>>>(d_image, d_grey);
    check(cudaGetLastError());
    check(cudaMemcpy(grey.data(), d_grey, grey.size() * sizeof(float), cudaMemcpyDeviceToHost));
    check(cudaFree(d_image));
    check(cudaFree(d_grey));

    auto clamp = [](int i, int n) { return i < 0 ? 0 : i < n ? i : n - 1; };
    double total = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        double sum = 0;
        for (int k = 0; k < 25; k++) {
            int u = clamp(i % WIDTH + k % 5 - R, WIDTH), v = clamp(i / WIDTH + k / 5 - R, HEIGHT);
            uchar4 p = image[v * WIDTH + u];
            sum += mask[k] * (luma[0] * p.x + luma[1] * p.y + luma[2] * p.z);
        }
        if (!(std::fabs(grey[i] - sum / 256) < 1e-3))
            return 1;
        total += grey[i];
    }
    std::cout << std::fixed << "corners " << grey.front() << ' ' << grey.back() << '\n';
    std::cout << "mean " << total / grey.size() << '\n';
}
