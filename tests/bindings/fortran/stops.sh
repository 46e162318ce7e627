#!/bin/sh
# stops.sh PROGRAM: each mistake of test_stops.f90 ends it by `error stop`, with these words.
failed=0
while read -r mistake words; do
    said=$(GFORTRAN_ERROR_BACKTRACE=0 "$1" "$mistake" 2>&1)
    status=$?
    case "$status $said" in
    "1 "*"ambi: "*"$words"*) ;;
    *)
        echo "FAILED: $mistake ended with $status, and not with '$words': $said"
        failed=1
        ;;
    esac
done <<'END'
no_file        absent.mtx
not_converged  max_iter
other_length   the values have the shape [2], but the array has [3]
not_allocated  the Fortran array is not allocated
from_nothing   the array to copy has not been created
inquiry        the array has not been created, or has been destroyed
dimension      has no dimension 2
real_size      a size or an index must be an integer
text_scalar    a scalar must be a number
rows_and_cols  both be integers, or both be descriptors
geometry       from one to three dimensions
END
exit $failed
