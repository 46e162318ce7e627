add_executable(example_solve solve.c)
target_link_libraries(example_solve PRIVATE ambi::ambi)
