! What the vectors of all four scalar types share. One is a mirrored array of a process's own
! elements and then its halo's, so every call works on the device, whatever the vector's mold.
module ambi_psblas_vector
  use, intrinsic :: iso_c_binding, only: c_associated, c_double, c_int, c_int64_t, c_null_ptr, c_ptr
  use ambi_c, only: AMBI_HOST, AMBI_OK, AMBI_READ, ambi_array_context, ambi_array_copy, &
      ambi_array_create, ambi_array_destroy, ambi_array_give_back, ambi_array_lend, &
      ambi_array_length, ambi_array_sync, ambi_array_view, ambi_array_wrap, ambi_array_write, &
      ambi_context_rank, ambi_descriptor_dot_general, ambi_descriptor_exchange, &
      ambi_descriptor_gather, ambi_descriptor_norm, ambi_type_size, ambi_vector_axpby_general, &
      ambi_vector_dot_general, ambi_vector_norm
  use ambi_psblas_constants, only: psb_epk_, psb_err_input_asize_small_i_, &
      psb_err_invalid_vect_state_, psb_ipk_
  use ambi_psblas_descriptor, only: check_descriptor, device_of, psb_desc_type
  use ambi_psblas_errors, only: agreed, conclude, refuse
  use ambi_psblas_handle, only: reference
  use ambi_psblas_molds, only: gpu_vector_mold, vector_mold
  use ambi_psblas_text, only: decimal, or_else
  implicit none (type, external)
  private
  public :: dense_vector, check_vector, create, duplicate, fit, wrap, owned_pair, combine, dot, &
      norm, exchange, gather

  type, abstract :: dense_vector
    type(reference) :: array
    logical :: has_gpu_mold = .false.
  contains
    procedure(element_type), deferred, nopass :: element
    procedure :: get_nrows, get_fmt, handle, sync, cnv
    procedure :: sizeof => bytes
  end type dense_vector

  abstract interface
    pure integer(c_int) function element_type()
      import :: c_int
      implicit none (type, external)
    end function element_type
  end interface

contains

  pure integer(psb_ipk_) function get_nrows(x)
    class(dense_vector), intent(in) :: x
    get_nrows = int(max(0_c_int64_t, ambi_array_length(x%handle())))
  end function get_nrows

  pure integer(psb_epk_) function bytes(x)
    class(dense_vector), intent(in) :: x
    bytes = x%get_nrows()*ambi_type_size(x%element())
  end function bytes

  character(len=5) function get_fmt(x)
    class(dense_vector), intent(in) :: x
    get_fmt = merge("GPU ", "BASE", x%has_gpu_mold)
    if (.not. x%array%exists()) get_fmt = "NULL"
  end function get_fmt

  ! The ambi_array, for ambi_c and so for kernels.
  pure type(c_ptr) function handle(x)
    class(dense_vector), intent(in) :: x
    handle = x%array%get()
  end function handle

  ! Brings the host's side up to date. The device's follows when a call reads it.
  subroutine sync(x)
    class(dense_vector), intent(in) :: x
    if (x%array%exists()) call conclude(ambi_array_sync(x%handle(), AMBI_HOST), "sync")
  end subroutine sync

  subroutine cnv(x, mold)
    class(dense_vector), intent(inout) :: x
    class(vector_mold), intent(in), optional :: mold
    if (present(mold)) x%has_gpu_mold = extends_type_of(mold, gpu_vector_mold())
  end subroutine cnv

  integer function check_vector(x, name, least) result(status)
    class(dense_vector), intent(in) :: x
    character(len=*), intent(in) :: name
    integer, intent(in) :: least
    status = AMBI_OK
    if (.not. x%array%exists()) then
      status = refuse(psb_err_invalid_vect_state_, name//" needs psb_geall first")
    else if (x%get_nrows() < least) then
      status = refuse(psb_err_input_asize_small_i_, &
          name//" has "//decimal(x%get_nrows())//" elements, and needs "//decimal(least))
    end if
  end function check_vector

  ! Gives x new zeros.
  integer function create(x, device, length) result(status)
    class(dense_vector), intent(inout) :: x
    type(c_ptr), intent(in) :: device
    integer, intent(in) :: length
    type(c_ptr) :: made
    made = c_null_ptr
    status = ambi_array_create(device, x%element(), int(length, c_int64_t), made)
    call x%array%adopt(made, ambi_array_destroy)
  end function create

  ! Copies on the device.
  integer function duplicate(x, copy) result(status)
    class(dense_vector), intent(in) :: x
    type(reference), intent(inout) :: copy
    type(c_ptr) :: made
    made = c_null_ptr
    status = ambi_array_create(ambi_array_context(x%handle()), x%element(), &
        ambi_array_length(x%handle()), made)
    if (status == AMBI_OK) status = ambi_array_copy(x%handle(), made)
    if (status == AMBI_OK) then
      call copy%adopt(made, ambi_array_destroy)
    else
      call ambi_array_destroy(made)
    end if
  end function duplicate

  ! Gives x a valid descriptor's device, and an element for each of its local indices. Those that x
  ! has keep their values.
  integer function fit(x, desc) result(status)
    class(dense_vector), intent(inout) :: x
    type(psb_desc_type), intent(in) :: desc
    type(reference) :: old
    type(c_ptr) :: values
    integer(c_int64_t) :: kept
    status = check_vector(x, "x", desc%get_local_rows())
    if (status /= AMBI_OK) return
    if (x%get_nrows() == desc%get_local_cols()) then
      if (c_associated(ambi_array_context(x%handle()), device_of(desc))) return
    end if
    kept = min(x%get_nrows(), desc%get_local_cols())
    call old%share(x%array)
    status = create(x, device_of(desc), desc%get_local_cols())
    if (status /= AMBI_OK .or. kept == 0) return
    status = ambi_array_lend(old%get(), AMBI_HOST, AMBI_READ, values)
    if (status == AMBI_OK) then
      status = ambi_array_write(x%handle(), 0_c_int64_t, kept, values)
      status = max(status, ambi_array_give_back(old%get(), values))
    end if
    if (status /= AMBI_OK) call x%array%share(old)
  end function fit

  ! Makes a plain array x's host side, with no copy. If that fails x stays empty, which the call
  ! that uses it then reports.
  subroutine wrap(x, values, length, desc)
    class(dense_vector), intent(inout) :: x
    type(c_ptr), intent(in) :: values
    integer, intent(in) :: length
    type(psb_desc_type), intent(in) :: desc
    type(c_ptr) :: made
    made = c_null_ptr
    if (length == 0) then
      if (create(x, device_of(desc), 0) /= AMBI_OK) return
    else if (ambi_array_wrap(device_of(desc), x%element(), int(length, c_int64_t), AMBI_HOST, &
        values, array=made) == AMBI_OK) then
      call x%array%adopt(made, ambi_array_destroy)
    end if
  end subroutine wrap

  ! The first `length` elements, sharing x's memory.
  integer function leading(x, name, length, part) result(status)
    class(dense_vector), intent(in) :: x
    character(len=*), intent(in) :: name
    integer, intent(in) :: length
    type(reference), intent(inout) :: part
    type(c_ptr) :: made
    status = check_vector(x, name, length)
    if (status /= AMBI_OK) return
    if (x%get_nrows() == length) then
      call part%share(x%array)
    else
      made = c_null_ptr
      status = ambi_array_view(x%handle(), 0_c_int64_t, int(length, c_int64_t), made)
      call part%adopt(made, ambi_array_destroy)
    end if
  end function leading

  ! This process's own elements of two vectors, which have the one-letter `names`.
  integer function owned_pair(x, y, names, desc, parts) result(status)
    class(dense_vector), intent(in) :: x, y
    character(len=2), intent(in) :: names
    type(psb_desc_type), intent(in) :: desc
    type(reference), intent(inout) :: parts(2)
    status = check_descriptor(desc)
    if (status == AMBI_OK) status = leading(x, names(1:1), desc%get_local_rows(), parts(1))
    if (status == AMBI_OK) status = leading(y, names(2:2), desc%get_local_rows(), parts(2))
  end function owned_pair

  ! y = alpha x + beta y. Scalars come by address, here and below.
  integer function combine(alpha, x, beta, y, desc) result(status)
    type(c_ptr), intent(in) :: alpha, beta
    class(dense_vector), intent(in) :: x, y
    type(psb_desc_type), intent(in) :: desc
    type(reference) :: parts(2)
    status = owned_pair(x, y, "xy", desc, parts)
    if (status /= AMBI_OK) return
    status = ambi_vector_axpby_general(alpha, parts(1)%get(), beta, parts(2)%get())
  end function combine

  integer function dot(x, y, desc, global, total) result(status)
    class(dense_vector), intent(in) :: x, y
    type(psb_desc_type), intent(in) :: desc
    logical, intent(in), optional :: global
    type(c_ptr), intent(in) :: total
    type(reference) :: parts(2)
    status = owned_pair(x, y, "xy", desc, parts)
    if (.not. or_else(global, .true.)) then
      if (status == AMBI_OK) status = ambi_vector_dot_general(parts(1)%get(), parts(2)%get(), total)
    else if (status == AMBI_OK) then
      status = ambi_descriptor_dot_general(desc%handle(), parts(1)%get(), parts(2)%get(), total)
    else
      status = agreed(device_of(desc), status)
    end if
  end function dot

  integer function norm(x, which, desc, global, length) result(status)
    class(dense_vector), intent(in) :: x
    integer(c_int), intent(in) :: which
    type(psb_desc_type), intent(in) :: desc
    logical, intent(in), optional :: global
    real(c_double), intent(inout) :: length
    type(reference) :: part
    status = check_descriptor(desc)
    if (status == AMBI_OK) status = leading(x, "x", desc%get_local_rows(), part)
    if (.not. or_else(global, .true.)) then
      if (status == AMBI_OK) status = ambi_vector_norm(part%get(), which, length)
    else if (status == AMBI_OK) then
      status = ambi_descriptor_norm(desc%handle(), part%get(), which, length)
    else
      status = agreed(device_of(desc), status)
    end if
  end function norm

  ! Sets the halo to its owners' values. A vector that has no room for it gets that, if it `grows`.
  integer function exchange(x, desc, grows) result(status)
    class(dense_vector), intent(inout) :: x
    type(psb_desc_type), intent(in) :: desc
    logical, intent(in) :: grows
    type(reference) :: part
    status = check_descriptor(desc, assembled=.true.)
    if (status == AMBI_OK .and. grows) then
      if (x%get_nrows() < desc%get_local_cols()) status = fit(x, desc)
    end if
    if (status == AMBI_OK) status = leading(x, "x", desc%get_local_cols(), part)
    if (status == AMBI_OK) then
      status = ambi_descriptor_exchange(desc%handle(), part%get())
    else
      status = agreed(device_of(desc), status)
    end if
  end function exchange

  ! Collective. On the process `root`, `whole` becomes all elements by their global index.
  integer function gather(x, desc, root, whole) result(status)
    class(dense_vector), intent(in) :: x
    type(psb_desc_type), intent(in) :: desc
    integer, intent(in) :: root
    class(dense_vector), intent(inout) :: whole
    type(reference) :: part
    status = check_descriptor(desc)
    if (status == AMBI_OK) status = leading(x, "locx", desc%get_local_rows(), part)
    if (status == AMBI_OK .and. desc%get_global_rows() > huge(0)) then
      status = refuse(psb_err_invalid_vect_state_, "the whole is too long for one process")
    end if
    if (status == AMBI_OK .and. ambi_context_rank(device_of(desc)) == root) then
      status = create(whole, device_of(desc), int(desc%get_global_rows()))
    end if
    status = agreed(device_of(desc), status)
    if (status /= AMBI_OK) return
    status = ambi_descriptor_gather(desc%handle(), root, part%get(), whole%handle())
  end function gather
end module ambi_psblas_vector
