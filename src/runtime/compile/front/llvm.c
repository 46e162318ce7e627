#include "runtime/compile/front/llvm.h"

#include "base/error.h"
#include "base/text.h"
#include "runtime/compile/front/llvm_text.h"
#include "runtime/compile/ptx/translate.h"

#include <stdlib.h>

typedef struct module {
    const llvm_language *language;
    llvm_globals globals;
    buffer *contents;
} module;

/* The back end has no instruction for these intrinsics, and calls nothing. */
static void find_substitute(const module *self, const char *symbol, buffer *name)
{
    if (!begins(symbol, "llvm.")) {
        self->language->find_substitute(symbol, name);
        return;
    }
    const char *operation = symbol + strlen("llvm.");
    int length = (int)strcspn(operation, ".");
    bool is_float = strstr(operation, ".f32") != NULL;
    if (text_is_one_of(operation, (size_t)length,
                       "sin cos exp exp2 log log2 log10 pow lround llround lrint llrint", " "))
        buffer_print(name, "%.*s%s", length, operation, is_float ? "f" : "");
    else if (begins(operation, "powi."))
        buffer_print(name, is_float ? "__powisf2" : "__powidf2");
}

/* As `alloca i8, i64 %bytes`. */
static bool has_growing_frame(const llvm_global *function)
{
    EACH_PIECE (piece, function->first, function->end)
        if (token_is(&piece, "alloca") && begins(piece.text, "alloca i8, i"))
            return true;
    return llvm_has_piece(function, "@llvm.va_start @llvm.stacksave");
}

static const char *find_obstacle(const llvm_global *each, llvm_owner owner)
{
    if (each->is_variable)
        return each->is_constructed && owner == OWNER_USERS_MODULE &&
                       !llvm_has_piece(each, "constant")
                   ? "is used by a module's constructor, and none runs on a device"
                   : NULL;
    if (owner != OWNER_LIBRARY && llvm_has_piece(each, "@_d_eh_enter_catch"))
        return "has an exception handler, as for `catch` or `scope (success)`";
    return llvm_has_piece(each, "asm")                        ? "uses assembly language"
           : llvm_has_piece(each, "x86_fp80 fp128 ppc_fp128") ? "uses a real of over 64 bits"
           : has_growing_frame(each)                          ? "has a frame of no fixed size"
                                                              : NULL;
}

static void rename_global(const module *self, llvm_global *each, const char *prefix,
                          const char *stem)
{
    buffer_truncate(&each->symbol, 0);
    buffer_print(&each->symbol, "%s%s$%td", prefix, stem, each - self->globals.of);
}

static void settle(module *self, llvm_global *each)
{
    const char *symbol = buffer_text(&each->symbol);
    llvm_owner owner = self->language->find_owner(symbol);
    buffer name = {0};
    if (each->is_variable)
        self->language->spell(symbol, &name);
    else
        find_substitute(self, symbol, &name);
    bool is_replaced = !each->is_variable && name.length > 0;
    const char *obstacle = each->is_defined && !is_replaced ? find_obstacle(each, owner) : NULL;
    each->keeps_body = each->is_defined && !is_replaced && obstacle == NULL && owner != OWNER_HOST;
    const char *dot = strrchr(buffer_text(&name), '.');
    if (obstacle != NULL)
        buffer_print(self->contents, "obstacle\t%s\t%s\n", symbol, obstacle);
    else if (is_replaced)
        rename_global(self, each, "", name.data);
    else if (each->is_variable && llvm_has_piece(each, "\"ambi_shared\""))
        rename_global(self, each, PTX_SHARED_PREFIX, dot != NULL ? dot + 1 : "");
    else if (each->is_variable && each->is_defined && owner == OWNER_USERS_MODULE &&
             !llvm_has_piece(each, "constant") && strchr(symbol, '$') == NULL)
        buffer_print(self->contents, "variable\t%s\t%s\n", buffer_text(&name), symbol);
    each->symbol.failed |= name.failed;
    buffer_destroy(&name);
}

static void keep(module *self, llvm_global *used)
{
    if (used == NULL || used->is_kept)
        return;
    used->is_kept = true;
    settle(self, used);
    EACH_PIECE (piece, used->first, used->keeps_body ? used->end : used->first)
        keep(self, llvm_find(&self->globals, piece));
}

static void mark_constructed(module *self, llvm_global *used)
{
    if (used == NULL || used->is_constructed)
        return;
    used->is_constructed = true;
    EACH_PIECE (piece, used->first, used->end)
        mark_constructed(self, llvm_find(&self->globals, piece));
}

/* PTX's names are ASCII. The IR has any other byte as \XX, which becomes one letter, so that the
 * lengths in a mangled name still hold; a number then keeps it unique. */
static void name_globals(module *self)
{
    for (llvm_global *each = self->globals.of; each < self->globals.of + self->globals.count;
         each++) {
        const char *end = each->name.text + each->name.length;
        for (const char *at = each->name.text; at < end; at += *at == '\\' ? 3 : 1)
            buffer_add(&each->symbol, *at == '\\' ? "x" : at, 1);
        if (each->symbol.length < (size_t)each->name.length)
            buffer_print(&each->symbol, "$%td", each - self->globals.of);
        if (self->language->find_owner(buffer_text(&each->symbol)) == OWNER_CONSTRUCTOR)
            mark_constructed(self, each);
    }
}

static bool is_entry(const llvm_global *each)
{
    return begins(each->name.text, LLVM_ENTRY_PREFIX);
}

static void write_kept(module *self, buffer *out)
{
    llvm_global *all = self->globals.of;
    name_globals(self);
    for (int i = 0; i < self->globals.count; i++)
        keep(self, is_entry(&all[i]) ? &all[i] : NULL);
    for (int i = 0; i < self->globals.count; i++)
        if (all[i].is_kept)
            llvm_write(&self->globals, &all[i], is_entry(&all[i]), out);
    buffer_print(out, "declare " LLVM_FENCE "\n");
}

ambi_status llvm_retarget(const char *text, const llvm_language *language, buffer *out,
                          buffer *contents)
{
    module self = {.language = language, .contents = contents};
    buffer_print(out, "target datalayout = \"e-i64:64-i128:128-v16:16-v32:32-n16:32:64\"\n"
                      "target triple = \"nvptx64-nvidia-cuda\"\n");
    ambi_status status = llvm_read(text, &self.globals, out);
    if (status == AMBI_OK && self.globals.count > 0)
        write_kept(&self, out);
    for (int i = 0; i < self.globals.count; i++) {
        out->failed |= self.globals.of[i].symbol.failed;
        buffer_destroy(&self.globals.of[i].symbol);
    }
    free(self.globals.of);
    TRY(status);
    TRY(buffer_status(contents));
    return buffer_status(out);
}
