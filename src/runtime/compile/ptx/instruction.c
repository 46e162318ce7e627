/* One instruction. `mul.wide.s32 d, a, b` becomes `put(d, do_mul_wide<s32>(a, b))`, and so does
 * whatever else device/language/ptx_instructions.hpp has a function for. */
#include "base/error.h"
#include "base/text.h"
#include "runtime/compile/prelude.h"
#include "runtime/compile/ptx/library.h"
#include "runtime/compile/ptx/translate.h"

/* A real's literal is its bits, after 0f or 0d. */
static void write_number(const token *number, buffer *out)
{
    int kind = number->length > 2 ? text_lower(number->text[1]) : ' ';
    if (kind == 'f' || kind == 'd')
        buffer_print(out, "as<%s>(0x%.*sULL)", kind == 'f' ? "f32" : "f64", number->length - 2,
                     number->text + 2);
    else
        buffer_print(out, "%.*sULL", number->length, number->text);
}

static void write_value(const ptx_instruction *self, const token *at, buffer *out)
{
    const ptx_item *item = ptx_is_name(at) ? ptx_find(self->unit, at) : NULL;
    if (item != NULL && item->is_defined)
        ptx_write_name(self->unit, item, out);
    else if (item != NULL)
        buffer_print(out, "0");
    else if (ptx_is_name(at))
        ptx_write_local_name(at, out);
    else if (at->kind == TOKEN_NUMBER)
        write_number(at, out);
    else
        buffer_add(out, at->text, (size_t)at->length);
}

/* An address is two arguments: its base, and its offset with `more` added. */
static void write_operand(const ptx_instruction *self, int index, int more, buffer *out)
{
    const token *at = self->operands[index];
    const token *end = self->operands[index + 1] - 1;
    bool is_address = token_is(at, "[");
    if (is_address) {
        write_value(self, ++at, out);
        buffer_print(out, ", %d", more);
        at++, end--;
    }
    bool is_sum = !is_address && ptx_is_name(at) && at + 1 < end; /* as name + 4 */
    if (is_sum) {
        buffer_print(out, "as<u64>(");
        write_value(self, at++, out);
        buffer_print(out, ")");
    }
    for (; at < end; at++)
        write_value(self, at, out);
}

/* It is a setp, with one more type for its result. */
static bool is_set(const ptx_instruction *self)
{
    return token_is(self->opcode, "set") && self->type_count == 2;
}

static void write_function(const ptx_instruction *self, buffer *out)
{
    int first = is_set(self);
    if (is_set(self))
        buffer_print(out, "truth<%.*s>(", self->types[0]->length - 1, self->types[0]->text + 1);
    buffer_print(out, "%s", self->function.text);
    for (int i = first; i < self->type_count; i++)
        buffer_print(out, "%s%.*s", i == first ? "<" : ", ", self->types[i]->length - 1,
                     self->types[i]->text + 1);
    buffer_print(out, self->type_count > 0 ? ">(" : "(");
    if (token_is_one_of(self->opcode, "addc subc") || token_is(self->opcode + 1, ".cc"))
        buffer_print(out, "carry, ");
}

static void write_plain(const ptx_instruction *self, buffer *out)
{
    bool has_result = self->operand_count > 0 && !token_is(self->operands[0], "[");
    if (has_result && token_is(self->operands[0], "_")) {
        buffer_print(out, "(void)(");
    } else if (has_result) {
        buffer_print(out, "put(");
        write_operand(self, 0, 0, out);
        buffer_print(out, ", ");
    }
    if (self->base > 0) {
        buffer_print(out, "at<char>(");
        write_operand(self, self->base, 0, out);
        buffer_print(out, ", ");
    }
    write_function(self, out);
    for (int i = has_result; i < self->operand_count; i++) {
        buffer_print(out, i > has_result ? ", " : "");
        if (self->base > 0 && i == self->base)
            buffer_print(out, "0");
        else
            write_operand(self, i, 0, out);
    }
    buffer_print(out, self->base > 0 || is_set(self) ? ")))" : has_result ? "))" : ")");
}

/* What a bracket holds, with its commas. */
static void write_list(const ptx_instruction *self, const token *opening, buffer *out)
{
    for (const token *at = opening + 1, *end = token_closing(opening); at < end; at++)
        write_value(self, at, out);
}

/* A load or a store of {a, b}, one by one. All are read before any is written. */
static void write_vector_access(const ptx_instruction *self, bool is_load, buffer *out)
{
    const token *list = self->operands[!is_load];
    int count = 0;
    for (const token *at = list + 1, *end = token_closing(list); at < end; at++, count++) {
        if (is_load)
            buffer_print(out, "auto part%d = ", count);
        write_function(self, out);
        write_operand(self, is_load, count * ptx_type_bits(self->types[0]) / 8, out);
        buffer_print(out, is_load ? "" : ", ");
        for (; at < end && !token_is(at, ","); at++)
            if (!is_load)
                write_value(self, at, out);
        buffer_print(out, "); ");
    }
    for (int i = 0; is_load && i < count; i++) {
        buffer_print(out, "put(");
        write_value(self, list + 1 + 2 * (ptrdiff_t)i, out);
        buffer_print(out, ", part%d); ", i);
    }
}

/* A move between a register and the {parts} of its bits. */
static void write_packing(const ptx_instruction *self, bool packs, buffer *out)
{
    buffer_print(out, "%s<b%d>(", packs ? "pack" : "unpack", ptx_type_bits(self->types[0]));
    write_operand(self, !packs, 0, out);
    buffer_print(out, ", ");
    write_list(self, self->operands[packs], out);
    buffer_print(out, ")");
}

/* call (result), function, (arguments), where either bracket may be missing. */
static ambi_status write_call(const ptx_instruction *self, buffer *out)
{
    bool has_result = token_is(self->operands[0], "(");
    const ptx_item *callee = ptx_find(self->unit, self->operands[has_result]);
    const token *arguments =
        self->operand_count > has_result + 1 ? self->operands[has_result + 1] : NULL;
    if (callee == NULL || (arguments != NULL && !token_is(arguments, "(")))
        return ptx_refuse(self->opcode);
    bool may_stop = callee->is_defined || library_checks(callee);
    buffer_print(out, may_stop ? "if (!(" : has_result ? "put(" : "(");
    if (callee->is_defined) {
        ptx_write_name(self->unit, callee, out);
        buffer_print(out, "(");
    }
    if (has_result) {
        write_list(self, self->operands[0], out);
        bool has_more = arguments != NULL && !token_is(arguments + 1, ")");
        buffer_print(out, has_more || !callee->is_defined ? ", " : "");
    }
    if (!callee->is_defined)
        library_begin_call(callee, out);
    if (arguments != NULL)
        write_list(self, arguments, out);
    buffer_print(out, may_stop ? "))) return false" : "))");
    return AMBI_OK;
}

static bool has_list(const ptx_instruction *self, int index)
{
    return self->operand_count == 2 && self->type_count == 1 &&
           token_is(self->operands[index], "{");
}

static ambi_status write_operation(const ptx_instruction *self, buffer *out)
{
    const token *opcode = self->opcode;
    if (token_is(opcode, "call") && self->operand_count > 0)
        return write_call(self, out);
    if (token_is(opcode, "bra") && self->operand_count == 1) {
        buffer_print(out, "goto ");
        ptx_write_local_name(self->operands[0], out);
    } else if (token_is_one_of(opcode, "ret exit")) {
        buffer_print(out, token_is(opcode, "ret") ? "return true" : "return false");
    } else if (token_is(opcode, "trap")) {
        buffer_print(out, "return fail_trap({__FILE__, __LINE__})");
    } else if (!prelude_defines("ptx_instructions.hpp", self->function.text)) {
        return ptx_refuse(opcode);
    } else if (!has_list(self, 0) && !has_list(self, 1)) {
        write_plain(self, out);
    } else if (token_is(opcode, "mov")) {
        write_packing(self, has_list(self, 1), out);
    } else {
        write_vector_access(self, has_list(self, 0), out);
    }
    return AMBI_OK;
}

ambi_status ptx_write_instruction(const ptx_instruction *self, buffer *out)
{
    if (self->predicate != NULL) {
        buffer_print(out, token_is(self->predicate - 1, "!") ? "if (!" : "if (");
        ptx_write_local_name(self->predicate, out);
        buffer_print(out, ") ");
    }
    buffer_print(out, "{ ");
    TRY(write_operation(self, out));
    buffer_print(out, "; } ");
    return AMBI_OK;
}
