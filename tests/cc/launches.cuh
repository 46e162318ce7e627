#pragma once

template <class T>
__global__ void add_size(int *to)
{
    atomicAdd(to, sizeof(T));
}

template <class T>
void launch_in_header(int *total)
{
    add_size<T><<<2, 2>>>(total);
}
