<abi-corpus version='2.1' architecture='elf-amd-x86_64'>
  <elf-variable-symbols>
    <elf-symbol name='to_ambi_argument_array' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_argument_integer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_argument_pointer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_argument_real' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_argument_struct' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_argument_unsigned' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_context' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_copy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_create_records' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_create_with' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_element_bytes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_export' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_fill' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_from_host' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_give_back' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_lend' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_length' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_read' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_set_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_set_shape' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_shape' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_sync' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_view' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_wrap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_array_write' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_atomic_f32' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_atomic_f64' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_atomic_i32' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_atomic_i64' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_backend_fail' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_builder_add' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_builder_add_elements' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_builder_add_general' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_builder_assemble' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_builder_clear' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_builder_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_builder_create_distributed' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_builder_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_builder_reassemble' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_compare_exchange_i32' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_compare_exchange_i64' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_compile' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_context_agree' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_context_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_context_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_context_create_with' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_context_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_context_index' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_context_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_context_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_context_processes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_context_rank' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_context_set_progress' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_context_set_stream' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_context_stream' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_context_synchronize' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_cover' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_cover_3d' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_accumulate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_dot' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_dot_general' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_exchange' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_from_blocks' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_from_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_from_graph' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_from_indices' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_from_owners' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_gather' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_ghosts' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_norm' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_owned' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_read' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_scatter' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_to_global' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_to_local' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_total' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_with_ghosts' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_descriptor_write' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_device_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_device_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_device_get' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_device_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_device_set' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_dim' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_event_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_event_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_event_query' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_event_record' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_event_seconds' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_event_synchronize' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_file_has_rhs' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_file_write' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_generator_at' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_grid' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_grid_3d' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_kernel_allow_shared' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_kernel_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_kernel_parameter' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_kernel_parameter_rank' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_last_error' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_launch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_mark_kernel' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_mark_shared' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_add_diagonal' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_add_diagonal_general' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_block_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_bytes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_col_descriptor' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_cols' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_context' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_convert' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_diagonal' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_dirichlet' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_export_csr' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_format' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_format_reason' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_from_csc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_from_csr' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_from_function' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_from_function_distributed' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_from_triplets' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_gather' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_generate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_has_dictionary' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_nnz' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_norm' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_product' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_product_bytes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_product_values' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_read' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_redistribute' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_row_descriptor' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_rows' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_scale' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_scale_general' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_scale_rows_cols' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_set_coordinates' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_set_near_null_space' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_set_null_space' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_set_values' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_sum' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_sum_general' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_to_csr' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_total_nnz' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_transpose' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_value_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_matrix_write' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_memory_allocate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_memory_copy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_memory_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_memory_queue_copy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_memory_queue_set' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_memory_set' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_memory_set_allocator' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_memory_trim' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_module_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_module_from_image' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_module_from_source' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_module_kernel' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_module_kernel_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_module_load' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_module_read' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_module_variable_bytes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_module_write' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_option_at' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_options_check' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_program_build' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_program_execute' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_range_pop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_range_push' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_reason_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_recording_begin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_recording_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_recording_end' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_recording_replay' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_shuffle_f32' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_shuffle_f64' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_shuffle_i32' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_shuffle_i64' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_solve' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_solver_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_solver_create_with' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_solver_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_solver_history' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_solver_level' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_solver_precondition' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_solver_predict' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_solver_report' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_solver_reset' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_solver_set_monitor' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_solver_stop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_solver_try' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_spmm' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_spmm_general' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_spmv' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_spmv_general' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_spmv_op' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_spmv_op_general' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_status_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_stream_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_stream_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_stream_handle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_stream_synchronize' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_stream_wait_event' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_thread_barrier' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_thread_dynamic_shared' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_thread_fence' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_thread_get' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_thread_set' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_type_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_type_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_vector_axpby' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_vector_axpby_general' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_vector_copy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_vector_dot' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_vector_dot_general' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_vector_fill' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_vector_fill_general' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_vector_multiply' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_vector_norm' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_vector_read' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_vector_scale' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_vector_scale_general' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_vector_write' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='to_ambi_version' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-variable-symbols>
  <abi-instr address-size='64' path='abi.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='160' id='664ac0b7'>
      <subrange length='20' type-id='f0981eeb' id='fdca39cf'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2048' id='d1617432'>
      <subrange length='256' type-id='f0981eeb' id='36e5b9fa'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='4096' id='9b924fd5'>
      <subrange length='512' type-id='f0981eeb' id='c11630dd'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <enum-decl name='ambi_access' id='b008b1fe'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_READ' value='1'/>
      <enumerator name='AMBI_WRITE' value='2'/>
      <enumerator name='AMBI_READ_WRITE' value='3'/>
    </enum-decl>
    <enum-decl name='ambi_argument_kind' id='1755b3c6'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_ARGUMENT_INTEGER' value='0'/>
      <enumerator name='AMBI_ARGUMENT_UNSIGNED' value='1'/>
      <enumerator name='AMBI_ARGUMENT_REAL' value='2'/>
      <enumerator name='AMBI_ARGUMENT_ARRAY' value='3'/>
      <enumerator name='AMBI_ARGUMENT_POINTER' value='4'/>
      <enumerator name='AMBI_ARGUMENT_STRUCT' value='5'/>
    </enum-decl>
    <enum-decl name='ambi_atomic_operation' id='068217d3'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_ATOMIC_ADD' value='0'/>
      <enumerator name='AMBI_ATOMIC_MIN' value='1'/>
      <enumerator name='AMBI_ATOMIC_MAX' value='2'/>
      <enumerator name='AMBI_ATOMIC_EXCHANGE' value='3'/>
    </enum-decl>
    <enum-decl name='ambi_coordinate' id='5eaa267a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_THREAD_INDEX' value='0'/>
      <enumerator name='AMBI_BLOCK_INDEX' value='1'/>
      <enumerator name='AMBI_BLOCK_SIZE' value='2'/>
      <enumerator name='AMBI_GRID_SIZE' value='3'/>
    </enum-decl>
    <enum-decl name='ambi_counter' id='273e94d8'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_COUNT_UPLOADS' value='0'/>
      <enumerator name='AMBI_COUNT_UPLOAD_BYTES' value='1'/>
      <enumerator name='AMBI_COUNT_DOWNLOADS' value='2'/>
      <enumerator name='AMBI_COUNT_DOWNLOAD_BYTES' value='3'/>
      <enumerator name='AMBI_COUNT_LAUNCHES' value='4'/>
      <enumerator name='AMBI_COUNT_WAITS' value='5'/>
      <enumerator name='AMBI_COUNT_COMPILES' value='6'/>
      <enumerator name='AMBI_COUNT_ALLOCATIONS' value='7'/>
    </enum-decl>
    <enum-decl name='ambi_direction' id='2762fb05'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_HOST_TO_DEVICE' value='0'/>
      <enumerator name='AMBI_DEVICE_TO_HOST' value='1'/>
      <enumerator name='AMBI_DEVICE_TO_DEVICE' value='2'/>
    </enum-decl>
    <enum-decl name='ambi_dirichlet_kind' id='b5f7b735'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_DIRICHLET_ROWS_AND_COLUMNS' value='0'/>
      <enumerator name='AMBI_DIRICHLET_ROWS' value='1'/>
    </enum-decl>
    <enum-decl name='ambi_matrix_norm_kind' id='681c9e03'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_MATRIX_NORM_MAX' value='0'/>
      <enumerator name='AMBI_MATRIX_NORM_1' value='1'/>
      <enumerator name='AMBI_MATRIX_NORM_INFINITY' value='3'/>
      <enumerator name='AMBI_MATRIX_NORM_FROBENIUS' value='4'/>
    </enum-decl>
    <enum-decl name='ambi_memory_kind' id='1a638e3a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_MEMORY_DEVICE' value='0'/>
      <enumerator name='AMBI_MEMORY_PINNED' value='1'/>
      <enumerator name='AMBI_MEMORY_UNIFIED' value='2'/>
    </enum-decl>
    <enum-decl name='ambi_norm' id='10c0568a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_NORM_MAX' value='0'/>
      <enumerator name='AMBI_NORM_1' value='1'/>
      <enumerator name='AMBI_NORM_2' value='2'/>
    </enum-decl>
    <enum-decl name='ambi_operation' id='a8ae4c7d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_NO_TRANSPOSE' value='0'/>
      <enumerator name='AMBI_TRANSPOSE' value='1'/>
      <enumerator name='AMBI_CONJUGATE_TRANSPOSE' value='2'/>
    </enum-decl>
    <enum-decl name='ambi_order' id='eda81f9c'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_ROW_MAJOR' value='0'/>
      <enumerator name='AMBI_COLUMN_MAJOR' value='1'/>
    </enum-decl>
    <enum-decl name='ambi_parameter_kind' id='d599269e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_PARAMETER_VALUE' value='0'/>
      <enumerator name='AMBI_PARAMETER_POINTER' value='1'/>
      <enumerator name='AMBI_PARAMETER_CONST_POINTER' value='2'/>
      <enumerator name='AMBI_PARAMETER_UNTYPED' value='3'/>
    </enum-decl>
    <enum-decl name='ambi_reason' id='9faa68f8'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_REASON_NONE' value='0'/>
      <enumerator name='AMBI_REASON_CONVERGED' value='1'/>
      <enumerator name='AMBI_REASON_MAX_ITER' value='2'/>
      <enumerator name='AMBI_REASON_STAGNATED' value='3'/>
      <enumerator name='AMBI_REASON_INDEFINITE' value='4'/>
      <enumerator name='AMBI_REASON_DIVERGED' value='5'/>
      <enumerator name='AMBI_REASON_NOT_FINITE' value='6'/>
      <enumerator name='AMBI_REASON_BREAKDOWN' value='7'/>
      <enumerator name='AMBI_REASON_ZERO_PIVOT' value='8'/>
      <enumerator name='AMBI_REASON_STOPPED' value='9'/>
      <enumerator name='AMBI_REASON_LEAST_SQUARES' value='10'/>
      <enumerator name='AMBI_REASON_SLOW' value='11'/>
      <enumerator name='AMBI_REASON_UNAVAILABLE' value='12'/>
    </enum-decl>
    <enum-decl name='ambi_reduction' id='69c92d7d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_REDUCE_SUM' value='0'/>
      <enumerator name='AMBI_REDUCE_MAX' value='1'/>
    </enum-decl>
    <enum-decl name='ambi_scope' id='50b56720'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_SCOPE_CONTEXT' value='1'/>
      <enumerator name='AMBI_SCOPE_VALUES' value='2'/>
      <enumerator name='AMBI_SCOPE_MATRIX' value='4'/>
      <enumerator name='AMBI_SCOPE_INDICES' value='8'/>
      <enumerator name='AMBI_SCOPE_SOLVER' value='16'/>
      <enumerator name='AMBI_SCOPE_ARRAY' value='32'/>
      <enumerator name='AMBI_SCOPE_SOURCE' value='64'/>
      <enumerator name='AMBI_SCOPE_COMPILE' value='128'/>
      <enumerator name='AMBI_SCOPE_BUILDER' value='256'/>
      <enumerator name='AMBI_SCOPE_PARTITION' value='512'/>
      <enumerator name='AMBI_SCOPE_FILE' value='1024'/>
      <enumerator name='AMBI_SCOPE_FILE_INDICES' value='2048'/>
    </enum-decl>
    <enum-decl name='ambi_shuffle_source' id='aaaf55ab'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_SHUFFLE_INDEX' value='0'/>
      <enumerator name='AMBI_SHUFFLE_UP' value='1'/>
      <enumerator name='AMBI_SHUFFLE_DOWN' value='2'/>
      <enumerator name='AMBI_SHUFFLE_XOR' value='3'/>
    </enum-decl>
    <enum-decl name='ambi_side' id='199ce12f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_HOST' value='0'/>
      <enumerator name='AMBI_DEVICE' value='1'/>
    </enum-decl>
    <enum-decl name='ambi_stage' id='2f492992'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_STAGE_READ' value='0'/>
      <enumerator name='AMBI_STAGE_SOLVE' value='1'/>
    </enum-decl>
    <enum-decl name='ambi_status' id='fde46c6e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_OK' value='0'/>
      <enumerator name='AMBI_NOT_CONVERGED' value='1'/>
      <enumerator name='AMBI_ERROR_ARGUMENT' value='2'/>
      <enumerator name='AMBI_ERROR_FILE' value='3'/>
      <enumerator name='AMBI_ERROR_LIMIT' value='4'/>
      <enumerator name='AMBI_ERROR_LENT' value='5'/>
      <enumerator name='AMBI_ERROR_MEMORY' value='6'/>
      <enumerator name='AMBI_ERROR_DEVICE' value='7'/>
      <enumerator name='AMBI_ERROR_SYSTEM' value='8'/>
      <enumerator name='AMBI_ERROR_COMPILE' value='9'/>
      <enumerator name='AMBI_ERROR_CHECK' value='10'/>
    </enum-decl>
    <enum-decl name='ambi_type' id='ed5c4c6c'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='AMBI_F32' value='0'/>
      <enumerator name='AMBI_F64' value='1'/>
      <enumerator name='AMBI_C64' value='2'/>
      <enumerator name='AMBI_C128' value='3'/>
      <enumerator name='AMBI_I8' value='4'/>
      <enumerator name='AMBI_I16' value='5'/>
      <enumerator name='AMBI_I32' value='6'/>
      <enumerator name='AMBI_I64' value='7'/>
      <enumerator name='AMBI_U8' value='8'/>
      <enumerator name='AMBI_U16' value='9'/>
      <enumerator name='AMBI_U32' value='10'/>
      <enumerator name='AMBI_U64' value='11'/>
      <enumerator name='AMBI_RECORD' value='12'/>
    </enum-decl>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <array-type-def dimensions='1' type-id='9da381c4' size-in-bits='1024' id='0a5bb98a'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9da381c4' size-in-bits='512' id='e9d3a943'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <class-decl name='ambi_allocator' size-in-bits='192' is-struct='yes' visibility='default' id='aa45f744'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='allocate' type-id='335f141c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='release' type-id='fcc796a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_argument' size-in-bits='128' is-struct='yes' visibility='default' id='99f34458'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='23e1649a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='bytes' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='ac5ab595' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_backend' size-in-bits='768' is-struct='yes' visibility='default' id='744822a9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='version' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='rank' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='processes' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rank_in_node' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='processes_in_node' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='cores' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='takes_device_memory' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='state' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='tally' type-id='5e3ff60f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='reduce' type-id='c9404185' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='broadcast' type-id='1477b9e5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='all_to_all' type-id='6031c95c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='start' type-id='75795f0c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='finish' type-id='051ce774' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='destroy' type-id='b7f9d8e6' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_compile_report' size-in-bits='4672' is-struct='yes' visibility='default' id='6b32b5bb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='targets' type-id='9b924fd5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4160'>
        <var-decl name='reserved' type-id='e9d3a943' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_device_info' size-in-bits='3648' is-struct='yes' visibility='default' id='99e8a4d2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='d1617432' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='memory_bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='peak_bandwidth_mb_per_s' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2176'>
        <var-decl name='compute_major' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2208'>
        <var-decl name='compute_minor' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2240'>
        <var-decl name='unified_addressing' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2272'>
        <var-decl name='warp_size' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2304'>
        <var-decl name='multiprocessors' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2336'>
        <var-decl name='threads_per_multiprocessor' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2368'>
        <var-decl name='registers_per_block' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2400'>
        <var-decl name='memory_clock_khz' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2432'>
        <var-decl name='memory_bus_bits' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2464'>
        <var-decl name='instruction_set' type-id='664ac0b7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2624'>
        <var-decl name='reserved' type-id='0a5bb98a' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_dim3' size-in-bits='192' is-struct='yes' visibility='default' id='7d35d800'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='z' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_generator' size-in-bits='128' is-struct='yes' visibility='default' id='65c09f50'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='help' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_geometry' size-in-bits='512' is-struct='yes' visibility='default' id='f731c733'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='grid' type-id='fb367277' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='block' type-id='fb367277' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='shared_bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='stream' type-id='714b7be3' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_image' size-in-bits='128' is-struct='yes' visibility='default' id='9ffb9520'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_level' size-in-bits='256' is-struct='yes' visibility='default' id='f212af7b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rows' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='nnz' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='format' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='type' type-id='9b4a36d0' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_option' size-in-bits='320' is-struct='yes' visibility='default' id='015e85d6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='key' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='scope' type-id='68676f9c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='values' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='fallback' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='help' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_parameter' size-in-bits='192' is-struct='yes' visibility='default' id='2ac74862'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kind' type-id='de3514fa' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='type' type-id='9b4a36d0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_parcel' size-in-bits='320' is-struct='yes' visibility='default' id='1d9be246'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rank' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='out' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='out_bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='in' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='in_bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_progress' size-in-bits='256' is-struct='yes' visibility='default' id='8d419344'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='stage' type-id='255a4886' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='done' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='total' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='residual' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_report' size-in-bits='640' is-struct='yes' visibility='default' id='c27eed05'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='method' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='precond' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reason' type-id='171bea34' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='iterations' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='residual' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='setup_seconds' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='solve_seconds' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='incompatible' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='grid_complexity' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='operator_complexity' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_shape' size-in-bits='1088' is-struct='yes' visibility='default' id='cc806d84'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rank' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='order' type-id='7c881d10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='extents' type-id='e9d3a943' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='lower_bounds' type-id='e9d3a943' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ambi_try' size-in-bits='448' is-struct='yes' visibility='default' id='0144e4ec'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='method' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='precond' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='why' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reason' type-id='171bea34' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='cause' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='iterations' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='residual' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='ambi_access' type-id='b008b1fe' id='4443e6ea'/>
    <typedef-decl name='ambi_allocator' type-id='aa45f744' id='f768436d'/>
    <typedef-decl name='ambi_argument' type-id='99f34458' id='9e93fd87'/>
    <typedef-decl name='ambi_argument_kind' type-id='1755b3c6' id='23e1649a'/>
    <typedef-decl name='ambi_array' type-id='18405f30' id='809f04d5'/>
    <typedef-decl name='ambi_atomic_operation' type-id='068217d3' id='dd6c88af'/>
    <typedef-decl name='ambi_backend' type-id='744822a9' id='925856b0'/>
    <typedef-decl name='ambi_builder' type-id='af58262a' id='267ca71f'/>
    <typedef-decl name='ambi_compile_report' type-id='6b32b5bb' id='25419554'/>
    <typedef-decl name='ambi_context' type-id='33e94082' id='4ccb786b'/>
    <typedef-decl name='ambi_coordinate' type-id='5eaa267a' id='0b1bd72e'/>
    <typedef-decl name='ambi_counter' type-id='273e94d8' id='34757d2c'/>
    <typedef-decl name='ambi_descriptor' type-id='cec7945a' id='f35fcad9'/>
    <typedef-decl name='ambi_device_info' type-id='99e8a4d2' id='74e32b93'/>
    <typedef-decl name='ambi_dim3' type-id='7d35d800' id='fb367277'/>
    <typedef-decl name='ambi_direction' type-id='2762fb05' id='d07d4d49'/>
    <typedef-decl name='ambi_dirichlet_kind' type-id='b5f7b735' id='38032e21'/>
    <typedef-decl name='ambi_event' type-id='c169d769' id='3bb4cae0'/>
    <typedef-decl name='ambi_generator' type-id='65c09f50' id='b851d1a5'/>
    <typedef-decl name='ambi_geometry' type-id='f731c733' id='e15fce78'/>
    <typedef-decl name='ambi_image' type-id='9ffb9520' id='06904845'/>
    <typedef-decl name='ambi_kernel' type-id='b8ccb852' id='9d74da4d'/>
    <typedef-decl name='ambi_level' type-id='f212af7b' id='ffa5d14e'/>
    <typedef-decl name='ambi_matrix' type-id='3c2e186e' id='a29eab21'/>
    <typedef-decl name='ambi_matrix_norm_kind' type-id='681c9e03' id='9add287f'/>
    <typedef-decl name='ambi_memory_kind' type-id='1a638e3a' id='9b6e860e'/>
    <typedef-decl name='ambi_module' type-id='bc0b3e17' id='fc9cc310'/>
    <typedef-decl name='ambi_monitor_function' type-id='89222bb1' id='7d414403'/>
    <typedef-decl name='ambi_norm' type-id='10c0568a' id='84b88696'/>
    <typedef-decl name='ambi_operation' type-id='a8ae4c7d' id='6ad5fb81'/>
    <typedef-decl name='ambi_option' type-id='015e85d6' id='472a6f71'/>
    <typedef-decl name='ambi_order' type-id='eda81f9c' id='7c881d10'/>
    <typedef-decl name='ambi_parameter' type-id='2ac74862' id='8b3b31a7'/>
    <typedef-decl name='ambi_parameter_kind' type-id='d599269e' id='de3514fa'/>
    <typedef-decl name='ambi_parcel' type-id='1d9be246' id='3e28af11'/>
    <typedef-decl name='ambi_product_function' type-id='9a4ace43' id='a74ddc90'/>
    <typedef-decl name='ambi_progress' type-id='8d419344' id='85d78bcb'/>
    <typedef-decl name='ambi_progress_function' type-id='6f5f6db0' id='1ea95f04'/>
    <typedef-decl name='ambi_reason' type-id='9faa68f8' id='171bea34'/>
    <typedef-decl name='ambi_recording' type-id='37c3bd26' id='dd8124f3'/>
    <typedef-decl name='ambi_reduction' type-id='69c92d7d' id='0db4a909'/>
    <typedef-decl name='ambi_report' type-id='c27eed05' id='a8a659c2'/>
    <typedef-decl name='ambi_scope' type-id='50b56720' id='68676f9c'/>
    <typedef-decl name='ambi_shape' type-id='cc806d84' id='dfb311ed'/>
    <typedef-decl name='ambi_shuffle_source' type-id='aaaf55ab' id='a26c2607'/>
    <typedef-decl name='ambi_side' type-id='199ce12f' id='6bc060f3'/>
    <typedef-decl name='ambi_solver' type-id='502690cc' id='6fe5490b'/>
    <typedef-decl name='ambi_stage' type-id='2f492992' id='255a4886'/>
    <typedef-decl name='ambi_status' type-id='fde46c6e' id='717b645a'/>
    <typedef-decl name='ambi_stream' type-id='a2826b53' id='9d4da148'/>
    <typedef-decl name='ambi_try' type-id='0144e4ec' id='322d24e1'/>
    <typedef-decl name='ambi_type' type-id='ed5c4c6c' id='9b4a36d0'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <union-decl name='__anonymous_union__' size-in-bits='64' is-anonymous='yes' visibility='default' id='ac5ab595'>
      <data-member access='public'>
        <var-decl name='integer' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='natural' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='real' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='array' type-id='627fe266' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='pointer' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </union-decl>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <pointer-type-def type-id='809f04d5' size-in-bits='64' id='627fe266'/>
    <pointer-type-def type-id='627fe266' size-in-bits='64' id='5b513da4'/>
    <pointer-type-def type-id='267ca71f' size-in-bits='64' id='03426628'/>
    <pointer-type-def type-id='03426628' size-in-bits='64' id='23869526'/>
    <pointer-type-def type-id='25419554' size-in-bits='64' id='1e576d9b'/>
    <pointer-type-def type-id='4ccb786b' size-in-bits='64' id='98ef8310'/>
    <pointer-type-def type-id='be2ef035' size-in-bits='64' id='02345d69'/>
    <pointer-type-def type-id='3ef9418f' size-in-bits='64' id='aaf26e03'/>
    <pointer-type-def type-id='98ef8310' size-in-bits='64' id='fb0b944e'/>
    <pointer-type-def type-id='f35fcad9' size-in-bits='64' id='a9cf9ba8'/>
    <pointer-type-def type-id='a9cf9ba8' size-in-bits='64' id='d3d1cda6'/>
    <pointer-type-def type-id='74e32b93' size-in-bits='64' id='f2603680'/>
    <pointer-type-def type-id='3bb4cae0' size-in-bits='64' id='fb8cd071'/>
    <pointer-type-def type-id='fb8cd071' size-in-bits='64' id='59abff41'/>
    <pointer-type-def type-id='9d74da4d' size-in-bits='64' id='fe9e9ad0'/>
    <pointer-type-def type-id='fe9e9ad0' size-in-bits='64' id='cdadf78e'/>
    <pointer-type-def type-id='a29eab21' size-in-bits='64' id='00f77c14'/>
    <pointer-type-def type-id='00f77c14' size-in-bits='64' id='c398959a'/>
    <pointer-type-def type-id='fc9cc310' size-in-bits='64' id='65dece6f'/>
    <pointer-type-def type-id='65dece6f' size-in-bits='64' id='a2beb69f'/>
    <pointer-type-def type-id='dd8124f3' size-in-bits='64' id='434bd91c'/>
    <pointer-type-def type-id='434bd91c' size-in-bits='64' id='2666f002'/>
    <pointer-type-def type-id='6fe5490b' size-in-bits='64' id='ac41fbca'/>
    <pointer-type-def type-id='ac41fbca' size-in-bits='64' id='0bdf81a0'/>
    <pointer-type-def type-id='9d4da148' size-in-bits='64' id='714b7be3'/>
    <pointer-type-def type-id='714b7be3' size-in-bits='64' id='22d3dd6b'/>
    <qualified-type-def type-id='f768436d' const='yes' id='b8bcbd5d'/>
    <pointer-type-def type-id='b8bcbd5d' size-in-bits='64' id='481e4255'/>
    <qualified-type-def type-id='9e93fd87' const='yes' id='dec746f7'/>
    <pointer-type-def type-id='dec746f7' size-in-bits='64' id='90b48de7'/>
    <qualified-type-def type-id='809f04d5' const='yes' id='31cdb265'/>
    <pointer-type-def type-id='31cdb265' size-in-bits='64' id='b5cfb25d'/>
    <qualified-type-def type-id='925856b0' const='yes' id='458e3e60'/>
    <pointer-type-def type-id='458e3e60' size-in-bits='64' id='c8ec0e7e'/>
    <qualified-type-def type-id='267ca71f' const='yes' id='ba02580f'/>
    <pointer-type-def type-id='ba02580f' size-in-bits='64' id='f6b0c23f'/>
    <qualified-type-def type-id='4ccb786b' const='yes' id='ae846afb'/>
    <pointer-type-def type-id='ae846afb' size-in-bits='64' id='8b742703'/>
    <qualified-type-def type-id='f35fcad9' const='yes' id='426ec109'/>
    <pointer-type-def type-id='426ec109' size-in-bits='64' id='b75a0a19'/>
    <pointer-type-def type-id='2514e268' size-in-bits='64' id='391d7802'/>
    <qualified-type-def type-id='74e32b93' const='yes' id='99429c43'/>
    <pointer-type-def type-id='99429c43' size-in-bits='64' id='acdc394b'/>
    <pointer-type-def type-id='a1351b28' size-in-bits='64' id='d7f1ddaa'/>
    <qualified-type-def type-id='b851d1a5' const='yes' id='4266b7b5'/>
    <pointer-type-def type-id='4266b7b5' size-in-bits='64' id='26b30f4d'/>
    <pointer-type-def type-id='22080a71' size-in-bits='64' id='0960d4a5'/>
    <qualified-type-def type-id='06904845' const='yes' id='f5084475'/>
    <pointer-type-def type-id='f5084475' size-in-bits='64' id='1b03a18d'/>
    <qualified-type-def type-id='9d74da4d' const='yes' id='c826fd3d'/>
    <pointer-type-def type-id='c826fd3d' size-in-bits='64' id='2c606b35'/>
    <qualified-type-def type-id='ffa5d14e' const='yes' id='fa2fdf9e'/>
    <pointer-type-def type-id='fa2fdf9e' size-in-bits='64' id='8d5d285c'/>
    <pointer-type-def type-id='787d3676' size-in-bits='64' id='4dd16910'/>
    <qualified-type-def type-id='a29eab21' const='yes' id='0fcf1951'/>
    <pointer-type-def type-id='0fcf1951' size-in-bits='64' id='5e051ca1'/>
    <qualified-type-def type-id='fc9cc310' const='yes' id='c9a245c0'/>
    <pointer-type-def type-id='c9a245c0' size-in-bits='64' id='54740f5e'/>
    <qualified-type-def type-id='472a6f71' const='yes' id='c66e3101'/>
    <pointer-type-def type-id='c66e3101' size-in-bits='64' id='8a7766b1'/>
    <pointer-type-def type-id='312235dd' size-in-bits='64' id='9637bf51'/>
    <qualified-type-def type-id='8b3b31a7' const='yes' id='2ce1f217'/>
    <pointer-type-def type-id='2ce1f217' size-in-bits='64' id='e4b05607'/>
    <pointer-type-def type-id='6bd1d6f3' size-in-bits='64' id='1d7a0a5f'/>
    <qualified-type-def type-id='3e28af11' const='yes' id='57616821'/>
    <pointer-type-def type-id='57616821' size-in-bits='64' id='9956c951'/>
    <qualified-type-def type-id='85d78bcb' const='yes' id='dc2ac6fb'/>
    <pointer-type-def type-id='dc2ac6fb' size-in-bits='64' id='6856fb03'/>
    <qualified-type-def type-id='a8a659c2' const='yes' id='cbf1a752'/>
    <pointer-type-def type-id='cbf1a752' size-in-bits='64' id='856aa1e8'/>
    <pointer-type-def type-id='f5a03409' size-in-bits='64' id='0661ebbd'/>
    <qualified-type-def type-id='dfb311ed' const='yes' id='94dffc1d'/>
    <pointer-type-def type-id='94dffc1d' size-in-bits='64' id='939a0a95'/>
    <pointer-type-def type-id='7dce0910' size-in-bits='64' id='5c5d4b02'/>
    <qualified-type-def type-id='6fe5490b' const='yes' id='4bd6467b'/>
    <pointer-type-def type-id='4bd6467b' size-in-bits='64' id='b350b183'/>
    <qualified-type-def type-id='9d4da148' const='yes' id='9366dd38'/>
    <pointer-type-def type-id='9366dd38' size-in-bits='64' id='1cee0356'/>
    <qualified-type-def type-id='322d24e1' const='yes' id='fbbaf431'/>
    <pointer-type-def type-id='fbbaf431' size-in-bits='64' id='624e4681'/>
    <pointer-type-def type-id='32e3bccb' size-in-bits='64' id='d64c884f'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <pointer-type-def type-id='403dbc71' size-in-bits='64' id='e5f872ed'/>
    <pointer-type-def type-id='d5cab481' size-in-bits='64' id='478341f5'/>
    <pointer-type-def type-id='ab44e9dd' size-in-bits='64' id='5783b5c9'/>
    <pointer-type-def type-id='ca556d91' size-in-bits='64' id='05af1285'/>
    <pointer-type-def type-id='e4fb0821' size-in-bits='64' id='1c157f85'/>
    <pointer-type-def type-id='cacf0f16' size-in-bits='64' id='36b5e028'/>
    <pointer-type-def type-id='a6b473a6' size-in-bits='64' id='428f2f08'/>
    <pointer-type-def type-id='cbc963e0' size-in-bits='64' id='7cf01222'/>
    <pointer-type-def type-id='fb743fca' size-in-bits='64' id='e5b65dec'/>
    <qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
    <pointer-type-def type-id='b99c00c9' size-in-bits='64' id='13956559'/>
    <pointer-type-def type-id='80f4b756' size-in-bits='64' id='7d3cd834'/>
    <qualified-type-def type-id='a0eb0f08' const='yes' id='c80c3491'/>
    <pointer-type-def type-id='c80c3491' size-in-bits='64' id='a6370261'/>
    <pointer-type-def type-id='efc294f0' size-in-bits='64' id='fc5d4ff2'/>
    <qualified-type-def type-id='95e97e5e' const='yes' id='2448a865'/>
    <pointer-type-def type-id='2448a865' size-in-bits='64' id='6d60f45d'/>
    <qualified-type-def type-id='9da381c4' const='yes' id='f07b7694'/>
    <pointer-type-def type-id='f07b7694' size-in-bits='64' id='505bed1a'/>
    <pointer-type-def type-id='24d49bbd' size-in-bits='64' id='95391d69'/>
    <pointer-type-def type-id='bf19375f' size-in-bits='64' id='7769eecb'/>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <pointer-type-def type-id='2fa756aa' size-in-bits='64' id='f42fb144'/>
    <pointer-type-def type-id='adde5b87' size-in-bits='64' id='e737ddd3'/>
    <pointer-type-def type-id='a6c45d85' size-in-bits='64' id='361f7a7d'/>
    <pointer-type-def type-id='fa492d11' size-in-bits='64' id='5695466d'/>
    <pointer-type-def type-id='6e51566e' size-in-bits='64' id='11bfcdd8'/>
    <pointer-type-def type-id='7d165701' size-in-bits='64' id='d01f1a6d'/>
    <pointer-type-def type-id='5113b296' size-in-bits='64' id='70487b28'/>
    <pointer-type-def type-id='cbcc0495' size-in-bits='64' id='89222bb1'/>
    <pointer-type-def type-id='95e97e5e' size-in-bits='64' id='7292109c'/>
    <pointer-type-def type-id='3ff5601b' size-in-bits='64' id='4aafb922'/>
    <pointer-type-def type-id='9da381c4' size-in-bits='64' id='cb785ebf'/>
    <pointer-type-def type-id='7e40ff54' size-in-bits='64' id='0f2c5dfe'/>
    <pointer-type-def type-id='ecb2c120' size-in-bits='64' id='3ff48e72'/>
    <pointer-type-def type-id='10fa6a2c' size-in-bits='64' id='06e66866'/>
    <pointer-type-def type-id='e9e120c9' size-in-bits='64' id='0b1c88c5'/>
    <pointer-type-def type-id='1220c7b7' size-in-bits='64' id='2115dec3'/>
    <pointer-type-def type-id='087f7320' size-in-bits='64' id='49717baa'/>
    <pointer-type-def type-id='b1b83082' size-in-bits='64' id='67822c1c'/>
    <pointer-type-def type-id='c668b6b8' size-in-bits='64' id='b9d650ca'/>
    <pointer-type-def type-id='bed02b1c' size-in-bits='64' id='c7f8fe96'/>
    <pointer-type-def type-id='a5dd2f5b' size-in-bits='64' id='6fe9110f'/>
    <pointer-type-def type-id='f167a85c' size-in-bits='64' id='8c3dd17e'/>
    <pointer-type-def type-id='21aa7e18' size-in-bits='64' id='84a9a78a'/>
    <pointer-type-def type-id='72cc75ff' size-in-bits='64' id='9a4ace43'/>
    <pointer-type-def type-id='b20cdc1e' size-in-bits='64' id='b054e770'/>
    <pointer-type-def type-id='14e0dd76' size-in-bits='64' id='40f5a670'/>
    <pointer-type-def type-id='391bdaa3' size-in-bits='64' id='95e1746f'/>
    <pointer-type-def type-id='9155cf64' size-in-bits='64' id='b0ed547e'/>
    <pointer-type-def type-id='0d33e018' size-in-bits='64' id='53c022ba'/>
    <pointer-type-def type-id='ce5df083' size-in-bits='64' id='9f20234f'/>
    <pointer-type-def type-id='d896ec32' size-in-bits='64' id='65da7c5c'/>
    <pointer-type-def type-id='62762cab' size-in-bits='64' id='6c6c3567'/>
    <pointer-type-def type-id='7db72926' size-in-bits='64' id='d552e408'/>
    <pointer-type-def type-id='e914d9e8' size-in-bits='64' id='c15e765a'/>
    <pointer-type-def type-id='77606904' size-in-bits='64' id='1e7a3c46'/>
    <pointer-type-def type-id='7819af8d' size-in-bits='64' id='d66c78a1'/>
    <pointer-type-def type-id='48339c56' size-in-bits='64' id='812bf630'/>
    <pointer-type-def type-id='221f7b3c' size-in-bits='64' id='af479e76'/>
    <pointer-type-def type-id='b16e63c4' size-in-bits='64' id='3cb7e89e'/>
    <pointer-type-def type-id='c9212654' size-in-bits='64' id='9244d4be'/>
    <pointer-type-def type-id='6aab630d' size-in-bits='64' id='7bb32129'/>
    <pointer-type-def type-id='84f6581a' size-in-bits='64' id='b542ecfc'/>
    <pointer-type-def type-id='70e87780' size-in-bits='64' id='8bf1a392'/>
    <pointer-type-def type-id='17a30112' size-in-bits='64' id='db864f2c'/>
    <pointer-type-def type-id='d0139641' size-in-bits='64' id='549fc46d'/>
    <pointer-type-def type-id='8d2094ab' size-in-bits='64' id='d74c1017'/>
    <pointer-type-def type-id='8700c0e4' size-in-bits='64' id='575fd6ee'/>
    <pointer-type-def type-id='99bdbed3' size-in-bits='64' id='bd5e4ad7'/>
    <pointer-type-def type-id='3666b899' size-in-bits='64' id='ca075735'/>
    <pointer-type-def type-id='916524af' size-in-bits='64' id='f4057fab'/>
    <pointer-type-def type-id='5e841780' size-in-bits='64' id='086b17ea'/>
    <pointer-type-def type-id='2cf209eb' size-in-bits='64' id='47510e57'/>
    <pointer-type-def type-id='3aa7ee51' size-in-bits='64' id='d4032455'/>
    <pointer-type-def type-id='0a355193' size-in-bits='64' id='3a84ceff'/>
    <pointer-type-def type-id='80e05cba' size-in-bits='64' id='c04c932c'/>
    <pointer-type-def type-id='8debe83e' size-in-bits='64' id='ba33c8d8'/>
    <pointer-type-def type-id='6d336d72' size-in-bits='64' id='135f56dc'/>
    <pointer-type-def type-id='5de22164' size-in-bits='64' id='752318ee'/>
    <pointer-type-def type-id='c01f77c7' size-in-bits='64' id='2a669513'/>
    <pointer-type-def type-id='00529773' size-in-bits='64' id='54683b87'/>
    <pointer-type-def type-id='2a19e81a' size-in-bits='64' id='cff3f31c'/>
    <pointer-type-def type-id='075aeec9' size-in-bits='64' id='b1c1e455'/>
    <pointer-type-def type-id='485b599b' size-in-bits='64' id='b2ce540f'/>
    <pointer-type-def type-id='bb78984e' size-in-bits='64' id='8b59a350'/>
    <pointer-type-def type-id='8050e6b1' size-in-bits='64' id='18890ea5'/>
    <pointer-type-def type-id='43208826' size-in-bits='64' id='7503a0f0'/>
    <pointer-type-def type-id='32df6e64' size-in-bits='64' id='3d4c5876'/>
    <pointer-type-def type-id='72351e8a' size-in-bits='64' id='55fd6aac'/>
    <pointer-type-def type-id='ebe40b2f' size-in-bits='64' id='732c4ec3'/>
    <pointer-type-def type-id='4bdb5ad6' size-in-bits='64' id='fc8b11c8'/>
    <pointer-type-def type-id='54f5f961' size-in-bits='64' id='b9d844a5'/>
    <pointer-type-def type-id='bb8313a8' size-in-bits='64' id='396ecaa2'/>
    <pointer-type-def type-id='7fba1e47' size-in-bits='64' id='9a7bf5c3'/>
    <pointer-type-def type-id='0bdd5f93' size-in-bits='64' id='e0d6c35f'/>
    <pointer-type-def type-id='18fafce7' size-in-bits='64' id='8fa94f0b'/>
    <pointer-type-def type-id='9b7924e1' size-in-bits='64' id='21772e85'/>
    <pointer-type-def type-id='fdb75472' size-in-bits='64' id='13a00204'/>
    <pointer-type-def type-id='f2f0b848' size-in-bits='64' id='11aa1eca'/>
    <pointer-type-def type-id='4c3857c5' size-in-bits='64' id='e0456cd9'/>
    <pointer-type-def type-id='a1613c02' size-in-bits='64' id='5662b53c'/>
    <pointer-type-def type-id='ab9a7638' size-in-bits='64' id='28da890a'/>
    <pointer-type-def type-id='7194d30e' size-in-bits='64' id='4543a5b0'/>
    <pointer-type-def type-id='a1bb4cb4' size-in-bits='64' id='2ea7870e'/>
    <pointer-type-def type-id='619e728a' size-in-bits='64' id='080658a4'/>
    <pointer-type-def type-id='5ec15016' size-in-bits='64' id='dd47c000'/>
    <pointer-type-def type-id='06f3935b' size-in-bits='64' id='f3901b6f'/>
    <pointer-type-def type-id='d37d00a5' size-in-bits='64' id='9099ee41'/>
    <pointer-type-def type-id='0996ede2' size-in-bits='64' id='e2e3009c'/>
    <pointer-type-def type-id='2f4d2232' size-in-bits='64' id='90332774'/>
    <pointer-type-def type-id='996a7e82' size-in-bits='64' id='71a3055c'/>
    <pointer-type-def type-id='dd35b5d6' size-in-bits='64' id='d2290bc0'/>
    <pointer-type-def type-id='b8ccb588' size-in-bits='64' id='33746b0a'/>
    <pointer-type-def type-id='fc3491af' size-in-bits='64' id='236405c3'/>
    <pointer-type-def type-id='d94ca2b3' size-in-bits='64' id='35d082ef'/>
    <pointer-type-def type-id='498d3054' size-in-bits='64' id='52071afe'/>
    <pointer-type-def type-id='8663d0ee' size-in-bits='64' id='6af21c60'/>
    <pointer-type-def type-id='eddbf2a1' size-in-bits='64' id='041d512d'/>
    <pointer-type-def type-id='1aa4fa3c' size-in-bits='64' id='3710d556'/>
    <pointer-type-def type-id='a49e689c' size-in-bits='64' id='1dffa01e'/>
    <pointer-type-def type-id='2494afac' size-in-bits='64' id='3515807e'/>
    <pointer-type-def type-id='b0e97ba2' size-in-bits='64' id='7fa3d854'/>
    <pointer-type-def type-id='c7704996' size-in-bits='64' id='57736430'/>
    <pointer-type-def type-id='3bb826eb' size-in-bits='64' id='0f6e5a57'/>
    <pointer-type-def type-id='842754da' size-in-bits='64' id='218f5214'/>
    <pointer-type-def type-id='77d5350f' size-in-bits='64' id='76064583'/>
    <pointer-type-def type-id='60d9916a' size-in-bits='64' id='5256d414'/>
    <pointer-type-def type-id='a328dc8b' size-in-bits='64' id='0ae88f37'/>
    <pointer-type-def type-id='38609a01' size-in-bits='64' id='16fc7bb5'/>
    <pointer-type-def type-id='c2f43894' size-in-bits='64' id='b3a77ace'/>
    <pointer-type-def type-id='826e76a9' size-in-bits='64' id='ec85a2ad'/>
    <pointer-type-def type-id='f5f3b93c' size-in-bits='64' id='4341f406'/>
    <pointer-type-def type-id='38baf791' size-in-bits='64' id='b5584ee5'/>
    <pointer-type-def type-id='5359e075' size-in-bits='64' id='58864071'/>
    <pointer-type-def type-id='c55d9407' size-in-bits='64' id='1d5c51db'/>
    <pointer-type-def type-id='eee81656' size-in-bits='64' id='09c92c78'/>
    <pointer-type-def type-id='338c42ca' size-in-bits='64' id='f026f00c'/>
    <pointer-type-def type-id='a7677f5b' size-in-bits='64' id='26434e67'/>
    <pointer-type-def type-id='e1efb945' size-in-bits='64' id='8e59ab49'/>
    <pointer-type-def type-id='5e566106' size-in-bits='64' id='101c6288'/>
    <pointer-type-def type-id='7725a317' size-in-bits='64' id='5c643663'/>
    <pointer-type-def type-id='3e6fc9cc' size-in-bits='64' id='c749ca76'/>
    <pointer-type-def type-id='206abfc9' size-in-bits='64' id='e3c95475'/>
    <pointer-type-def type-id='121eb2e1' size-in-bits='64' id='08e56c75'/>
    <pointer-type-def type-id='0ddb1c79' size-in-bits='64' id='72971aa5'/>
    <pointer-type-def type-id='95574f03' size-in-bits='64' id='9c1e903f'/>
    <pointer-type-def type-id='76197c33' size-in-bits='64' id='1be8f8c7'/>
    <pointer-type-def type-id='5a5578c5' size-in-bits='64' id='16e4be59'/>
    <pointer-type-def type-id='7f3da523' size-in-bits='64' id='8d44344f'/>
    <pointer-type-def type-id='7bd58a9f' size-in-bits='64' id='5028bf63'/>
    <pointer-type-def type-id='71fed585' size-in-bits='64' id='f51be791'/>
    <pointer-type-def type-id='2f3c3f92' size-in-bits='64' id='7766224c'/>
    <pointer-type-def type-id='76d431a1' size-in-bits='64' id='efdb0dfd'/>
    <pointer-type-def type-id='9f8ac351' size-in-bits='64' id='478e233d'/>
    <pointer-type-def type-id='aecad576' size-in-bits='64' id='a9ddad10'/>
    <pointer-type-def type-id='b18c5ed5' size-in-bits='64' id='8a791d59'/>
    <pointer-type-def type-id='1794ea77' size-in-bits='64' id='1d3ce86b'/>
    <pointer-type-def type-id='d0fb5702' size-in-bits='64' id='75795f0c'/>
    <pointer-type-def type-id='699cdb0a' size-in-bits='64' id='6031c95c'/>
    <pointer-type-def type-id='1cf8d2eb' size-in-bits='64' id='5e3ff60f'/>
    <pointer-type-def type-id='7eab4712' size-in-bits='64' id='051ce774'/>
    <pointer-type-def type-id='699bd4b9' size-in-bits='64' id='1477b9e5'/>
    <pointer-type-def type-id='8fe8c099' size-in-bits='64' id='c9404185'/>
    <pointer-type-def type-id='760a53d7' size-in-bits='64' id='a30b4c53'/>
    <pointer-type-def type-id='857496a9' size-in-bits='64' id='6c0a01c5'/>
    <pointer-type-def type-id='68cf0f0b' size-in-bits='64' id='e105eaa7'/>
    <pointer-type-def type-id='af864eea' size-in-bits='64' id='f72c3b04'/>
    <pointer-type-def type-id='7929932f' size-in-bits='64' id='4a5c9893'/>
    <pointer-type-def type-id='11d8b725' size-in-bits='64' id='7ea21cc1'/>
    <pointer-type-def type-id='49fe2281' size-in-bits='64' id='97eaa6fd'/>
    <pointer-type-def type-id='e93fdfb7' size-in-bits='64' id='209cb78b'/>
    <pointer-type-def type-id='7d543682' size-in-bits='64' id='dffde9b4'/>
    <pointer-type-def type-id='01b2244c' size-in-bits='64' id='69ac5686'/>
    <pointer-type-def type-id='263218d5' size-in-bits='64' id='5f6a5889'/>
    <pointer-type-def type-id='9f935136' size-in-bits='64' id='3b53fbd0'/>
    <pointer-type-def type-id='7d165702' size-in-bits='64' id='d01f1a6e'/>
    <pointer-type-def type-id='825fc9a9' size-in-bits='64' id='481d5ccd'/>
    <pointer-type-def type-id='d7dc9f06' size-in-bits='64' id='3c87bea8'/>
    <pointer-type-def type-id='49fe2282' size-in-bits='64' id='97eaa6fe'/>
    <pointer-type-def type-id='6983b3da' size-in-bits='64' id='8209ec64'/>
    <pointer-type-def type-id='ee076206' size-in-bits='64' id='953b12f8'/>
    <pointer-type-def type-id='7a068067' size-in-bits='64' id='3fbc5763'/>
    <pointer-type-def type-id='187b99e5' size-in-bits='64' id='459da5e9'/>
    <pointer-type-def type-id='e077c5c1' size-in-bits='64' id='6ff28ec5'/>
    <pointer-type-def type-id='5fb7b165' size-in-bits='64' id='ed8b6b41'/>
    <pointer-type-def type-id='68cca2c2' size-in-bits='64' id='3584952c'/>
    <pointer-type-def type-id='d50d44d1' size-in-bits='64' id='eca15f75'/>
    <pointer-type-def type-id='646d9c44' size-in-bits='64' id='a8f1f92e'/>
    <pointer-type-def type-id='d07061d1' size-in-bits='64' id='9abbb2e5'/>
    <pointer-type-def type-id='b1b48307' size-in-bits='64' id='24d2698b'/>
    <pointer-type-def type-id='88d26fac' size-in-bits='64' id='cc1ff5ee'/>
    <pointer-type-def type-id='545c2d06' size-in-bits='64' id='6f5f6db0'/>
    <pointer-type-def type-id='b77bdc37' size-in-bits='64' id='2363ae2b'/>
    <pointer-type-def type-id='de0a8f81' size-in-bits='64' id='9796c8b5'/>
    <pointer-type-def type-id='c93342ce' size-in-bits='64' id='fcc796a0'/>
    <pointer-type-def type-id='c5c76c9c' size-in-bits='64' id='b7f9d8e6'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='afb1917e' size-in-bits='64' id='0cfacb48'/>
    <pointer-type-def type-id='01bbddcc' size-in-bits='64' id='b256fbd6'/>
    <pointer-type-def type-id='87c76e73' size-in-bits='64' id='5961ed37'/>
    <pointer-type-def type-id='6872aed2' size-in-bits='64' id='335f141c'/>
    <pointer-type-def type-id='eaa32e2f' size-in-bits='64' id='63e171df'/>
    <class-decl name='ambi_array' is-struct='yes' visibility='default' is-declaration-only='yes' id='18405f30'/>
    <class-decl name='ambi_builder' is-struct='yes' visibility='default' is-declaration-only='yes' id='af58262a'/>
    <class-decl name='ambi_context' is-struct='yes' visibility='default' is-declaration-only='yes' id='33e94082'/>
    <class-decl name='ambi_descriptor' is-struct='yes' visibility='default' is-declaration-only='yes' id='cec7945a'/>
    <class-decl name='ambi_event' is-struct='yes' visibility='default' is-declaration-only='yes' id='c169d769'/>
    <class-decl name='ambi_kernel' is-struct='yes' visibility='default' is-declaration-only='yes' id='b8ccb852'/>
    <class-decl name='ambi_matrix' is-struct='yes' visibility='default' is-declaration-only='yes' id='3c2e186e'/>
    <class-decl name='ambi_module' is-struct='yes' visibility='default' is-declaration-only='yes' id='bc0b3e17'/>
    <class-decl name='ambi_recording' is-struct='yes' visibility='default' is-declaration-only='yes' id='37c3bd26'/>
    <class-decl name='ambi_solver' is-struct='yes' visibility='default' is-declaration-only='yes' id='502690cc'/>
    <class-decl name='ambi_stream' is-struct='yes' visibility='default' is-declaration-only='yes' id='a2826b53'/>
    <type-decl name='void' id='48b5725f'/>
    <var-decl name='to_ambi_argument_array' type-id='0f2c5dfe' mangled-name='to_ambi_argument_array' visibility='default' elf-symbol-id='to_ambi_argument_array'/>
    <var-decl name='to_ambi_argument_integer' type-id='06e66866' mangled-name='to_ambi_argument_integer' visibility='default' elf-symbol-id='to_ambi_argument_integer'/>
    <var-decl name='to_ambi_argument_pointer' type-id='2115dec3' mangled-name='to_ambi_argument_pointer' visibility='default' elf-symbol-id='to_ambi_argument_pointer'/>
    <var-decl name='to_ambi_argument_real' type-id='3ff48e72' mangled-name='to_ambi_argument_real' visibility='default' elf-symbol-id='to_ambi_argument_real'/>
    <var-decl name='to_ambi_argument_struct' type-id='49717baa' mangled-name='to_ambi_argument_struct' visibility='default' elf-symbol-id='to_ambi_argument_struct'/>
    <var-decl name='to_ambi_argument_unsigned' type-id='0b1c88c5' mangled-name='to_ambi_argument_unsigned' visibility='default' elf-symbol-id='to_ambi_argument_unsigned'/>
    <var-decl name='to_ambi_array_context' type-id='02345d69' mangled-name='to_ambi_array_context' visibility='default' elf-symbol-id='to_ambi_array_context'/>
    <var-decl name='to_ambi_array_copy' type-id='6fe9110f' mangled-name='to_ambi_array_copy' visibility='default' elf-symbol-id='to_ambi_array_copy'/>
    <var-decl name='to_ambi_array_count' type-id='dffde9b4' mangled-name='to_ambi_array_count' visibility='default' elf-symbol-id='to_ambi_array_count'/>
    <var-decl name='to_ambi_array_create' type-id='3a84ceff' mangled-name='to_ambi_array_create' visibility='default' elf-symbol-id='to_ambi_array_create'/>
    <var-decl name='to_ambi_array_create_records' type-id='b1c1e455' mangled-name='to_ambi_array_create_records' visibility='default' elf-symbol-id='to_ambi_array_create_records'/>
    <var-decl name='to_ambi_array_create_with' type-id='c04c932c' mangled-name='to_ambi_array_create_with' visibility='default' elf-symbol-id='to_ambi_array_create_with'/>
    <var-decl name='to_ambi_array_destroy' type-id='3fbc5763' mangled-name='to_ambi_array_destroy' visibility='default' elf-symbol-id='to_ambi_array_destroy'/>
    <var-decl name='to_ambi_array_element_bytes' type-id='209cb78b' mangled-name='to_ambi_array_element_bytes' visibility='default' elf-symbol-id='to_ambi_array_element_bytes'/>
    <var-decl name='to_ambi_array_export' type-id='65da7c5c' mangled-name='to_ambi_array_export' visibility='default' elf-symbol-id='to_ambi_array_export'/>
    <var-decl name='to_ambi_array_fill' type-id='d552e408' mangled-name='to_ambi_array_fill' visibility='default' elf-symbol-id='to_ambi_array_fill'/>
    <var-decl name='to_ambi_array_from_host' type-id='752318ee' mangled-name='to_ambi_array_from_host' visibility='default' elf-symbol-id='to_ambi_array_from_host'/>
    <var-decl name='to_ambi_array_give_back' type-id='c15e765a' mangled-name='to_ambi_array_give_back' visibility='default' elf-symbol-id='to_ambi_array_give_back'/>
    <var-decl name='to_ambi_array_lend' type-id='9f20234f' mangled-name='to_ambi_array_lend' visibility='default' elf-symbol-id='to_ambi_array_lend'/>
    <var-decl name='to_ambi_array_length' type-id='209cb78b' mangled-name='to_ambi_array_length' visibility='default' elf-symbol-id='to_ambi_array_length'/>
    <var-decl name='to_ambi_array_read' type-id='d552e408' mangled-name='to_ambi_array_read' visibility='default' elf-symbol-id='to_ambi_array_read'/>
    <var-decl name='to_ambi_array_set_name' type-id='95e1746f' mangled-name='to_ambi_array_set_name' visibility='default' elf-symbol-id='to_ambi_array_set_name'/>
    <var-decl name='to_ambi_array_set_shape' type-id='40f5a670' mangled-name='to_ambi_array_set_shape' visibility='default' elf-symbol-id='to_ambi_array_set_shape'/>
    <var-decl name='to_ambi_array_shape' type-id='5c5d4b02' mangled-name='to_ambi_array_shape' visibility='default' elf-symbol-id='to_ambi_array_shape'/>
    <var-decl name='to_ambi_array_sync' type-id='53c022ba' mangled-name='to_ambi_array_sync' visibility='default' elf-symbol-id='to_ambi_array_sync'/>
    <var-decl name='to_ambi_array_type' type-id='6c0a01c5' mangled-name='to_ambi_array_type' visibility='default' elf-symbol-id='to_ambi_array_type'/>
    <var-decl name='to_ambi_array_view' type-id='6c6c3567' mangled-name='to_ambi_array_view' visibility='default' elf-symbol-id='to_ambi_array_view'/>
    <var-decl name='to_ambi_array_wrap' type-id='ba33c8d8' mangled-name='to_ambi_array_wrap' visibility='default' elf-symbol-id='to_ambi_array_wrap'/>
    <var-decl name='to_ambi_array_write' type-id='d552e408' mangled-name='to_ambi_array_write' visibility='default' elf-symbol-id='to_ambi_array_write'/>
    <var-decl name='to_ambi_atomic_f32' type-id='f42fb144' mangled-name='to_ambi_atomic_f32' visibility='default' elf-symbol-id='to_ambi_atomic_f32'/>
    <var-decl name='to_ambi_atomic_f64' type-id='95391d69' mangled-name='to_ambi_atomic_f64' visibility='default' elf-symbol-id='to_ambi_atomic_f64'/>
    <var-decl name='to_ambi_atomic_i32' type-id='4a5c9893' mangled-name='to_ambi_atomic_i32' visibility='default' elf-symbol-id='to_ambi_atomic_i32'/>
    <var-decl name='to_ambi_atomic_i64' type-id='3c87bea8' mangled-name='to_ambi_atomic_i64' visibility='default' elf-symbol-id='to_ambi_atomic_i64'/>
    <var-decl name='to_ambi_backend_fail' type-id='f51be791' mangled-name='to_ambi_backend_fail' visibility='default' elf-symbol-id='to_ambi_backend_fail'/>
    <var-decl name='to_ambi_builder_add' type-id='d66c78a1' mangled-name='to_ambi_builder_add' visibility='default' elf-symbol-id='to_ambi_builder_add'/>
    <var-decl name='to_ambi_builder_add_elements' type-id='812bf630' mangled-name='to_ambi_builder_add_elements' visibility='default' elf-symbol-id='to_ambi_builder_add_elements'/>
    <var-decl name='to_ambi_builder_add_general' type-id='af479e76' mangled-name='to_ambi_builder_add_general' visibility='default' elf-symbol-id='to_ambi_builder_add_general'/>
    <var-decl name='to_ambi_builder_assemble' type-id='71a3055c' mangled-name='to_ambi_builder_assemble' visibility='default' elf-symbol-id='to_ambi_builder_assemble'/>
    <var-decl name='to_ambi_builder_clear' type-id='1e7a3c46' mangled-name='to_ambi_builder_clear' visibility='default' elf-symbol-id='to_ambi_builder_clear'/>
    <var-decl name='to_ambi_builder_create' type-id='b2ce540f' mangled-name='to_ambi_builder_create' visibility='default' elf-symbol-id='to_ambi_builder_create'/>
    <var-decl name='to_ambi_builder_create_distributed' type-id='6af21c60' mangled-name='to_ambi_builder_create_distributed' visibility='default' elf-symbol-id='to_ambi_builder_create_distributed'/>
    <var-decl name='to_ambi_builder_destroy' type-id='459da5e9' mangled-name='to_ambi_builder_destroy' visibility='default' elf-symbol-id='to_ambi_builder_destroy'/>
    <var-decl name='to_ambi_builder_reassemble' type-id='90332774' mangled-name='to_ambi_builder_reassemble' visibility='default' elf-symbol-id='to_ambi_builder_reassemble'/>
    <var-decl name='to_ambi_compare_exchange_i32' type-id='f72c3b04' mangled-name='to_ambi_compare_exchange_i32' visibility='default' elf-symbol-id='to_ambi_compare_exchange_i32'/>
    <var-decl name='to_ambi_compare_exchange_i64' type-id='481d5ccd' mangled-name='to_ambi_compare_exchange_i64' visibility='default' elf-symbol-id='to_ambi_compare_exchange_i64'/>
    <var-decl name='to_ambi_compile' type-id='f026f00c' mangled-name='to_ambi_compile' visibility='default' elf-symbol-id='to_ambi_compile'/>
    <var-decl name='to_ambi_context_agree' type-id='d4032455' mangled-name='to_ambi_context_agree' visibility='default' elf-symbol-id='to_ambi_context_agree'/>
    <var-decl name='to_ambi_context_count' type-id='69ac5686' mangled-name='to_ambi_context_count' visibility='default' elf-symbol-id='to_ambi_context_count'/>
    <var-decl name='to_ambi_context_create' type-id='1d5c51db' mangled-name='to_ambi_context_create' visibility='default' elf-symbol-id='to_ambi_context_create'/>
    <var-decl name='to_ambi_context_create_with' type-id='e2e3009c' mangled-name='to_ambi_context_create_with' visibility='default' elf-symbol-id='to_ambi_context_create_with'/>
    <var-decl name='to_ambi_context_destroy' type-id='6ff28ec5' mangled-name='to_ambi_context_destroy' visibility='default' elf-symbol-id='to_ambi_context_destroy'/>
    <var-decl name='to_ambi_context_index' type-id='5695466d' mangled-name='to_ambi_context_index' visibility='default' elf-symbol-id='to_ambi_context_index'/>
    <var-decl name='to_ambi_context_info' type-id='d7f1ddaa' mangled-name='to_ambi_context_info' visibility='default' elf-symbol-id='to_ambi_context_info'/>
    <var-decl name='to_ambi_context_kind' type-id='478341f5' mangled-name='to_ambi_context_kind' visibility='default' elf-symbol-id='to_ambi_context_kind'/>
    <var-decl name='to_ambi_context_processes' type-id='5695466d' mangled-name='to_ambi_context_processes' visibility='default' elf-symbol-id='to_ambi_context_processes'/>
    <var-decl name='to_ambi_context_rank' type-id='5695466d' mangled-name='to_ambi_context_rank' visibility='default' elf-symbol-id='to_ambi_context_rank'/>
    <var-decl name='to_ambi_context_set_progress' type-id='47510e57' mangled-name='to_ambi_context_set_progress' visibility='default' elf-symbol-id='to_ambi_context_set_progress'/>
    <var-decl name='to_ambi_context_set_stream' type-id='7503a0f0' mangled-name='to_ambi_context_set_stream' visibility='default' elf-symbol-id='to_ambi_context_set_stream'/>
    <var-decl name='to_ambi_context_stream' type-id='b256fbd6' mangled-name='to_ambi_context_stream' visibility='default' elf-symbol-id='to_ambi_context_stream'/>
    <var-decl name='to_ambi_context_synchronize' type-id='3cb7e89e' mangled-name='to_ambi_context_synchronize' visibility='default' elf-symbol-id='to_ambi_context_synchronize'/>
    <var-decl name='to_ambi_cover' type-id='c7f8fe96' mangled-name='to_ambi_cover' visibility='default' elf-symbol-id='to_ambi_cover'/>
    <var-decl name='to_ambi_cover_3d' type-id='b9d650ca' mangled-name='to_ambi_cover_3d' visibility='default' elf-symbol-id='to_ambi_cover_3d'/>
    <var-decl name='to_ambi_descriptor_accumulate' type-id='d2290bc0' mangled-name='to_ambi_descriptor_accumulate' visibility='default' elf-symbol-id='to_ambi_descriptor_accumulate'/>
    <var-decl name='to_ambi_descriptor_destroy' type-id='ed8b6b41' mangled-name='to_ambi_descriptor_destroy' visibility='default' elf-symbol-id='to_ambi_descriptor_destroy'/>
    <var-decl name='to_ambi_descriptor_dot' type-id='33746b0a' mangled-name='to_ambi_descriptor_dot' visibility='default' elf-symbol-id='to_ambi_descriptor_dot'/>
    <var-decl name='to_ambi_descriptor_dot_general' type-id='236405c3' mangled-name='to_ambi_descriptor_dot_general' visibility='default' elf-symbol-id='to_ambi_descriptor_dot_general'/>
    <var-decl name='to_ambi_descriptor_exchange' type-id='d2290bc0' mangled-name='to_ambi_descriptor_exchange' visibility='default' elf-symbol-id='to_ambi_descriptor_exchange'/>
    <var-decl name='to_ambi_descriptor_from_blocks' type-id='2a669513' mangled-name='to_ambi_descriptor_from_blocks' visibility='default' elf-symbol-id='to_ambi_descriptor_from_blocks'/>
    <var-decl name='to_ambi_descriptor_from_count' type-id='2a669513' mangled-name='to_ambi_descriptor_from_count' visibility='default' elf-symbol-id='to_ambi_descriptor_from_count'/>
    <var-decl name='to_ambi_descriptor_from_graph' type-id='57736430' mangled-name='to_ambi_descriptor_from_graph' visibility='default' elf-symbol-id='to_ambi_descriptor_from_graph'/>
    <var-decl name='to_ambi_descriptor_from_indices' type-id='cff3f31c' mangled-name='to_ambi_descriptor_from_indices' visibility='default' elf-symbol-id='to_ambi_descriptor_from_indices'/>
    <var-decl name='to_ambi_descriptor_from_owners' type-id='54683b87' mangled-name='to_ambi_descriptor_from_owners' visibility='default' elf-symbol-id='to_ambi_descriptor_from_owners'/>
    <var-decl name='to_ambi_descriptor_gather' type-id='1dffa01e' mangled-name='to_ambi_descriptor_gather' visibility='default' elf-symbol-id='to_ambi_descriptor_gather'/>
    <var-decl name='to_ambi_descriptor_ghosts' type-id='5f6a5889' mangled-name='to_ambi_descriptor_ghosts' visibility='default' elf-symbol-id='to_ambi_descriptor_ghosts'/>
    <var-decl name='to_ambi_descriptor_norm' type-id='52071afe' mangled-name='to_ambi_descriptor_norm' visibility='default' elf-symbol-id='to_ambi_descriptor_norm'/>
    <var-decl name='to_ambi_descriptor_owned' type-id='5f6a5889' mangled-name='to_ambi_descriptor_owned' visibility='default' elf-symbol-id='to_ambi_descriptor_owned'/>
    <var-decl name='to_ambi_descriptor_read' type-id='3710d556' mangled-name='to_ambi_descriptor_read' visibility='default' elf-symbol-id='to_ambi_descriptor_read'/>
    <var-decl name='to_ambi_descriptor_scatter' type-id='1dffa01e' mangled-name='to_ambi_descriptor_scatter' visibility='default' elf-symbol-id='to_ambi_descriptor_scatter'/>
    <var-decl name='to_ambi_descriptor_to_global' type-id='3b53fbd0' mangled-name='to_ambi_descriptor_to_global' visibility='default' elf-symbol-id='to_ambi_descriptor_to_global'/>
    <var-decl name='to_ambi_descriptor_to_local' type-id='3b53fbd0' mangled-name='to_ambi_descriptor_to_local' visibility='default' elf-symbol-id='to_ambi_descriptor_to_local'/>
    <var-decl name='to_ambi_descriptor_total' type-id='5f6a5889' mangled-name='to_ambi_descriptor_total' visibility='default' elf-symbol-id='to_ambi_descriptor_total'/>
    <var-decl name='to_ambi_descriptor_with_ghosts' type-id='3515807e' mangled-name='to_ambi_descriptor_with_ghosts' visibility='default' elf-symbol-id='to_ambi_descriptor_with_ghosts'/>
    <var-decl name='to_ambi_descriptor_write' type-id='35d082ef' mangled-name='to_ambi_descriptor_write' visibility='default' elf-symbol-id='to_ambi_descriptor_write'/>
    <var-decl name='to_ambi_device_count' type-id='8e59ab49' mangled-name='to_ambi_device_count' visibility='default' elf-symbol-id='to_ambi_device_count'/>
    <var-decl name='to_ambi_device_describe' type-id='101c6288' mangled-name='to_ambi_device_describe' visibility='default' elf-symbol-id='to_ambi_device_describe'/>
    <var-decl name='to_ambi_device_get' type-id='8e59ab49' mangled-name='to_ambi_device_get' visibility='default' elf-symbol-id='to_ambi_device_get'/>
    <var-decl name='to_ambi_device_kind' type-id='36b5e028' mangled-name='to_ambi_device_kind' visibility='default' elf-symbol-id='to_ambi_device_kind'/>
    <var-decl name='to_ambi_device_set' type-id='26434e67' mangled-name='to_ambi_device_set' visibility='default' elf-symbol-id='to_ambi_device_set'/>
    <var-decl name='to_ambi_dim' type-id='67822c1c' mangled-name='to_ambi_dim' visibility='default' elf-symbol-id='to_ambi_dim'/>
    <var-decl name='to_ambi_event_create' type-id='9244d4be' mangled-name='to_ambi_event_create' visibility='default' elf-symbol-id='to_ambi_event_create'/>
    <var-decl name='to_ambi_event_destroy' type-id='3584952c' mangled-name='to_ambi_event_destroy' visibility='default' elf-symbol-id='to_ambi_event_destroy'/>
    <var-decl name='to_ambi_event_query' type-id='396ecaa2' mangled-name='to_ambi_event_query' visibility='default' elf-symbol-id='to_ambi_event_query'/>
    <var-decl name='to_ambi_event_record' type-id='b9d844a5' mangled-name='to_ambi_event_record' visibility='default' elf-symbol-id='to_ambi_event_record'/>
    <var-decl name='to_ambi_event_seconds' type-id='fc8b11c8' mangled-name='to_ambi_event_seconds' visibility='default' elf-symbol-id='to_ambi_event_seconds'/>
    <var-decl name='to_ambi_event_synchronize' type-id='732c4ec3' mangled-name='to_ambi_event_synchronize' visibility='default' elf-symbol-id='to_ambi_event_synchronize'/>
    <var-decl name='to_ambi_file_has_rhs' type-id='70487b28' mangled-name='to_ambi_file_has_rhs' visibility='default' elf-symbol-id='to_ambi_file_has_rhs'/>
    <var-decl name='to_ambi_file_write' type-id='a30b4c53' mangled-name='to_ambi_file_write' visibility='default' elf-symbol-id='to_ambi_file_write'/>
    <var-decl name='to_ambi_generator_at' type-id='0960d4a5' mangled-name='to_ambi_generator_at' visibility='default' elf-symbol-id='to_ambi_generator_at'/>
    <var-decl name='to_ambi_grid' type-id='c7f8fe96' mangled-name='to_ambi_grid' visibility='default' elf-symbol-id='to_ambi_grid'/>
    <var-decl name='to_ambi_grid_3d' type-id='b9d650ca' mangled-name='to_ambi_grid_3d' visibility='default' elf-symbol-id='to_ambi_grid_3d'/>
    <var-decl name='to_ambi_kernel_allow_shared' type-id='e0d6c35f' mangled-name='to_ambi_kernel_allow_shared' visibility='default' elf-symbol-id='to_ambi_kernel_allow_shared'/>
    <var-decl name='to_ambi_kernel_name' type-id='5783b5c9' mangled-name='to_ambi_kernel_name' visibility='default' elf-symbol-id='to_ambi_kernel_name'/>
    <var-decl name='to_ambi_kernel_parameter' type-id='1d7a0a5f' mangled-name='to_ambi_kernel_parameter' visibility='default' elf-symbol-id='to_ambi_kernel_parameter'/>
    <var-decl name='to_ambi_kernel_parameter_rank' type-id='11bfcdd8' mangled-name='to_ambi_kernel_parameter_rank' visibility='default' elf-symbol-id='to_ambi_kernel_parameter_rank'/>
    <var-decl name='to_ambi_last_error' type-id='e5f872ed' mangled-name='to_ambi_last_error' visibility='default' elf-symbol-id='to_ambi_last_error'/>
    <var-decl name='to_ambi_launch' type-id='9a7bf5c3' mangled-name='to_ambi_launch' visibility='default' elf-symbol-id='to_ambi_launch'/>
    <var-decl name='to_ambi_mark_kernel' type-id='953b12f8' mangled-name='to_ambi_mark_kernel' visibility='default' elf-symbol-id='to_ambi_mark_kernel'/>
    <var-decl name='to_ambi_mark_shared' type-id='b7f9d8e6' mangled-name='to_ambi_mark_shared' visibility='default' elf-symbol-id='to_ambi_mark_shared'/>
    <var-decl name='to_ambi_matrix_add_diagonal' type-id='c749ca76' mangled-name='to_ambi_matrix_add_diagonal' visibility='default' elf-symbol-id='to_ambi_matrix_add_diagonal'/>
    <var-decl name='to_ambi_matrix_add_diagonal_general' type-id='efdb0dfd' mangled-name='to_ambi_matrix_add_diagonal_general' visibility='default' elf-symbol-id='to_ambi_matrix_add_diagonal_general'/>
    <var-decl name='to_ambi_matrix_block_size' type-id='d01f1a6d' mangled-name='to_ambi_matrix_block_size' visibility='default' elf-symbol-id='to_ambi_matrix_block_size'/>
    <var-decl name='to_ambi_matrix_bytes' type-id='d01f1a6e' mangled-name='to_ambi_matrix_bytes' visibility='default' elf-symbol-id='to_ambi_matrix_bytes'/>
    <var-decl name='to_ambi_matrix_col_descriptor' type-id='391d7802' mangled-name='to_ambi_matrix_col_descriptor' visibility='default' elf-symbol-id='to_ambi_matrix_col_descriptor'/>
    <var-decl name='to_ambi_matrix_cols' type-id='d01f1a6e' mangled-name='to_ambi_matrix_cols' visibility='default' elf-symbol-id='to_ambi_matrix_cols'/>
    <var-decl name='to_ambi_matrix_context' type-id='aaf26e03' mangled-name='to_ambi_matrix_context' visibility='default' elf-symbol-id='to_ambi_matrix_context'/>
    <var-decl name='to_ambi_matrix_convert' type-id='0ae88f37' mangled-name='to_ambi_matrix_convert' visibility='default' elf-symbol-id='to_ambi_matrix_convert'/>
    <var-decl name='to_ambi_matrix_destroy' type-id='eca15f75' mangled-name='to_ambi_matrix_destroy' visibility='default' elf-symbol-id='to_ambi_matrix_destroy'/>
    <var-decl name='to_ambi_matrix_diagonal' type-id='7fa3d854' mangled-name='to_ambi_matrix_diagonal' visibility='default' elf-symbol-id='to_ambi_matrix_diagonal'/>
    <var-decl name='to_ambi_matrix_dirichlet' type-id='1be8f8c7' mangled-name='to_ambi_matrix_dirichlet' visibility='default' elf-symbol-id='to_ambi_matrix_dirichlet'/>
    <var-decl name='to_ambi_matrix_export_csr' type-id='b5584ee5' mangled-name='to_ambi_matrix_export_csr' visibility='default' elf-symbol-id='to_ambi_matrix_export_csr'/>
    <var-decl name='to_ambi_matrix_format' type-id='05af1285' mangled-name='to_ambi_matrix_format' visibility='default' elf-symbol-id='to_ambi_matrix_format'/>
    <var-decl name='to_ambi_matrix_format_reason' type-id='05af1285' mangled-name='to_ambi_matrix_format_reason' visibility='default' elf-symbol-id='to_ambi_matrix_format_reason'/>
    <var-decl name='to_ambi_matrix_from_csc' type-id='8b59a350' mangled-name='to_ambi_matrix_from_csc' visibility='default' elf-symbol-id='to_ambi_matrix_from_csc'/>
    <var-decl name='to_ambi_matrix_from_csr' type-id='8b59a350' mangled-name='to_ambi_matrix_from_csr' visibility='default' elf-symbol-id='to_ambi_matrix_from_csr'/>
    <var-decl name='to_ambi_matrix_from_function' type-id='135f56dc' mangled-name='to_ambi_matrix_from_function' visibility='default' elf-symbol-id='to_ambi_matrix_from_function'/>
    <var-decl name='to_ambi_matrix_from_function_distributed' type-id='041d512d' mangled-name='to_ambi_matrix_from_function_distributed' visibility='default' elf-symbol-id='to_ambi_matrix_from_function_distributed'/>
    <var-decl name='to_ambi_matrix_from_triplets' type-id='18890ea5' mangled-name='to_ambi_matrix_from_triplets' visibility='default' elf-symbol-id='to_ambi_matrix_from_triplets'/>
    <var-decl name='to_ambi_matrix_gather' type-id='b3a77ace' mangled-name='to_ambi_matrix_gather' visibility='default' elf-symbol-id='to_ambi_matrix_gather'/>
    <var-decl name='to_ambi_matrix_generate' type-id='d74c1017' mangled-name='to_ambi_matrix_generate' visibility='default' elf-symbol-id='to_ambi_matrix_generate'/>
    <var-decl name='to_ambi_matrix_has_dictionary' type-id='d01f1a6d' mangled-name='to_ambi_matrix_has_dictionary' visibility='default' elf-symbol-id='to_ambi_matrix_has_dictionary'/>
    <var-decl name='to_ambi_matrix_nnz' type-id='d01f1a6e' mangled-name='to_ambi_matrix_nnz' visibility='default' elf-symbol-id='to_ambi_matrix_nnz'/>
    <var-decl name='to_ambi_matrix_norm' type-id='4341f406' mangled-name='to_ambi_matrix_norm' visibility='default' elf-symbol-id='to_ambi_matrix_norm'/>
    <var-decl name='to_ambi_matrix_product' type-id='76064583' mangled-name='to_ambi_matrix_product' visibility='default' elf-symbol-id='to_ambi_matrix_product'/>
    <var-decl name='to_ambi_matrix_product_bytes' type-id='d01f1a6e' mangled-name='to_ambi_matrix_product_bytes' visibility='default' elf-symbol-id='to_ambi_matrix_product_bytes'/>
    <var-decl name='to_ambi_matrix_product_values' type-id='218f5214' mangled-name='to_ambi_matrix_product_values' visibility='default' elf-symbol-id='to_ambi_matrix_product_values'/>
    <var-decl name='to_ambi_matrix_read' type-id='d74c1017' mangled-name='to_ambi_matrix_read' visibility='default' elf-symbol-id='to_ambi_matrix_read'/>
    <var-decl name='to_ambi_matrix_redistribute' type-id='0f6e5a57' mangled-name='to_ambi_matrix_redistribute' visibility='default' elf-symbol-id='to_ambi_matrix_redistribute'/>
    <var-decl name='to_ambi_matrix_row_descriptor' type-id='391d7802' mangled-name='to_ambi_matrix_row_descriptor' visibility='default' elf-symbol-id='to_ambi_matrix_row_descriptor'/>
    <var-decl name='to_ambi_matrix_rows' type-id='d01f1a6e' mangled-name='to_ambi_matrix_rows' visibility='default' elf-symbol-id='to_ambi_matrix_rows'/>
    <var-decl name='to_ambi_matrix_scale' type-id='08e56c75' mangled-name='to_ambi_matrix_scale' visibility='default' elf-symbol-id='to_ambi_matrix_scale'/>
    <var-decl name='to_ambi_matrix_scale_general' type-id='a9ddad10' mangled-name='to_ambi_matrix_scale_general' visibility='default' elf-symbol-id='to_ambi_matrix_scale_general'/>
    <var-decl name='to_ambi_matrix_scale_rows_cols' type-id='b054e770' mangled-name='to_ambi_matrix_scale_rows_cols' visibility='default' elf-symbol-id='to_ambi_matrix_scale_rows_cols'/>
    <var-decl name='to_ambi_matrix_set_coordinates' type-id='11aa1eca' mangled-name='to_ambi_matrix_set_coordinates' visibility='default' elf-symbol-id='to_ambi_matrix_set_coordinates'/>
    <var-decl name='to_ambi_matrix_set_near_null_space' type-id='11aa1eca' mangled-name='to_ambi_matrix_set_near_null_space' visibility='default' elf-symbol-id='to_ambi_matrix_set_near_null_space'/>
    <var-decl name='to_ambi_matrix_set_null_space' type-id='8fa94f0b' mangled-name='to_ambi_matrix_set_null_space' visibility='default' elf-symbol-id='to_ambi_matrix_set_null_space'/>
    <var-decl name='to_ambi_matrix_set_values' type-id='8fa94f0b' mangled-name='to_ambi_matrix_set_values' visibility='default' elf-symbol-id='to_ambi_matrix_set_values'/>
    <var-decl name='to_ambi_matrix_sum' type-id='9c1e903f' mangled-name='to_ambi_matrix_sum' visibility='default' elf-symbol-id='to_ambi_matrix_sum'/>
    <var-decl name='to_ambi_matrix_sum_general' type-id='1d3ce86b' mangled-name='to_ambi_matrix_sum_general' visibility='default' elf-symbol-id='to_ambi_matrix_sum_general'/>
    <var-decl name='to_ambi_matrix_to_csr' type-id='ec85a2ad' mangled-name='to_ambi_matrix_to_csr' visibility='default' elf-symbol-id='to_ambi_matrix_to_csr'/>
    <var-decl name='to_ambi_matrix_total_nnz' type-id='d01f1a6e' mangled-name='to_ambi_matrix_total_nnz' visibility='default' elf-symbol-id='to_ambi_matrix_total_nnz'/>
    <var-decl name='to_ambi_matrix_transpose' type-id='16e4be59' mangled-name='to_ambi_matrix_transpose' visibility='default' elf-symbol-id='to_ambi_matrix_transpose'/>
    <var-decl name='to_ambi_matrix_type' type-id='e105eaa7' mangled-name='to_ambi_matrix_type' visibility='default' elf-symbol-id='to_ambi_matrix_type'/>
    <var-decl name='to_ambi_matrix_value_count' type-id='d01f1a6e' mangled-name='to_ambi_matrix_value_count' visibility='default' elf-symbol-id='to_ambi_matrix_value_count'/>
    <var-decl name='to_ambi_matrix_write' type-id='5256d414' mangled-name='to_ambi_matrix_write' visibility='default' elf-symbol-id='to_ambi_matrix_write'/>
    <var-decl name='to_ambi_memory_allocate' type-id='086b17ea' mangled-name='to_ambi_memory_allocate' visibility='default' elf-symbol-id='to_ambi_memory_allocate'/>
    <var-decl name='to_ambi_memory_copy' type-id='ca075735' mangled-name='to_ambi_memory_copy' visibility='default' elf-symbol-id='to_ambi_memory_copy'/>
    <var-decl name='to_ambi_memory_free' type-id='7503a0f0' mangled-name='to_ambi_memory_free' visibility='default' elf-symbol-id='to_ambi_memory_free'/>
    <var-decl name='to_ambi_memory_queue_copy' type-id='f4057fab' mangled-name='to_ambi_memory_queue_copy' visibility='default' elf-symbol-id='to_ambi_memory_queue_copy'/>
    <var-decl name='to_ambi_memory_queue_set' type-id='55fd6aac' mangled-name='to_ambi_memory_queue_set' visibility='default' elf-symbol-id='to_ambi_memory_queue_set'/>
    <var-decl name='to_ambi_memory_set' type-id='3d4c5876' mangled-name='to_ambi_memory_set' visibility='default' elf-symbol-id='to_ambi_memory_set'/>
    <var-decl name='to_ambi_memory_set_allocator' type-id='8bf1a392' mangled-name='to_ambi_memory_set_allocator' visibility='default' elf-symbol-id='to_ambi_memory_set_allocator'/>
    <var-decl name='to_ambi_memory_trim' type-id='3cb7e89e' mangled-name='to_ambi_memory_trim' visibility='default' elf-symbol-id='to_ambi_memory_trim'/>
    <var-decl name='to_ambi_module_destroy' type-id='a8f1f92e' mangled-name='to_ambi_module_destroy' visibility='default' elf-symbol-id='to_ambi_module_destroy'/>
    <var-decl name='to_ambi_module_from_image' type-id='db864f2c' mangled-name='to_ambi_module_from_image' visibility='default' elf-symbol-id='to_ambi_module_from_image'/>
    <var-decl name='to_ambi_module_from_source' type-id='bd5e4ad7' mangled-name='to_ambi_module_from_source' visibility='default' elf-symbol-id='to_ambi_module_from_source'/>
    <var-decl name='to_ambi_module_kernel' type-id='e0456cd9' mangled-name='to_ambi_module_kernel' visibility='default' elf-symbol-id='to_ambi_module_kernel'/>
    <var-decl name='to_ambi_module_kernel_name' type-id='1c157f85' mangled-name='to_ambi_module_kernel_name' visibility='default' elf-symbol-id='to_ambi_module_kernel_name'/>
    <var-decl name='to_ambi_module_load' type-id='575fd6ee' mangled-name='to_ambi_module_load' visibility='default' elf-symbol-id='to_ambi_module_load'/>
    <var-decl name='to_ambi_module_read' type-id='28da890a' mangled-name='to_ambi_module_read' visibility='default' elf-symbol-id='to_ambi_module_read'/>
    <var-decl name='to_ambi_module_variable_bytes' type-id='5662b53c' mangled-name='to_ambi_module_variable_bytes' visibility='default' elf-symbol-id='to_ambi_module_variable_bytes'/>
    <var-decl name='to_ambi_module_write' type-id='28da890a' mangled-name='to_ambi_module_write' visibility='default' elf-symbol-id='to_ambi_module_write'/>
    <var-decl name='to_ambi_option_at' type-id='9637bf51' mangled-name='to_ambi_option_at' visibility='default' elf-symbol-id='to_ambi_option_at'/>
    <var-decl name='to_ambi_options_check' type-id='26434e67' mangled-name='to_ambi_options_check' visibility='default' elf-symbol-id='to_ambi_options_check'/>
    <var-decl name='to_ambi_program_build' type-id='58864071' mangled-name='to_ambi_program_build' visibility='default' elf-symbol-id='to_ambi_program_build'/>
    <var-decl name='to_ambi_program_execute' type-id='09c92c78' mangled-name='to_ambi_program_execute' visibility='default' elf-symbol-id='to_ambi_program_execute'/>
    <var-decl name='to_ambi_range_pop' type-id='953b12f8' mangled-name='to_ambi_range_pop' visibility='default' elf-symbol-id='to_ambi_range_pop'/>
    <var-decl name='to_ambi_range_push' type-id='2363ae2b' mangled-name='to_ambi_range_push' visibility='default' elf-symbol-id='to_ambi_range_push'/>
    <var-decl name='to_ambi_reason_name' type-id='428f2f08' mangled-name='to_ambi_reason_name' visibility='default' elf-symbol-id='to_ambi_reason_name'/>
    <var-decl name='to_ambi_recording_begin' type-id='3cb7e89e' mangled-name='to_ambi_recording_begin' visibility='default' elf-symbol-id='to_ambi_recording_begin'/>
    <var-decl name='to_ambi_recording_destroy' type-id='9abbb2e5' mangled-name='to_ambi_recording_destroy' visibility='default' elf-symbol-id='to_ambi_recording_destroy'/>
    <var-decl name='to_ambi_recording_end' type-id='7bb32129' mangled-name='to_ambi_recording_end' visibility='default' elf-symbol-id='to_ambi_recording_end'/>
    <var-decl name='to_ambi_recording_replay' type-id='4543a5b0' mangled-name='to_ambi_recording_replay' visibility='default' elf-symbol-id='to_ambi_recording_replay'/>
    <var-decl name='to_ambi_shuffle_f32' type-id='e737ddd3' mangled-name='to_ambi_shuffle_f32' visibility='default' elf-symbol-id='to_ambi_shuffle_f32'/>
    <var-decl name='to_ambi_shuffle_f64' type-id='7769eecb' mangled-name='to_ambi_shuffle_f64' visibility='default' elf-symbol-id='to_ambi_shuffle_f64'/>
    <var-decl name='to_ambi_shuffle_i32' type-id='97eaa6fd' mangled-name='to_ambi_shuffle_i32' visibility='default' elf-symbol-id='to_ambi_shuffle_i32'/>
    <var-decl name='to_ambi_shuffle_i64' type-id='97eaa6fe' mangled-name='to_ambi_shuffle_i64' visibility='default' elf-symbol-id='to_ambi_shuffle_i64'/>
    <var-decl name='to_ambi_solve' type-id='080658a4' mangled-name='to_ambi_solve' visibility='default' elf-symbol-id='to_ambi_solve'/>
    <var-decl name='to_ambi_solver_create' type-id='13a00204' mangled-name='to_ambi_solver_create' visibility='default' elf-symbol-id='to_ambi_solver_create'/>
    <var-decl name='to_ambi_solver_create_with' type-id='21772e85' mangled-name='to_ambi_solver_create_with' visibility='default' elf-symbol-id='to_ambi_solver_create_with'/>
    <var-decl name='to_ambi_solver_destroy' type-id='24d2698b' mangled-name='to_ambi_solver_destroy' visibility='default' elf-symbol-id='to_ambi_solver_destroy'/>
    <var-decl name='to_ambi_solver_history' type-id='fc5d4ff2' mangled-name='to_ambi_solver_history' visibility='default' elf-symbol-id='to_ambi_solver_history'/>
    <var-decl name='to_ambi_solver_level' type-id='4dd16910' mangled-name='to_ambi_solver_level' visibility='default' elf-symbol-id='to_ambi_solver_level'/>
    <var-decl name='to_ambi_solver_precondition' type-id='080658a4' mangled-name='to_ambi_solver_precondition' visibility='default' elf-symbol-id='to_ambi_solver_precondition'/>
    <var-decl name='to_ambi_solver_predict' type-id='16fc7bb5' mangled-name='to_ambi_solver_predict' visibility='default' elf-symbol-id='to_ambi_solver_predict'/>
    <var-decl name='to_ambi_solver_report' type-id='0661ebbd' mangled-name='to_ambi_solver_report' visibility='default' elf-symbol-id='to_ambi_solver_report'/>
    <var-decl name='to_ambi_solver_reset' type-id='2ea7870e' mangled-name='to_ambi_solver_reset' visibility='default' elf-symbol-id='to_ambi_solver_reset'/>
    <var-decl name='to_ambi_solver_set_monitor' type-id='dd47c000' mangled-name='to_ambi_solver_set_monitor' visibility='default' elf-symbol-id='to_ambi_solver_set_monitor'/>
    <var-decl name='to_ambi_solver_stop' type-id='2ea7870e' mangled-name='to_ambi_solver_stop' visibility='default' elf-symbol-id='to_ambi_solver_stop'/>
    <var-decl name='to_ambi_solver_try' type-id='d64c884f' mangled-name='to_ambi_solver_try' visibility='default' elf-symbol-id='to_ambi_solver_try'/>
    <var-decl name='to_ambi_spmm' type-id='8d44344f' mangled-name='to_ambi_spmm' visibility='default' elf-symbol-id='to_ambi_spmm'/>
    <var-decl name='to_ambi_spmm_general' type-id='5028bf63' mangled-name='to_ambi_spmm_general' visibility='default' elf-symbol-id='to_ambi_spmm_general'/>
    <var-decl name='to_ambi_spmv' type-id='72971aa5' mangled-name='to_ambi_spmv' visibility='default' elf-symbol-id='to_ambi_spmv'/>
    <var-decl name='to_ambi_spmv_general' type-id='8a791d59' mangled-name='to_ambi_spmv_general' visibility='default' elf-symbol-id='to_ambi_spmv_general'/>
    <var-decl name='to_ambi_spmv_op' type-id='8d44344f' mangled-name='to_ambi_spmv_op' visibility='default' elf-symbol-id='to_ambi_spmv_op'/>
    <var-decl name='to_ambi_spmv_op_general' type-id='5028bf63' mangled-name='to_ambi_spmv_op_general' visibility='default' elf-symbol-id='to_ambi_spmv_op_general'/>
    <var-decl name='to_ambi_status_name' type-id='7cf01222' mangled-name='to_ambi_status_name' visibility='default' elf-symbol-id='to_ambi_status_name'/>
    <var-decl name='to_ambi_stream_create' type-id='b542ecfc' mangled-name='to_ambi_stream_create' visibility='default' elf-symbol-id='to_ambi_stream_create'/>
    <var-decl name='to_ambi_stream_destroy' type-id='cc1ff5ee' mangled-name='to_ambi_stream_destroy' visibility='default' elf-symbol-id='to_ambi_stream_destroy'/>
    <var-decl name='to_ambi_stream_handle' type-id='5961ed37' mangled-name='to_ambi_stream_handle' visibility='default' elf-symbol-id='to_ambi_stream_handle'/>
    <var-decl name='to_ambi_stream_synchronize' type-id='f3901b6f' mangled-name='to_ambi_stream_synchronize' visibility='default' elf-symbol-id='to_ambi_stream_synchronize'/>
    <var-decl name='to_ambi_stream_wait_event' type-id='9099ee41' mangled-name='to_ambi_stream_wait_event' visibility='default' elf-symbol-id='to_ambi_stream_wait_event'/>
    <var-decl name='to_ambi_thread_barrier' type-id='953b12f8' mangled-name='to_ambi_thread_barrier' visibility='default' elf-symbol-id='to_ambi_thread_barrier'/>
    <var-decl name='to_ambi_thread_dynamic_shared' type-id='0cfacb48' mangled-name='to_ambi_thread_dynamic_shared' visibility='default' elf-symbol-id='to_ambi_thread_dynamic_shared'/>
    <var-decl name='to_ambi_thread_fence' type-id='953b12f8' mangled-name='to_ambi_thread_fence' visibility='default' elf-symbol-id='to_ambi_thread_fence'/>
    <var-decl name='to_ambi_thread_get' type-id='7ea21cc1' mangled-name='to_ambi_thread_get' visibility='default' elf-symbol-id='to_ambi_thread_get'/>
    <var-decl name='to_ambi_thread_set' type-id='9796c8b5' mangled-name='to_ambi_thread_set' visibility='default' elf-symbol-id='to_ambi_thread_set'/>
    <var-decl name='to_ambi_type_name' type-id='e5b65dec' mangled-name='to_ambi_type_name' visibility='default' elf-symbol-id='to_ambi_type_name'/>
    <var-decl name='to_ambi_type_size' type-id='8209ec64' mangled-name='to_ambi_type_size' visibility='default' elf-symbol-id='to_ambi_type_size'/>
    <var-decl name='to_ambi_vector_axpby' type-id='e3c95475' mangled-name='to_ambi_vector_axpby' visibility='default' elf-symbol-id='to_ambi_vector_axpby'/>
    <var-decl name='to_ambi_vector_axpby_general' type-id='478e233d' mangled-name='to_ambi_vector_axpby_general' visibility='default' elf-symbol-id='to_ambi_vector_axpby_general'/>
    <var-decl name='to_ambi_vector_copy' type-id='6fe9110f' mangled-name='to_ambi_vector_copy' visibility='default' elf-symbol-id='to_ambi_vector_copy'/>
    <var-decl name='to_ambi_vector_dot' type-id='84a9a78a' mangled-name='to_ambi_vector_dot' visibility='default' elf-symbol-id='to_ambi_vector_dot'/>
    <var-decl name='to_ambi_vector_dot_general' type-id='9a4ace43' mangled-name='to_ambi_vector_dot_general' visibility='default' elf-symbol-id='to_ambi_vector_dot_general'/>
    <var-decl name='to_ambi_vector_fill' type-id='5c643663' mangled-name='to_ambi_vector_fill' visibility='default' elf-symbol-id='to_ambi_vector_fill'/>
    <var-decl name='to_ambi_vector_fill_general' type-id='7766224c' mangled-name='to_ambi_vector_fill_general' visibility='default' elf-symbol-id='to_ambi_vector_fill_general'/>
    <var-decl name='to_ambi_vector_multiply' type-id='8c3dd17e' mangled-name='to_ambi_vector_multiply' visibility='default' elf-symbol-id='to_ambi_vector_multiply'/>
    <var-decl name='to_ambi_vector_norm' type-id='b0ed547e' mangled-name='to_ambi_vector_norm' visibility='default' elf-symbol-id='to_ambi_vector_norm'/>
    <var-decl name='to_ambi_vector_read' type-id='549fc46d' mangled-name='to_ambi_vector_read' visibility='default' elf-symbol-id='to_ambi_vector_read'/>
    <var-decl name='to_ambi_vector_scale' type-id='5c643663' mangled-name='to_ambi_vector_scale' visibility='default' elf-symbol-id='to_ambi_vector_scale'/>
    <var-decl name='to_ambi_vector_scale_general' type-id='7766224c' mangled-name='to_ambi_vector_scale_general' visibility='default' elf-symbol-id='to_ambi_vector_scale_general'/>
    <var-decl name='to_ambi_vector_write' type-id='95e1746f' mangled-name='to_ambi_vector_write' visibility='default' elf-symbol-id='to_ambi_vector_write'/>
    <var-decl name='to_ambi_version' type-id='e5f872ed' mangled-name='to_ambi_version' visibility='default' elf-symbol-id='to_ambi_version'/>
    <function-type size-in-bits='64' id='be2ef035'>
      <parameter type-id='b5cfb25d'/>
      <return type-id='98ef8310'/>
    </function-type>
    <function-type size-in-bits='64' id='3ef9418f'>
      <parameter type-id='5e051ca1'/>
      <return type-id='98ef8310'/>
    </function-type>
    <function-type size-in-bits='64' id='7e40ff54'>
      <parameter type-id='627fe266'/>
      <return type-id='9e93fd87'/>
    </function-type>
    <function-type size-in-bits='64' id='ecb2c120'>
      <parameter type-id='a0eb0f08'/>
      <return type-id='9e93fd87'/>
    </function-type>
    <function-type size-in-bits='64' id='10fa6a2c'>
      <parameter type-id='9da381c4'/>
      <return type-id='9e93fd87'/>
    </function-type>
    <function-type size-in-bits='64' id='e9e120c9'>
      <parameter type-id='9c313c2d'/>
      <return type-id='9e93fd87'/>
    </function-type>
    <function-type size-in-bits='64' id='1220c7b7'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='9e93fd87'/>
    </function-type>
    <function-type size-in-bits='64' id='087f7320'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9da381c4'/>
      <return type-id='9e93fd87'/>
    </function-type>
    <function-type size-in-bits='64' id='b1b83082'>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <return type-id='fb367277'/>
    </function-type>
    <function-type size-in-bits='64' id='c668b6b8'>
      <parameter type-id='fb367277'/>
      <parameter type-id='fb367277'/>
      <return type-id='e15fce78'/>
    </function-type>
    <function-type size-in-bits='64' id='bed02b1c'>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <return type-id='e15fce78'/>
    </function-type>
    <function-type size-in-bits='64' id='2514e268'>
      <parameter type-id='5e051ca1'/>
      <return type-id='b75a0a19'/>
    </function-type>
    <function-type size-in-bits='64' id='a1351b28'>
      <parameter type-id='8b742703'/>
      <return type-id='acdc394b'/>
    </function-type>
    <function-type size-in-bits='64' id='22080a71'>
      <parameter type-id='95e97e5e'/>
      <return type-id='26b30f4d'/>
    </function-type>
    <function-type size-in-bits='64' id='787d3676'>
      <parameter type-id='b350b183'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='8d5d285c'/>
    </function-type>
    <function-type size-in-bits='64' id='312235dd'>
      <parameter type-id='95e97e5e'/>
      <return type-id='8a7766b1'/>
    </function-type>
    <function-type size-in-bits='64' id='6bd1d6f3'>
      <parameter type-id='2c606b35'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='e4b05607'/>
    </function-type>
    <function-type size-in-bits='64' id='f5a03409'>
      <parameter type-id='b350b183'/>
      <return type-id='856aa1e8'/>
    </function-type>
    <function-type size-in-bits='64' id='7dce0910'>
      <parameter type-id='b5cfb25d'/>
      <return type-id='939a0a95'/>
    </function-type>
    <function-type size-in-bits='64' id='32e3bccb'>
      <parameter type-id='b350b183'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='624e4681'/>
    </function-type>
    <function-type size-in-bits='64' id='403dbc71'>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='d5cab481'>
      <parameter type-id='8b742703'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='ab44e9dd'>
      <parameter type-id='2c606b35'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='ca556d91'>
      <parameter type-id='5e051ca1'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='e4fb0821'>
      <parameter type-id='54740f5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='a6b473a6'>
      <parameter type-id='171bea34'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='cbc963e0'>
      <parameter type-id='717b645a'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='fb743fca'>
      <parameter type-id='9b4a36d0'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='cacf0f16'>
      <parameter type-id='95e97e5e'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='efc294f0'>
      <parameter type-id='b350b183'/>
      <parameter type-id='cb785ebf'/>
      <return type-id='a6370261'/>
    </function-type>
    <function-type size-in-bits='64' id='24d49bbd'>
      <parameter type-id='dd6c88af'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a0eb0f08'/>
    </function-type>
    <function-type size-in-bits='64' id='bf19375f'>
      <parameter type-id='a26c2607'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='a0eb0f08'/>
    </function-type>
    <function-type size-in-bits='64' id='a5dd2f5b'>
      <parameter type-id='627fe266'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='f167a85c'>
      <parameter type-id='627fe266'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='21aa7e18'>
      <parameter type-id='627fe266'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='7408d286'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='72cc75ff'>
      <parameter type-id='627fe266'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='b20cdc1e'>
      <parameter type-id='627fe266'/>
      <parameter type-id='00f77c14'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='14e0dd76'>
      <parameter type-id='627fe266'/>
      <parameter type-id='939a0a95'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='391bdaa3'>
      <parameter type-id='627fe266'/>
      <parameter type-id='80f4b756'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='9155cf64'>
      <parameter type-id='627fe266'/>
      <parameter type-id='84b88696'/>
      <parameter type-id='7408d286'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='0d33e018'>
      <parameter type-id='627fe266'/>
      <parameter type-id='6bc060f3'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='ce5df083'>
      <parameter type-id='627fe266'/>
      <parameter type-id='6bc060f3'/>
      <parameter type-id='4443e6ea'/>
      <parameter type-id='63e171df'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='d896ec32'>
      <parameter type-id='627fe266'/>
      <parameter type-id='6bc060f3'/>
      <parameter type-id='63e171df'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='62762cab'>
      <parameter type-id='627fe266'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='5b513da4'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='7db72926'>
      <parameter type-id='627fe266'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='e914d9e8'>
      <parameter type-id='627fe266'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='77606904'>
      <parameter type-id='03426628'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='7819af8d'>
      <parameter type-id='03426628'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='48339c56'>
      <parameter type-id='03426628'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9b4a36d0'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='221f7b3c'>
      <parameter type-id='03426628'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='b16e63c4'>
      <parameter type-id='98ef8310'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='c9212654'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='59abff41'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='6aab630d'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='2666f002'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='84f6581a'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='22d3dd6b'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='70e87780'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='481e4255'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='17a30112'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='1b03a18d'/>
      <parameter type-id='a2beb69f'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='d0139641'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='5b513da4'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='8d2094ab'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='c398959a'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='8700c0e4'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a2beb69f'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='99bdbed3'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a2beb69f'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='3666b899'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='d07d4d49'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9da381c4'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='916524af'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='d07d4d49'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='714b7be3'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='5e841780'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='9b6e860e'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='63e171df'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='3aa7ee51'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='717b645a'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='0a355193'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='9b4a36d0'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='5b513da4'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='80e05cba'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='9b4a36d0'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='5b513da4'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='8debe83e'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='9b4a36d0'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='6bc060f3'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='5b513da4'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='6d336d72'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='9b4a36d0'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='a74ddc90'/>
      <parameter type-id='a74ddc90'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='c398959a'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='5de22164'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='9b4a36d0'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='5b513da4'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='c01f77c7'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='d3d1cda6'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='00529773'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='6d60f45d'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='d3d1cda6'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='2a19e81a'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='505bed1a'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='d3d1cda6'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='075aeec9'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='5b513da4'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='485b599b'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9b4a36d0'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='23869526'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='bb78984e'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9b4a36d0'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9b4a36d0'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='c398959a'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='8050e6b1'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9b4a36d0'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9b4a36d0'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='c398959a'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='2cf209eb'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='1ea95f04'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='43208826'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='32df6e64'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='9da381c4'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='72351e8a'>
      <parameter type-id='98ef8310'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='714b7be3'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='ebe40b2f'>
      <parameter type-id='fb8cd071'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='4bdb5ad6'>
      <parameter type-id='fb8cd071'/>
      <parameter type-id='fb8cd071'/>
      <parameter type-id='7408d286'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='54f5f961'>
      <parameter type-id='fb8cd071'/>
      <parameter type-id='714b7be3'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='bb8313a8'>
      <parameter type-id='fb8cd071'/>
      <parameter type-id='7292109c'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='7fba1e47'>
      <parameter type-id='fe9e9ad0'/>
      <parameter type-id='e15fce78'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='90b48de7'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='0bdd5f93'>
      <parameter type-id='fe9e9ad0'/>
      <parameter type-id='9da381c4'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='18fafce7'>
      <parameter type-id='00f77c14'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='9b7924e1'>
      <parameter type-id='00f77c14'/>
      <parameter type-id='00f77c14'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='0bdf81a0'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='fdb75472'>
      <parameter type-id='00f77c14'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='0bdf81a0'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='f2f0b848'>
      <parameter type-id='00f77c14'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='4c3857c5'>
      <parameter type-id='65dece6f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='cdadf78e'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='ab9a7638'>
      <parameter type-id='65dece6f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='a1613c02'>
      <parameter type-id='65dece6f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='cb785ebf'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='7194d30e'>
      <parameter type-id='434bd91c'/>
      <parameter type-id='714b7be3'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='a1bb4cb4'>
      <parameter type-id='ac41fbca'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='619e728a'>
      <parameter type-id='ac41fbca'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='5ec15016'>
      <parameter type-id='ac41fbca'/>
      <parameter type-id='7d414403'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='06f3935b'>
      <parameter type-id='714b7be3'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='d37d00a5'>
      <parameter type-id='714b7be3'/>
      <parameter type-id='fb8cd071'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='0996ede2'>
      <parameter type-id='c8ec0e7e'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='fb0b944e'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='2f4d2232'>
      <parameter type-id='f6b0c23f'/>
      <parameter type-id='00f77c14'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='996a7e82'>
      <parameter type-id='f6b0c23f'/>
      <parameter type-id='c398959a'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='dd35b5d6'>
      <parameter type-id='b75a0a19'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='b8ccb588'>
      <parameter type-id='b75a0a19'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='7408d286'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='fc3491af'>
      <parameter type-id='b75a0a19'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='d94ca2b3'>
      <parameter type-id='b75a0a19'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='80f4b756'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='498d3054'>
      <parameter type-id='b75a0a19'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='84b88696'/>
      <parameter type-id='7408d286'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='8663d0ee'>
      <parameter type-id='b75a0a19'/>
      <parameter type-id='b75a0a19'/>
      <parameter type-id='9b4a36d0'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='23869526'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='eddbf2a1'>
      <parameter type-id='b75a0a19'/>
      <parameter type-id='b75a0a19'/>
      <parameter type-id='9b4a36d0'/>
      <parameter type-id='a74ddc90'/>
      <parameter type-id='a74ddc90'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='c398959a'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='1aa4fa3c'>
      <parameter type-id='b75a0a19'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='5b513da4'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='a49e689c'>
      <parameter type-id='b75a0a19'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='2494afac'>
      <parameter type-id='b75a0a19'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='505bed1a'/>
      <parameter type-id='d3d1cda6'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='b0e97ba2'>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='c7704996'>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='d3d1cda6'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='3bb826eb'>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='b75a0a19'/>
      <parameter type-id='b75a0a19'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='c398959a'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='842754da'>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='00f77c14'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='77d5350f'>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='c398959a'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='60d9916a'>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='80f4b756'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='a328dc8b'>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='c398959a'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='38609a01'>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='7d3cd834'/>
      <parameter type-id='7d3cd834'/>
      <parameter type-id='7d3cd834'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='f5f3b93c'>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='9add287f'/>
      <parameter type-id='7408d286'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='38baf791'>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='9b4a36d0'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='c2f43894'>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='c398959a'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='826e76a9'>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='cb785ebf'/>
      <parameter type-id='cb785ebf'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='5359e075'>
      <parameter type-id='13956559'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='c55d9407'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='fb0b944e'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='eee81656'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='13956559'/>
      <parameter type-id='13956559'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='338c42ca'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='1e576d9b'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='a7677f5b'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='e1efb945'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='7292109c'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='5e566106'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='f2603680'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='7725a317'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='3e6fc9cc'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='00f77c14'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='206abfc9'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='121eb2e1'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='00f77c14'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='0ddb1c79'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='95574f03'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='c398959a'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='76197c33'>
      <parameter type-id='38032e21'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='00f77c14'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='5a5578c5'>
      <parameter type-id='6ad5fb81'/>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='c398959a'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='7f3da523'>
      <parameter type-id='6ad5fb81'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='7bd58a9f'>
      <parameter type-id='6ad5fb81'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='71fed585'>
      <parameter type-id='717b645a'/>
      <parameter type-id='80f4b756'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='2f3c3f92'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='76d431a1'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='00f77c14'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='9f8ac351'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='aecad576'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='00f77c14'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='b18c5ed5'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='627fe266'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='627fe266'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='1794ea77'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='5e051ca1'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='c398959a'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='d0fb5702'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9956c951'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='699cdb0a'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='505bed1a'/>
      <parameter type-id='cb785ebf'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='1cf8d2eb'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='8fe8c099'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='0db4a909'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='7eab4712'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='7292109c'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='760a53d7'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='80f4b756'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='699bd4b9'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='717b645a'/>
    </function-type>
    <function-type size-in-bits='64' id='857496a9'>
      <parameter type-id='b5cfb25d'/>
      <return type-id='9b4a36d0'/>
    </function-type>
    <function-type size-in-bits='64' id='68cf0f0b'>
      <parameter type-id='5e051ca1'/>
      <return type-id='9b4a36d0'/>
    </function-type>
    <function-type size-in-bits='64' id='2fa756aa'>
      <parameter type-id='dd6c88af'/>
      <parameter type-id='361f7a7d'/>
      <parameter type-id='a6c45d85'/>
      <return type-id='a6c45d85'/>
    </function-type>
    <function-type size-in-bits='64' id='adde5b87'>
      <parameter type-id='a26c2607'/>
      <parameter type-id='a6c45d85'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='a6c45d85'/>
    </function-type>
    <function-type size-in-bits='64' id='e93fdfb7'>
      <parameter type-id='b5cfb25d'/>
      <return type-id='9da381c4'/>
    </function-type>
    <function-type size-in-bits='64' id='7d543682'>
      <parameter type-id='b5cfb25d'/>
      <parameter type-id='34757d2c'/>
      <return type-id='9da381c4'/>
    </function-type>
    <function-type size-in-bits='64' id='fa492d11'>
      <parameter type-id='8b742703'/>
      <return type-id='95e97e5e'/>
    </function-type>
    <function-type size-in-bits='64' id='01b2244c'>
      <parameter type-id='8b742703'/>
      <parameter type-id='34757d2c'/>
      <return type-id='9da381c4'/>
    </function-type>
    <function-type size-in-bits='64' id='263218d5'>
      <parameter type-id='b75a0a19'/>
      <return type-id='9da381c4'/>
    </function-type>
    <function-type size-in-bits='64' id='9f935136'>
      <parameter type-id='b75a0a19'/>
      <parameter type-id='9da381c4'/>
      <return type-id='9da381c4'/>
    </function-type>
    <function-type size-in-bits='64' id='6e51566e'>
      <parameter type-id='2c606b35'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-type>
    <function-type size-in-bits='64' id='7d165701'>
      <parameter type-id='5e051ca1'/>
      <return type-id='95e97e5e'/>
    </function-type>
    <function-type size-in-bits='64' id='7d165702'>
      <parameter type-id='5e051ca1'/>
      <return type-id='9da381c4'/>
    </function-type>
    <function-type size-in-bits='64' id='5113b296'>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-type>
    <function-type size-in-bits='64' id='7929932f'>
      <parameter type-id='dd6c88af'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='d7dc9f06'>
      <parameter type-id='dd6c88af'/>
      <parameter type-id='cb785ebf'/>
      <parameter type-id='9da381c4'/>
      <return type-id='9da381c4'/>
    </function-type>
    <function-type size-in-bits='64' id='11d8b725'>
      <parameter type-id='0b1bd72e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='49fe2281'>
      <parameter type-id='a26c2607'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='49fe2282'>
      <parameter type-id='a26c2607'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='9da381c4'/>
    </function-type>
    <function-type size-in-bits='64' id='6983b3da'>
      <parameter type-id='9b4a36d0'/>
      <return type-id='9da381c4'/>
    </function-type>
    <function-type size-in-bits='64' id='cbcc0495'>
      <parameter type-id='9da381c4'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='95e97e5e'/>
    </function-type>
    <function-type size-in-bits='64' id='af864eea'>
      <parameter type-id='4aafb922'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='825fc9a9'>
      <parameter type-id='cb785ebf'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <return type-id='9da381c4'/>
    </function-type>
    <function-type size-in-bits='64' id='ee076206'>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='7a068067'>
      <parameter type-id='627fe266'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='187b99e5'>
      <parameter type-id='03426628'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='e077c5c1'>
      <parameter type-id='98ef8310'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='5fb7b165'>
      <parameter type-id='a9cf9ba8'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='68cca2c2'>
      <parameter type-id='fb8cd071'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='d50d44d1'>
      <parameter type-id='00f77c14'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='646d9c44'>
      <parameter type-id='65dece6f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='d07061d1'>
      <parameter type-id='434bd91c'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='b1b48307'>
      <parameter type-id='ac41fbca'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='88d26fac'>
      <parameter type-id='714b7be3'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='545c2d06'>
      <parameter type-id='6856fb03'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='b77bdc37'>
      <parameter type-id='80f4b756'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='de0a8f81'>
      <parameter type-id='0b1bd72e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='c93342ce'>
      <parameter type-id='9b6e860e'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='c5c76c9c'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='afb1917e'>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='01bbddcc'>
      <parameter type-id='8b742703'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='87c76e73'>
      <parameter type-id='1cee0356'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='6872aed2'>
      <parameter type-id='9b6e860e'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
</abi-corpus>
