/* The texts of errors, and the last error. */
#pragma once

#include "common.cuh"

static void error_texts()
{
    static const int numbers[] = {
        0,   1,   2,   3,   4,   5,   6,   7,   8,   9,   12,  13,  16,  17,  18,  19,
        20,  21,  22,  23,  24,  25,  26,  27,  28,  31,  32,  34,  35,  36,  37,  43,
        44,  45,  46,  49,  52,  53,  65,  66,  67,  68,  69,  98,  100, 101, 127, 200,
        201, 205, 206, 209, 214, 215, 216, 217, 218, 219, 220, 221, 222, 300, 301, 302,
        303, 304, 400, 401, 500, 600, 700, 701, 702, 703, 704, 705, 708, 709, 710, 711,
        712, 713, 714, 715, 716, 717, 718, 719, 720, 800, 801, 802, 803, 999, 10};
    for (int number : numbers)
        printf("error %d: %s, %s\n", number, cudaGetErrorName((cudaError_t)number),
               cudaGetErrorString((cudaError_t)number));
}

static void last_error()
{
    name("at first", cudaGetLastError());
    cudaSetDevice(-1);
    name("peek", cudaPeekAtLastError());
    name("peek again", cudaPeekAtLastError());
    name("a good call after a bad one", cudaDeviceSynchronize());
    nothing<<<1, 1>>>();
    std::thread([] { name("on another thread", cudaGetLastError()); }).join();
    name("get", cudaGetLastError());
    name("get again", cudaGetLastError());
    cudaSetDevice(-1);
    cudaFree(host);
    name("after two errors", cudaGetLastError());
    cudaSetDevice(-1);
    cudaDeviceReset();
    name("after an error and a reset", cudaGetLastError());
}
