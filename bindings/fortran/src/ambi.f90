! GPU computing from Fortran: all that a program needs. docs/fortran.md is the manual.
!
! A procedure that is named as one of the C library's is a generic name for one that is not:
! gfortran takes a module procedure for the C function whose binding label it shares.
module ambi
  use ambi_algebra, only: ambi_add_diagonal, ambi_axpby, ambi_diagonal, ambi_dirichlet, ambi_dot, &
      ambi_dotc, ambi_matrix_product, ambi_matrix_product_values, ambi_matrix_sum, &
      ambi_matrix_transpose, ambi_multiply, ambi_norm, ambi_scale, ambi_scale_rows_cols, &
      ambi_spmm, ambi_spmv
  use ambi_arrays, only: ambi_array
  use ambi_builders, only: ambi_builder
  use ambi_constants
  use ambi_contexts, only: ambi_context, ambi_progress
  use ambi_descriptors, only: ambi_descriptor
  use ambi_devices, only: ambi_device_count, ambi_device_describe, ambi_device_get, &
      ambi_device_info, ambi_device_set
  use ambi_errors, only: ambi_fail, ambi_last_error, ambi_status_name
  use ambi_kernels, only: ambi_cover, ambi_geometry, ambi_grid, ambi_kernel
  use ambi_library, only: ambi_generator, ambi_generators, ambi_option, ambi_options, &
      ambi_options_check, ambi_range_pop, ambi_range_push, ambi_type_name, ambi_version
  use ambi_matrices, only: ambi_matrix
  use ambi_modules, only: ambi_compile, ambi_image, ambi_module
  use ambi_objects, only: ambi_object
  use ambi_operators, only: ambi_operator, ambi_operator_with_adjoint, ambi_product
  use ambi_raw_memory, only: ambi_memory_allocate, ambi_memory_copy, ambi_memory_free, &
      ambi_memory_queue_copy, ambi_memory_queue_set, ambi_memory_set, ambi_memory_trim
  use ambi_solvers, only: ambi_level, ambi_monitor, ambi_reason_name, ambi_report, ambi_solver, &
      ambi_try
  use ambi_streams, only: ambi_event, ambi_recording, ambi_stream
  implicit none (type, external)
  public
end module ambi
