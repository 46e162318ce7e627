! Matrices with no entries, whose products are the user's own Fortran.
module ambi_operators
  use, intrinsic :: iso_c_binding, only: c_associated, c_f_pointer, c_funloc, c_funptr, c_int, &
      c_loc, c_null_funptr, c_ptr
  use ambi_arrays, only: ambi_array
  use ambi_c, only: AMBI_OK, ambi_matrix_destroy, ambi_matrix_from_function, &
      ambi_matrix_from_function_distributed
  use ambi_contexts, only: ambi_context
  use ambi_descriptors, only: descriptor_handle
  use ambi_errors, only: refusal
  use ambi_numbers, only: is_whole, whole
  use ambi_objects, only: adopt, ambi_object, attach, attachment, belong_to
  implicit none (type, external)
  private
  public :: ambi_operator, ambi_operator_with_adjoint, ambi_product, procedures, adopt_operator

  !> Extend this to give a product its own data.
  type, abstract :: ambi_operator
  contains
    procedure(application), deferred :: apply
  end type ambi_operator

  !> Transposed products, BiCG and LSQR need y = A^H x too.
  type, abstract, extends(ambi_operator) :: ambi_operator_with_adjoint
  contains
    procedure(adjoint_application), deferred :: apply_adjoint
  end type ambi_operator_with_adjoint

  ! Each sets all of y from x, and may use them as any arrays until it returns. `stat` comes as
  ! AMBI_OK; any other value ends the product or the solve, with the latest message.
  abstract interface
    subroutine ambi_product(x, y, stat)
      import
      implicit none (type, external)
      type(ambi_array), intent(in) :: x
      type(ambi_array), intent(inout) :: y
      integer, intent(inout) :: stat
    end subroutine ambi_product

    subroutine application(self, x, y, stat)
      import
      implicit none (type, external)
      class(ambi_operator), intent(inout) :: self
      type(ambi_array), intent(in) :: x
      type(ambi_array), intent(inout) :: y
      integer, intent(inout) :: stat
    end subroutine application

    subroutine adjoint_application(self, x, y, stat)
      import
      implicit none (type, external)
      class(ambi_operator_with_adjoint), intent(inout) :: self
      type(ambi_array), intent(in) :: x
      type(ambi_array), intent(inout) :: y
      integer, intent(inout) :: stat
    end subroutine adjoint_application
  end interface

  !> What the library's pointer for the user leads to: an operator, or else plain procedures.
  type, extends(attachment) :: procedures
    class(ambi_operator), pointer :: operator => null()
    procedure(ambi_product), pointer, nopass :: product => null()
    procedure(ambi_product), pointer, nopass :: adjoint => null()
  end type procedures

contains

  !> `rows` and `cols` are both numbers, or both descriptors.
  subroutine adopt_operator(matrix, context, type, rows, cols, given, status)
    class(ambi_object), intent(inout) :: matrix
    type(ambi_context), intent(in) :: context
    integer, intent(in) :: type
    class(*), intent(in) :: rows, cols
    type(procedures), intent(in) :: given
    integer(c_int), intent(out) :: status
    type(procedures), pointer :: kept
    class(attachment), pointer :: data
    type(c_funptr) :: adjoint
    type(c_ptr) :: made

    allocate (kept, source=given)
    adjoint = c_null_funptr
    if (has_adjoint(given)) adjoint = c_funloc(relay_adjoint)
    if (is_whole(rows)) then
      status = ambi_matrix_from_function(context%handle(), type, whole(rows), whole(cols), &
          c_funloc(relay_product), adjoint, c_loc(kept), made)
    else
      status = ambi_matrix_from_function_distributed(descriptor_handle(rows), &
          descriptor_handle(cols), type, c_funloc(relay_product), adjoint, c_loc(kept), made)
    end if
    call adopt(matrix, made, ambi_matrix_destroy, status)
    if (status == AMBI_OK) then
      data => kept
      call attach(matrix, data)
    else
      deallocate (kept)
    end if
  end subroutine adopt_operator

  logical function has_adjoint(given)
    type(procedures), intent(in) :: given

    has_adjoint = associated(given%adjoint)
    if (.not. associated(given%operator)) return
    select type (operator => given%operator)
    class is (ambi_operator_with_adjoint)
      has_adjoint = .true.
    end select
  end function has_adjoint

  recursive integer(c_int) function relay_product(x, y, user) bind(c, name="")
    type(c_ptr), value :: x, y, user

    relay_product = relay(x, y, user, is_adjoint=.false.)
  end function relay_product

  recursive integer(c_int) function relay_adjoint(x, y, user) bind(c, name="")
    type(c_ptr), value :: x, y, user

    relay_adjoint = relay(x, y, user, is_adjoint=.true.)
  end function relay_adjoint

  recursive integer function relay(x_handle, y_handle, user, is_adjoint) result(stat)
    type(c_ptr), intent(in) :: x_handle, y_handle, user
    logical, intent(in) :: is_adjoint
    type(procedures), pointer :: kept
    type(ambi_array) :: loan, x, y

    call c_f_pointer(user, kept)
    call loan%borrow(x_handle)  ! x, y and any copies of them end with it
    call belong_to(x, loan, x_handle)
    call belong_to(y, loan, y_handle)
    stat = AMBI_OK
    if (associated(kept%operator)) then
      call apply(kept%operator, x, y, is_adjoint, stat)
    else if (is_adjoint) then
      call kept%adjoint(x, y, stat)
    else
      call kept%product(x, y, stat)
    end if
    if (stat == AMBI_OK .and. .not. c_associated(y%handle(), y_handle)) then
      stat = refusal("a product must set the y that it is given, and not destroy or swap it")
    end if
    call loan%destroy()
  end function relay

  recursive subroutine apply(operator, x, y, is_adjoint, stat)
    class(ambi_operator), intent(inout) :: operator
    type(ambi_array), intent(in) :: x
    type(ambi_array), intent(inout) :: y
    logical, intent(in) :: is_adjoint
    integer, intent(inout) :: stat

    if (.not. is_adjoint) then
      call operator%apply(x, y, stat)
      return
    end if
    select type (operator)
    class is (ambi_operator_with_adjoint)
      call operator%apply_adjoint(x, y, stat)
    end select
  end subroutine apply

end module ambi_operators
