/* Changes ASCII letters alone, so UTF-8 stays intact. */
__global__ void upper_case(char *text, size_t length)
{
    size_t i = static_cast<size_t>(blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < length && text[i] >= 'a' && text[i] <= 'z')
        text[i] += 'A' - 'a';
}
