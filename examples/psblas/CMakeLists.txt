# Builds against an installed ambi: cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX

cmake_minimum_required(VERSION 3.20)
project(pde3d C Fortran)

find_package(ambi REQUIRED COMPONENTS psblas)
add_executable(pde3d pde3d.f90)
target_link_libraries(pde3d PRIVATE ambi::psblas)
