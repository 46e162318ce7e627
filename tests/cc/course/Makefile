# As a course hands it out.

CUDA_PATH ?= /usr/local/cuda
NVCC = nvcc
NVCCFLAGS = -O3 -g -lineinfo -std=c++14 -m64 -rdc=true --use_fast_math --ptxas-options=-v \
            -gencode arch=compute_75,code=sm_75 -Xcompiler "-Wall -fPIC" -I$(CUDA_PATH)/include

lab: main.o scale.o link.o
	$(NVCC) $(NVCCFLAGS) -o $@ $^ -L$(CUDA_PATH)/lib64 -lcudart -lm

link.o: scale.o
	$(NVCC) $(NVCCFLAGS) -dlink -o $@ $^

main.o: main.cpp
	$(NVCC) $(NVCCFLAGS) -c $<

%.o: %.cu
	$(NVCC) $(NVCCFLAGS) -dc $< -o $@
