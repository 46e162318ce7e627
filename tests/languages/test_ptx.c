/* Reading PTX: its tokens, what a kernel reaches, and which sums are addresses. */
#include "support.h"

#include "runtime/compile/ptx/translate.h"

#include <stdlib.h>
#include <string.h>

static void expect_tokens(const char *text, const char *expected)
{
    token *list = NULL;
    buffer joined = {0};
    assert_ok(ptx_tokens(text, &list));
    for (const token *at = list + 1; at->kind != TOKEN_END; at++)
        buffer_print(&joined, "%s%.*s", at > list + 1 ? " " : "", at->length, at->text);
    assert_string_equal(buffer_text(&joined), expected);
    buffer_destroy(&joined);
    free(list);
}

static void words_end_at_dots_and_comments_are_dropped(void **state)
{
    (void)state;
    expect_tokens("", "");
    expect_tokens(".reg.u64 %r<3>;", ".reg .u64 %r < 3 > ;");
    expect_tokens("@!%p1\tld.v2.f32 {%f$1,_}, [a$b+-8]; // call x;",
                  "@ ! %p1 ld .v2 .f32 { %f$1 , _ } , [ a$b + - 8 ] ;");
    expect_tokens("mov.f64 %d, 0d3FE0000000000000 /* ; */;", "mov .f64 %d , 0d3FE0000000000000 ;");
    expect_tokens("add.s32 a,0x1e+2", "add .s32 a , 0x1e + 2");
    expect_tokens(".version 7.0\n.target sm_75, debug\n.pragma \"a;//\\\"b\";",
                  ".pragma \"a;//\\\"b\" ;");
}

static void a_token_has_the_line_of_the_loc_before_it(void **state)
{
    (void)state;
    token *list = NULL;
    assert_ok(ptx_tokens("a\n.loc 2 17 4\nb\n.loc 2 0 0\nc\n.loc 9 5 1\nd\n.file 2 \"in\" \"k .d\"",
                         &list));
    assert_null(list[1].file);
    assert_int_equal(strncmp(list[2].file, "\"k .d\"", 6), 0);
    assert_int_equal(list[2].line, 17);
    assert_int_equal(list[3].line, 17);
    assert_null(list[4].file);
    assert_int_equal(list[5].kind, TOKEN_END);
    free(list);
}

static ptx_item *item_named(const ptx_unit *unit, const char *name)
{
    return ptx_find(unit, &(token){.text = name, .length = (int)strlen(name)});
}

static const char sample[] = ".extern .func puts (.param .u64 s);\n"
                             ".extern .func (.param .b32 r) sinf$3 (.param .b32 x);\n"
                             ".func add ();\n"
                             ".global .align 8 .u64 table[2] = {7, generic(text) + 1};\n"
                             ".const .u8 text[2] = {65, -1};\n"
                             ".func add () { .param .b32 p; call (p), sinf$3, (p); ret; }\n"
                             ".func k () { .reg .u64 %a; mov.u64 %a, table; add.u64 %a, %a, 8;\n"
                             "  ld.u64 %a, [%a]; ret; }\n"
                             ".func noisy () { call.uni\nadd,\n(); call puts, (s); }\n"
                             ".func pointing () { .reg .u64 %a; mov.u64 %a, add; }\n"
                             ".section .debug_info { .b8 1 }\n";

static void a_kernel_reaches_what_it_names_and_no_opcode(void **state)
{
    (void)state;
    ptx_unit unit = {0};
    assert_ok(ptx_unit_create(&unit, sample));
    assert_null(ptx_reach(&unit, item_named(&unit, "k")));
    assert_ptr_equal(unit.first_reached, item_named(&unit, "text"));
    assert_ptr_equal(unit.first_reached->next, item_named(&unit, "table"));
    assert_false(item_named(&unit, "add")->is_reached);
    assert_ptr_equal(ptx_reach(&unit, item_named(&unit, "noisy")), item_named(&unit, "puts"));
    assert_true(item_named(&unit, "sinf$3")->is_reached);
    assert_ptr_equal(ptx_reach(&unit, item_named(&unit, "pointing")), item_named(&unit, "add"));
    ptx_unit_destroy(&unit);
}

static ambi_status translate(const char *text, const char *root)
{
    ptx_unit unit = {0};
    buffer out = {0};
    ambi_status status = ptx_unit_create(&unit, text);
    if (status == AMBI_OK && item_named(&unit, root) != NULL &&
        ptx_reach(&unit, item_named(&unit, root)) == NULL)
        status = ptx_translate(&unit, &out);
    ptx_unit_destroy(&unit);
    buffer_destroy(&out);
    return status;
}

static void what_is_not_understood_is_refused_with_its_line(void **state)
{
    (void)state;
    assert_fails(
        translate(".file 1 \"k.adb\"\n.func k () {\n.loc 1 12 1\nsad.u32 a, b, c; }", "k"),
        AMBI_ERROR_COMPILE,
        "k.adb:12: error: this compiles to PTX that a kernel cannot have: sad.u32 a, b, c");
    assert_fails(translate(".func k () { call %r1, (p), shape; }", "k"), AMBI_ERROR_COMPILE,
                 "call %r1");
    assert_fails(translate(".func k () { .reg .v2.u32 %r; }", "k"), AMBI_ERROR_COMPILE, ".v2");
}

/* Under the sanitizers, this shows that nothing is read past the tokens. */
static void ptx_that_is_cut_or_lacks_a_character_is_read_or_refused(void **state)
{
    (void)state;
    int refusals = 0;
    for (size_t i = 0; i < sizeof sample - 1; i++) {
        char *cut = strndup(sample, i);
        char *holed = strdup(sample);
        memmove(holed + i, holed + i + 1, sizeof sample - 1 - i);
        const ambi_status outcomes[] = {translate(cut, "k"), translate(holed, "k"),
                                        translate(holed, "add")};
        for (int j = 0; j < COUNT(outcomes); j++) {
            assert_true(outcomes[j] == AMBI_OK || outcomes[j] == AMBI_ERROR_COMPILE);
            refusals += outcomes[j] != AMBI_OK;
        }
        free(cut);
        free(holed);
    }
    assert_true(refusals > (int)sizeof sample / 2);
}

static void only_a_sum_with_one_possible_address_has_a_base(void **state)
{
    (void)state;
    static const struct {
        const char *instruction;
        int base;
    } lines[] = {
        {"ld.param.u64 p, [in];", 0}, {"ld.u64 q, [p];", 0},
        {"shl.b64 i, q, 2;", 0},      {"add.u64 a, i, p;", 2},
        {"sub.u64 b, a, i;", 1},      {"mad.lo.u64 c, q, 12, b;", 3},
        {"add.u64 e, p, q;", 0},      {"sub.u64 f, p, q;", 0},
        {"add.u64 count, q, 1;", 0},  {"add.u64 member, frame, 16;", 1},
        {"st.u64 [c+4], count;", 0},  {"st.u64 [e], member;", 0},
        {"st.u64 [f], 0;", 0},
    };
    buffer text = {0};
    buffer_print(&text, ".func k () {");
    for (int i = 0; i < COUNT(lines); i++)
        buffer_print(&text, "%s\n", lines[i].instruction);
    buffer_print(&text, "}");
    ptx_unit unit = {0};
    ptx_code body = {0};
    assert_ok(ptx_unit_create(&unit, text.data));
    assert_ok(ptx_read_code(&unit, unit.items, &body));
    assert_ok(ptx_find_bases(&body));
    assert_int_equal(body.count, COUNT(lines));
    for (int i = 0; i < body.count; i++)
        assert_int_equal(body.of[i].base, lines[i].base);
    free(body.of);
    ptx_unit_destroy(&unit);
    buffer_destroy(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_end_at_dots_and_comments_are_dropped),
        cmocka_unit_test(a_token_has_the_line_of_the_loc_before_it),
        cmocka_unit_test(a_kernel_reaches_what_it_names_and_no_opcode),
        cmocka_unit_test(what_is_not_understood_is_refused_with_its_line),
        cmocka_unit_test(ptx_that_is_cut_or_lacks_a_character_is_read_or_refused),
        cmocka_unit_test(only_a_sum_with_one_possible_address_has_a_base),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
