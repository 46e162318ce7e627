/* A function's instructions. */
#ifndef RUNTIME_COMPILE_PTX_CODE_H
#define RUNTIME_COMPILE_PTX_CODE_H

#include "base/text.h"
#include "runtime/compile/ptx/unit.h"

enum { PTX_MAX_OPERANDS = 5, PTX_MAX_TYPES = 3 };

typedef struct ptx_instruction {
    const ptx_unit *unit;
    const token *first;
    const token *predicate; /* or NULL; a ! may come before it */
    const token *opcode;
    short_text function; /* "do_mul_wide", with only the modifiers that matter */
    const token *types[PTX_MAX_TYPES];
    int type_count;
    const token *operands[PTX_MAX_OPERANDS + 1]; /* each ends just before the next */
    int operand_count;
    int base; /* the operand that is an address, if this only adds to that; otherwise 0 */
} ptx_instruction;

typedef struct ptx_code {
    ptx_instruction *of;
    int count;
} ptx_code;

/* `code` starts as {0}, and free() releases its list also if this fails. */
ambi_status ptx_read_code(const ptx_unit *unit, const ptx_item *function, ptx_code *code);

/* Sets the instructions' bases. PTX has addresses as plain integers, but a compiler can tell shared
 * memory from global, or keep a struct in registers, only if they are pointers. */
ambi_status ptx_find_bases(ptx_code *code);

#endif
