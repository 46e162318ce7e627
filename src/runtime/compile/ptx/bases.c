/* Which operand of a sum is the address. If the sum is used as one, and all its other terms are
 * known to be numbers, such as products, then it is the term that is left. A sum that is in doubt
 * stays one of integers, which is slower but as right. */
#include "base/common.h"
#include "base/memory.h"
#include "runtime/compile/ptx/code.h"

/* What holds of a register anywhere in its function. */
enum { MAY_BE_ADDRESS = 1, IS_OBJECT = 2, IS_FOLLOWED = 4 };

typedef struct facts {
    token name;
    int flags;
} facts;

typedef struct survey {
    facts *registers; /* by name */
    int count;
    bool has_changed;
} survey;

static int compare(const void *left, const void *right)
{
    return ptx_compare_names(left, right);
}

static facts *find(const survey *self, const token *name)
{
    return bsearch(name, self->registers, (size_t)self->count, sizeof(facts), compare);
}

/* A name that no instruction sets is a variable's or a frame's. */
static int flags_of(const survey *self, const token *operand)
{
    const facts *found = find(self, operand);
    return found != NULL ? found->flags : ptx_is_name(operand) ? MAY_BE_ADDRESS | IS_OBJECT : 0;
}

static void note(survey *self, const token *operand, int flags)
{
    facts *found = find(self, operand);
    if (found != NULL && (found->flags & flags) != flags) {
        found->flags |= flags;
        self->has_changed = true;
    }
}

/* The operands whose address the result may be, as digits; NULL if it may be any. */
static const char *terms_of(const ptx_instruction *each)
{
    static const struct {
        const char *opcodes;
        const char *terms;
    } table[] = {{"mov cvta sub", "1"},
                 {"add selp", "12"},
                 {"mad", "3"},
                 {"mul shl shr div rem neg cvt abs", ""}};
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (token_is_one_of(each->opcode, table[i].opcodes))
            return table[i].terms;
    return NULL;
}

static bool has_term(const ptx_instruction *each, const char *term)
{
    return term != NULL && *term != '\0' && *term - '0' < each->operand_count;
}

/* As of two addresses. */
static bool is_difference(const survey *self, const ptx_instruction *each)
{
    return token_is(each->opcode, "sub") && each->operand_count == 3 &&
           (flags_of(self, each->operands[2]) & MAY_BE_ADDRESS) != 0;
}

static void look_forward(survey *self, const ptx_instruction *each)
{
    const char *term = terms_of(each);
    int flags = term == NULL || token_is(each->operands[1], "{") ? MAY_BE_ADDRESS : 0;
    for (; has_term(each, term); term++)
        flags |= flags_of(self, each->operands[*term - '0']);
    if (is_difference(self, each))
        flags &= ~IS_OBJECT;
    note(self, each->operands[0], flags & ~IS_FOLLOWED);
}

static int find_base(const survey *self, const ptx_instruction *each)
{
    int base = 0;
    if (!token_is_one_of(each->opcode, "add sub mad") || token_is(each->opcode + 1, ".cc") ||
        (flags_of(self, each->operands[0]) & (IS_FOLLOWED | IS_OBJECT)) == 0)
        return 0;
    for (const char *term = terms_of(each); has_term(each, term); term++) {
        if ((flags_of(self, each->operands[*term - '0']) & MAY_BE_ADDRESS) == 0)
            continue;
        if (base > 0)
            return 0;
        base = *term - '0';
    }
    return is_difference(self, each) ? 0 : base;
}

static void look_back(survey *self, ptx_instruction *each)
{
    for (int i = 0; i < each->operand_count; i++)
        if (token_is(each->operands[i], "["))
            note(self, each->operands[i] + 1, IS_FOLLOWED);
    if ((each->base = find_base(self, each)) > 0)
        note(self, each->operands[each->base], IS_FOLLOWED);
    if (token_is_one_of(each->opcode, "mov cvta selp") &&
        (flags_of(self, each->operands[0]) & IS_FOLLOWED) != 0)
        for (const char *term = terms_of(each); has_term(each, term); term++)
            note(self, each->operands[*term - '0'], IS_FOLLOWED);
}

static void list_registers(const ptx_code *code, survey *self)
{
    for (const ptx_instruction *each = code->of; each < code->of + code->count; each++) {
        if (each->operand_count < 2)
            continue;
        bool is_list = token_is(each->operands[0], "{");
        for (const token *at = each->operands[0];
             at < each->operands[1] && (is_list || at == each->operands[0]); at++)
            if (ptx_is_name(at))
                self->registers[self->count++] = (facts){*at, is_list ? MAY_BE_ADDRESS : 0};
    }
    qsort(self->registers, (size_t)self->count, sizeof(facts), compare);
    int kept = 0;
    for (int i = 0; i < self->count; i++) {
        if (kept > 0 && token_equals(&self->registers[kept - 1].name, &self->registers[i].name))
            self->registers[kept - 1].flags |= self->registers[i].flags;
        else
            self->registers[kept++] = self->registers[i];
    }
    self->count = kept;
}

ambi_status ptx_find_bases(ptx_code *code)
{
    int64_t tokens = 0;
    for (int i = 0; i < code->count; i++)
        tokens +=
            code->of[i].operand_count < 2 ? 0 : code->of[i].operands[1] - code->of[i].operands[0];
    survey self = {.registers = memory_allocate(tokens, sizeof(facts))};
    if (self.registers == NULL)
        return AMBI_ERROR_MEMORY;
    list_registers(code, &self);
    do {
        self.has_changed = false;
        for (int i = 0; i < code->count; i++)
            if (code->of[i].operand_count > 1)
                look_forward(&self, &code->of[i]);
    } while (self.has_changed);
    do {
        self.has_changed = false;
        for (int i = code->count - 1; i >= 0; i--)
            if (code->of[i].operand_count > 1)
                look_back(&self, &code->of[i]);
    } while (self.has_changed);
    free(self.registers);
    return AMBI_OK;
}
