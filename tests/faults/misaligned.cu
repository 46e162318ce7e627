// expect: misaligned
// An int is stored one byte into a buffer, after a tag.

__global__ void pack(char *record, int tag_bytes, int value)
{
    record[0] = 'i';
    *(int *)(record + tag_bytes) = value; // fault
}

int main()
{
    char *record;
    cudaMalloc(&record, 16);
    pack<<<1, 1>>>(record, 1, 42);
    cudaDeviceSynchronize();
    cudaFree(record);
    return cudaGetLastError() != cudaSuccess;
}
