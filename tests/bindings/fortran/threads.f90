! Threads with contexts of their own create and destroy objects, and fail, all at once.
program threads
  use ambi
  use checks, only: check, verdict
  implicit none (type, external)
  integer :: thread, wrong

  wrong = 0
  !$omp parallel do num_threads(4) reduction(+:wrong)
  do thread = 1, 4
    wrong = wrong + mistakes(thread)
  end do
  call check(wrong == 0, "threads do not disturb each other")
  call verdict()

contains

  integer function mistakes(length)
    integer, intent(in) :: length
    type(ambi_context) :: context
    type(ambi_array) :: arrays(8)
    character(len=100) :: errmsg, expected
    integer :: round, k

    mistakes = 0
    write (expected, "(a, i0, a)") "there is no element [", -10**length, "]"
    call context%create("cpu threads=1")
    do round = 1, 5000
      do k = 1, size(arrays)
        call arrays(k)%create(context, AMBI_I32, length)
      end do
      call arrays(1)%write(0, first=-10**length, errmsg=errmsg)
      if (index(errmsg, trim(expected)) /= 1) mistakes = mistakes + 1
      if (.not. all(arrays%exists())) mistakes = mistakes + 1
      call arrays%destroy()
    end do
    call context%destroy()
  end function mistakes

end program threads
