module test_arrays
  use, intrinsic :: iso_c_binding, only: c_associated, c_f_pointer, c_loc, c_ptr
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use ambi
  use checks, only: check, check_close, check_failure, context, errmsg, stat
  implicit none (type, external)
  private
  public :: run_arrays

  type :: pair
    integer(int32) :: x, y
  end type pair

contains

  subroutine run_arrays()
    call arrays_keep_their_bounds()
    call every_rank_comes_back()
    call sections_go_both_ways()
    call parts_go_by_subscripts()
    call misfits_are_refused()
    call assignment_copies_values()
    call numbers_are_converted_or_refused()
    call loans_have_bounds()
    call wrapped_memory_is_not_copied()
    call empty_arrays_work()
    call a_bound_of_minus_one_is_a_bound()
    call records_go_by_address()
    call only_stale_parts_move()
    call raw_memory_goes_round()
  end subroutine run_arrays

  subroutine arrays_keep_their_bounds()
    type(ambi_array) :: u
    real(real64), allocatable :: field(:, :), flat(:)
    integer :: extents(0:3)

    call u%create(context, AMBI_F64, [6, 4], lower=[0, -1])
    u = 1
    call u%get(field)
    call check(all(lbound(field) == [0, -1] .and. ubound(field) == [5, 2]), "get gives the bounds")
    call check(all(nint(field) == 1), "one number goes to every element")
    call check(u%rank() == 2, "the rank")
    call check(all(u%shape() == [6, 4]) .and. u%size() == 24, "the shape and the size")
    call check(all([u%lbound(2), u%ubound(1), u%ubound(2)] == [-1, 5, 2]), "the bounds")
    call u%get(flat)
    call check(lbound(flat, 1) == 1 .and. size(flat) == 24, "a flat copy counts from 1")
    extents = [2, 3, 12, 2]
    call u%reshape(extents(::2), lower=0_int64)
    call check(all([u%ubound(1), u%ubound(2)] == [1, 11]), "one lower bound serves all")
    call u%destroy()
    call u%create(context, AMBI_I8, extents)
    call check(all(u%shape() == extents), "a shape is read whatever its own bounds")
    call u%destroy()
  end subroutine arrays_keep_their_bounds

  subroutine every_rank_comes_back()
    type(ambi_array) :: u
    integer, allocatable :: three(:, :, :), four(:, :, :, :)
    integer :: seven(1, 2, 1, 3, 1, 2, 2), k

    call u%from_host(context, reshape([(k, k = 1, 24)], [2, 3, 4]))
    call u%get(three)
    call check(three(2, 1, 3) == 14 .and. three(1, 3, 4) == 23, "rank 3 is in Fortran's order")
    call u%reshape([2, 3, 2, 2], lower=[1, 2, 3, 4])
    call u%get(four)
    call check(four(2, 4, 3, 5) == 18, "rank 4 too")
    call u%reshape(shape(seven))
    seven = u
    call check(seven(1, 2, 1, 3, 1, 1, 2) == 18, "and assignment takes any rank")
    call u%get(three, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "rank 3 cannot have the shape [1, 2, 1, 3, 1, 2, 2]")
    call u%destroy()
  end subroutine every_rank_comes_back

  subroutine sections_go_both_ways()
    type(ambi_array) :: u
    integer :: line(6), table(3, 3), k
    type(pair) :: pairs(3)

    line = [(k, k = 1, 6)]
    call u%from_host(context, line(6:1:-2))
    table = 0
    table(2, :) = u
    call check(all(table == reshape([0, 6, 0, 0, 4, 0, 0, 2, 0], [3, 3])), "strides are honoured")
    pairs = [pair(1, 2), pair(3, 4), pair(5, 6)]
    u = pairs%y
    pairs%x = u
    call check(all(pairs%x == [2, 4, 6] .and. pairs%y == [2, 4, 6]), "so are components")
    call through_a_dummy(u, line(::2))
    call check(all(line == [-1, 2, -3, 4, -5, 6]), "and a section that came as an argument")
    call u%destroy()
  end subroutine sections_go_both_ways

  subroutine through_a_dummy(u, section)
    type(ambi_array), intent(inout) :: u
    integer, intent(inout) :: section(:)

    u = section
    section = 0
    section = u
    u = -section
    call u%read(section)
  end subroutine through_a_dummy

  subroutine parts_go_by_subscripts()
    type(ambi_array) :: u, columns
    real(real64) :: corner, column(2)

    call u%create(context, AMBI_F64, [2, 4], lower=0)
    call u%write(real([1, 2], real64), first=1)
    call u%write(7.0_real64, first=[1, 3])
    call columns%view(u, first=2, last=2)
    columns = 5
    call u%read(corner, first=[1, 3])
    call check_close(u, [0, 0, 1, 2, 5, 5, 0, 7], "parts land where their subscripts say")
    call check(nint(corner) == 7 .and. all(columns%shape() == [2, 1]), "an element, and a view")
    call u%fill(9, last=0_int64)
    call u%read(column, first=0)
    call check(all(nint(column) == 9), "fill takes a range")
    call check_close(u, [9, 9, 1, 2, 5, 5, 0, 7], "and no more")
    call u%destroy()
    call check_close(columns, [5, 5], "a view outlives its parent")
    call columns%destroy()
  end subroutine parts_go_by_subscripts

  subroutine misfits_are_refused()
    type(ambi_array) :: u, v
    integer :: turned(3, 2), square(2, 2), four(4)

    call u%from_host(context, reshape([1, 2, 3, 4, 5, 6], [2, 3]))
    call u%read(turned, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "the shape [3, 2], but the array has [2, 3]")
    call u%read(four, 3, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "at [1, 3] in an array from [1, 1] to [2, 3]")
    call u%read(square, [2, 1], stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "do not fit at [2, 1]")
    call u%read(four, 0, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "no element [1, 0]")
    call u%write(real(reshape([1, 2, 3, 4, 5, 6], [2, 3]), real32), stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "holds i32, but the Fortran values are f32")
    call v%view(u, 2, 4, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "no element [2, 4]")
    call v%create(context, AMBI_F64, [-2, -3], stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "no array can have the shape [-2, -3]")
    call v%create(context, AMBI_F64, [2_int64**32, 2_int64**32], stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "no array can have the shape")
    call v%create(context, AMBI_F64, [2, 3], [1, 1, 1], stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "not one for each dimension")
    call v%create(context, AMBI_F64, spread(1, 1, 9), stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "over 8 dimensions")
    call v%create(context, AMBI_F64, 3, options="storag=device", stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "storage")
    call u%read(square, 2)
    call check(all(square == reshape([3, 4, 5, 6], [2, 2])) .and. .not. v%exists(), "no harm done")
    call u%destroy()
  end subroutine misfits_are_refused

  subroutine assignment_copies_values()
    type :: state
      type(ambi_array) :: u, unused
    end type state
    type(state) :: now, before
    type(ambi_array) :: u, u_old

    call u%from_host(context, real([1, 2], real64), lower=0)
    u_old = u
    u = 0
    call check_close(u_old, [1, 2], "assignment makes a copy, and not a second name")
    call check(u_old%lbound(1) == 0, "with the same bounds")
    call u%swap(u_old)
    call check_close(u, [1, 2], "swap changes places")
    now%u = u
    before = now
    now%u = 3
    call check_close(before%u, [1, 2], "a component is copied too")
    u_old = now%u
    call check_close(u_old, [3, 3], "an array that exists takes the values")
    call u%destroy()
    call u_old%destroy()
    call now%u%destroy()
    call before%u%destroy()
  end subroutine assignment_copies_values

  subroutine numbers_are_converted_or_refused()
    type(ambi_array) :: bytes, short, single
    integer(int8) :: bits(2)
    integer(int16) :: lowest

    call bytes%create(context, AMBI_U8, 2)
    bytes = 255
    bits = bytes
    call check(all(bits == -1), "unsigned elements come back with the same bits")
    call bytes%fill(256, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "256 does not fit in u8")
    call bytes%fill(-1, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "-1 does not fit in u8")
    call short%create(context, AMBI_I16, 1)
    short = -32768
    lowest = short
    call check(lowest + 1 == -32767, "the lowest integer fits")
    call short%fill(32768, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "32768 does not fit in i16")
    call short%fill(1.5_real64, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "takes an integer")
    call single%create(context, AMBI_F32, 1)
    call single%fill(1e300_real64, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "too large for f32")
    call ambi_scale(cmplx(0, 1, real32), single, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "imaginary part")
    call bytes%destroy()
    call short%destroy()
    call single%destroy()
  end subroutine numbers_are_converted_or_refused

  subroutine loans_have_bounds()
    type(ambi_array) :: u
    real(real64), pointer :: field(:, :), flat(:)

    call u%create(context, AMBI_F64, [2, 2], lower=0)
    call u%lend(field, AMBI_READ_WRITE)
    field(0, 1) = 3
    call ambi_scale(2, u, stat, errmsg)
    call check_failure(AMBI_ERROR_LENT, "lent")
    call u%give_back(field)
    call check(.not. associated(field), "giving back nullifies")
    call check_close(u, [0, 0, 3, 0], "what was written through the loan is kept")
    call u%give_back(field, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "not associated")
    call u%export(flat)
    flat(1) = 1
    call ambi_scale(2, u)
    call check(all(nint(flat) == [2, 0, 6, 0]), "an exported side stays true")
    call u%give_back(flat)
    call u%destroy()
  end subroutine loans_have_bounds

  subroutine wrapped_memory_is_not_copied()
    type(ambi_array) :: u
    real(real64), target :: field(0:2, 2)
    type(pair), target :: pairs(3)
    integer(int32), pointer :: ys(:)

    field = 1
    call u%wrap(context, field)
    call check(all([u%lbound(1), u%ubound(2)] == [0, 2]), "wrapping keeps the bounds")
    call ambi_scale(4, u)
    call u%sync(AMBI_HOST)
    call check(all(nint(field) == 4), "results reach the wrapped memory")
    call u%destroy()
    call u%wrap(context, field(1, :), stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "not contiguous")
    call u%wrap(context, pairs%y, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "not contiguous")
    ys => pairs%y
    call u%wrap(context, ys, stat, errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "not contiguous")
    call u%wrap(context, field(:, 2))
    u = 7
    call u%destroy()
    call check(all(nint(field(:, 1)) == 4 .and. nint(field(:, 2)) == 7), "a column can be wrapped")
  end subroutine wrapped_memory_is_not_copied

  subroutine empty_arrays_work()
    type(ambi_array) :: u, v
    real(real64), allocatable :: values(:)
    real(real64), pointer :: lent(:)

    call u%from_host(context, [real(real64) ::])
    call u%get(values)
    u = values
    u = 2 * values
    call u%write(2 * values, first=1)
    call v%from_host(context, 2 * values)
    call check(v%size() == 0, "an empty expression is empty")
    call v%destroy()
    u = 1
    call u%write(values, first=1)
    call u%lend(lent, AMBI_READ)
    call check(size(values) == 0 .and. size(lent) == 0, "an empty array comes back empty")
    call u%give_back(lent)
    call v%view(u, 1, 0)
    call check(v%size() == 0, "so does an empty section")
    call u%destroy()
    call v%destroy()
  end subroutine empty_arrays_work

  !> gfortran marks an assumed size with that upper bound.
  subroutine a_bound_of_minus_one_is_a_bound()
    type(ambi_array) :: u
    integer, target :: line(-3:-1)
    integer, allocatable :: copy(:)
    integer, pointer :: lent(:)
    integer :: round

    line = [1, 2, 3]
    call u%wrap(context, line)
    do round = 1, 2
      call u%get(copy)
      call u%lend(lent, AMBI_READ)
      call check(copy(-1) == 3 .and. lent(-3) == 1, "the bounds may end at -1")
      call u%give_back(lent)
    end do
    copy = u
    u = copy
    call u%destroy()
  end subroutine a_bound_of_minus_one_is_a_bound

  subroutine records_go_by_address()
    type(ambi_array) :: u, v
    type(pair), pointer :: pairs(:)
    type(c_ptr) :: address

    call u%create(context, AMBI_RECORD, 2, options="record_bytes=8")
    call u%lend(address, AMBI_HOST, AMBI_WRITE)
    call c_f_pointer(address, pairs, u%shape())
    pairs = [pair(1, 2), pair(3, 4)]
    call u%give_back(address)
    v = u
    call v%export(address, AMBI_HOST)
    call c_f_pointer(address, pairs, v%shape())
    call check(all(pairs%y == [2, 4]), "records are copied whole")
    call u%fill(0, stat=stat, errmsg=errmsg)
    call check_failure(AMBI_ERROR_ARGUMENT, "takes no number")
    call u%destroy()
    call v%destroy()
  end subroutine records_go_by_address

  subroutine only_stale_parts_move()
    type(ambi_array) :: u
    real(real64) :: tip

    call u%create(context, AMBI_F64, 1000)
    u = 2
    call u%read(tip, first=1000)
    call check(u%count(AMBI_COUNT_DOWNLOAD_BYTES) == merge(0, 8, context%kind() == "cpu"), &
        "reading one element moves one element")
    call u%destroy()
  end subroutine only_stale_parts_move

  subroutine raw_memory_goes_round()
    integer(int32), target :: sent(4), back(4)
    type(ambi_array) :: u
    type(c_ptr) :: device, copy

    sent = [1, 2, 3, 4]
    call ambi_memory_allocate(context, AMBI_MEMORY_DEVICE, 16, device)
    call ambi_memory_copy(context, AMBI_HOST_TO_DEVICE, device, c_loc(sent), 16)
    call ambi_memory_set(context, device, 0, 4)
    call ambi_memory_queue_set(context, device, 255, 8_int64)
    call ambi_memory_queue_copy(context, AMBI_DEVICE_TO_HOST, c_loc(back), device, 16)
    call context%synchronize()
    call check(all(back == [-1, -1, 3, 4]), "raw memory is copied and set in bytes")
    call u%wrap(context, AMBI_I32, [2, 2], AMBI_DEVICE, device)
    call u%read(back(1), first=[1, 2])
    call check(back(1) == 3, "device memory can be wrapped")
    call u%destroy()
    copy = device
    call ambi_memory_free(context, device)
    call ambi_memory_free(context, device)
    call check(.not. c_associated(device), "freeing nullifies")
    call ambi_memory_free(context, copy, stat, errmsg)
    call check(stat == AMBI_ERROR_ARGUMENT, "freeing twice is refused")
    call ambi_memory_trim(context)
  end subroutine raw_memory_goes_round

end module test_arrays
