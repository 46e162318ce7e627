__global__ void tame(const double *from, double *to)
{
    to[0] = from[0];
}

/* No GPU has mapped the address 8 PB further on. */
__global__ void wild(double *data)
{
    data[1LL << 50] = 1;
}
