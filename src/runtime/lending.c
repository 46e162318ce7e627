/* Loans and exports that a user holds. */
#include "base/error.h"
#include "base/memory.h"
#include "runtime/array.h"
#include "runtime/recording.h"

typedef struct user_loan {
    loan loan;
    bool is_export;
    struct user_loan *next;
} user_loan;

ambi_status ambi_array_sync(ambi_array *array, ambi_side side)
{
    REQUIRE(array);
    TRY(array_check_side(side));
    loan reading = array_loan(array, side, AMBI_READ, __func__);
    TRY(mirror_acquire(&reading, 1));
    return mirror_release(&reading, 1, AMBI_OK);
}

static ambi_status begin(ambi_array *array, loan wanted, bool is_export, void **pointer)
{
    TRY(array_check_side(wanted.side));
    TRY(recording_forbids(array->context, wanted.cause));
    user_loan *self = memory_allocate(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    *self = (user_loan){wanted, is_export, array->user_loans};
    ambi_status status = is_export ? mirror_export(&self->loan) : mirror_acquire(&self->loan, 1);
    if (status != AMBI_OK) {
        free(self);
        return status;
    }
    array->user_loans = self;
    *pointer = self->loan.pointer;
    return AMBI_OK;
}

static ambi_status end(user_loan **link)
{
    user_loan *self = *link;
    ambi_status status = AMBI_OK;
    if (self->is_export)
        mirror_unexport(&self->loan);
    else
        status = mirror_release(&self->loan, 1, AMBI_OK);
    *link = self->next;
    free(self);
    return status;
}

ambi_status ambi_array_lend(ambi_array *array, ambi_side side, ambi_access access, void **pointer)
{
    REQUIRE(pointer);
    *pointer = NULL;
    REQUIRE(array);
    if (access != AMBI_READ && access != AMBI_WRITE && access != AMBI_READ_WRITE)
        return FAIL(AMBI_ERROR_ARGUMENT, "%d is not an ambi_access", (int)access);
    return begin(array, array_loan(array, side, access, __func__), false, pointer);
}

ambi_status ambi_array_export(ambi_array *array, ambi_side side, void **pointer)
{
    REQUIRE(pointer);
    *pointer = NULL;
    REQUIRE(array);
    return begin(array, array_loan(array, side, AMBI_READ_WRITE, __func__), true, pointer);
}

ambi_status ambi_array_give_back(ambi_array *array, const void *pointer)
{
    REQUIRE(array);
    for (user_loan **link = &array->user_loans; *link != NULL; link = &(*link)->next)
        if ((*link)->loan.pointer == pointer)
            return end(link);
    return FAIL(AMBI_ERROR_ARGUMENT, "%p is not on loan from this array handle", pointer);
}

void array_end_user_loans(ambi_array *array)
{
    while (array->user_loans != NULL)
        end(&array->user_loans);
}
