#include "cc/recipe.h"

#include "base/common.h"
#include "base/error.h"
#include "base/text.h"
#include "device/check/check.h"
#include "device/code.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_ARCHITECTURE = 750, MOST_ARCHITECTURE = 9990 };

typedef enum form {
    SWITCH,
    VALUE,
    LIST,  /* of values, apart by commas */
    WORDS, /* for another program, apart by commas or spaces */
} form;

typedef struct flag {
    const char *names; /* apart by spaces */
    form form;
    slot slot;
    const char *text; /* what a switch stands for, or what comes before each value */
} flag;

static const flag flags[] = {
    {"-c --compile -dc --device-c -dw --device-w", SWITCH, SLOT_GOAL, "-c"},
    {"-E --preprocess", SWITCH, SLOT_GOAL, "-E"},
    {"-M --generate-dependencies", SWITCH, SLOT_GOAL, "-M"},
    {"-MM --generate-nonsystem-dependencies", SWITCH, SLOT_GOAL, "-MM"},
    {"-lib --lib", SWITCH, SLOT_GOAL, "-lib"},
    {"-dlink --device-link", SWITCH, SLOT_GOAL, "-dlink"},
    {"-shared --shared", SWITCH, SLOT_SWITCHES, "-shared"},
    {"-run --run", SWITCH, SLOT_GOAL, "-run"},
    {"-ptx --ptx -cubin --cubin -fatbin --fatbin -cuda --cuda", SWITCH, SLOT_GOAL, "-ptx"},
    {"-V --version", SWITCH, SLOT_GOAL, "--version"},
    {"--cflags", SWITCH, SLOT_GOAL, "--cflags"},
    {"--libs", SWITCH, SLOT_GOAL, "--libs"},
    {"--check", SWITCH, SLOT_SWITCHES, "--check"},
    {"-v --verbose", SWITCH, SLOT_SWITCHES, "-v"},
    {"-G --device-debug", SWITCH, SLOT_SWITCHES, "-G"},
    {"-forward-unknown-to-host-compiler --forward-unknown-to-host-compiler "
     "-forward-unknown-to-host-linker --forward-unknown-to-host-linker "
     "-forward-unknown-opts --forward-unknown-opts",
     SWITCH, SLOT_SWITCHES, "-forward"},
    {"-g --debug -lineinfo --generate-line-info", SWITCH, SLOT_HOST_FLAGS, "-g"},
    {"-pg --profile", SWITCH, SLOT_HOST_FLAGS, "-pg"},
    {"-w --disable-warnings", SWITCH, SLOT_HOST_FLAGS, "-w"},
    {"-Wno-deprecated-declarations --Wno-deprecated-declarations", SWITCH, SLOT_HOST_FLAGS,
     "-Wno-deprecated-declarations"},
    {"-MD --generate-dependencies-with-compile", SWITCH, SLOT_RULE_FLAGS, "-MD"},
    {"-MMD --generate-nonsystem-dependencies-with-compile", SWITCH, SLOT_RULE_FLAGS, "-MMD"},
    {"-MP --generate-dependency-targets", SWITCH, SLOT_RULE_FLAGS, "-MP"},
    {"-MF --dependency-output", VALUE, SLOT_RULE_FLAGS, "-MF"},
    {"-MT --dependency-target-name", VALUE, SLOT_RULE_FLAGS, "-MT"},
    {"-o --output-file", VALUE, SLOT_OUTPUT, ""},
    {"-odir --output-directory", VALUE, SLOT_OUTPUT_FOLDER, ""},
    {"-x --x", VALUE, SLOT_LANGUAGE, ""},
    {"-ccbin --compiler-bindir", VALUE, SLOT_COMPILER, ""},
    {"-std --std", VALUE, SLOT_STANDARD, ""},
    {"-O --optimize", VALUE, SLOT_OPTIMISATION, "-O"},
    {"-arch --gpu-architecture -gencode --generate-code", VALUE, SLOT_ARCHITECTURES, ""},
    {"-default-stream --default-stream", VALUE, SLOT_DEFAULT_STREAM, ""},
    {"-I --include-path", LIST, SLOT_FOLDERS, ""},
    {"-isystem --system-include", LIST, SLOT_SYSTEM_FOLDERS, ""},
    {"-include --pre-include", LIST, SLOT_FORCED_HEADERS, ""},
    {"-D --define-macro", VALUE, SLOT_MACROS, "-D"},
    {"-U --undefine-macro", LIST, SLOT_MACROS, "-U"},
    {"-L --library-path", LIST, SLOT_LIBRARY_FOLDERS, ""},
    {"-l --library", LIST, SLOT_LIBRARIES, ""},
    {"-run-args --run-args", LIST, SLOT_RUN_ARGUMENTS, ""},
    {"-Xcompiler --compiler-options", WORDS, SLOT_HOST_FLAGS, ""},
    {"-Xlinker --linker-options", WORDS, SLOT_LINK_FLAGS, "-Wl,"},
    {"-ftemplate-depth --ftemplate-depth", VALUE, SLOT_HOST_FLAGS, "-ftemplate-depth="},
    /* These tune a GPU's code, or allow what is always allowed here. */
    {"-m64 --m64 -link --link -use_fast_math --use_fast_math -extended-lambda --extended-lambda "
     "-expt-extended-lambda --expt-extended-lambda -expt-relaxed-constexpr "
     "--expt-relaxed-constexpr -Wno-deprecated-gpu-targets --Wno-deprecated-gpu-targets "
     "-allow-unsupported-compiler --allow-unsupported-compiler -res-usage --resource-usage "
     "-restrict --restrict -src-in-ptx --source-in-ptx -dlto --dlink-time-opt -keep --keep "
     "-save-temps --save-temps -extra-device-vectorization --extra-device-vectorization "
     "-Wreorder --Wreorder -Wdefault-stream-launch --Wdefault-stream-launch -err-no "
     "--display-error-number -nodlink --no-device-link -no-compress --no-compress",
     SWITCH, SLOT_IGNORED, ""},
    {"-code --gpu-code -rdc --relocatable-device-code -maxrregcount --maxrregcount -ftz --ftz "
     "-prec-div --prec-div -prec-sqrt --prec-sqrt -fmad --fmad -Xptxas --ptxas-options -Xnvlink "
     "--nvlink-options -Xcudafe -Xfatbin -Xarchive --archive-options -cudart --cudart -cudadevrt "
     "--cudadevrt -m --machine -t --threads -Werror --Werror -diag-suppress --diag-suppress "
     "-diag-warn --diag-warn -diag-error --diag-error -keep-dir --keep-dir -dopt --dopt "
     "-split-compile --split-compile",
     VALUE, SLOT_IGNORED, ""},
};

static const flag *find_flag(const char *word, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        if (text_is_one_of(word, length, flags[i].names, " "))
            return &flags[i];
    return NULL;
}

/* A value follows "=", or at once a flag of one letter. Otherwise *attached stays NULL. */
static const flag *split_flag(const char *word, const char **attached)
{
    size_t length = strcspn(word, "=");
    const flag *found = find_flag(word, length);
    if (found != NULL) {
        *attached = word[length] == '=' ? word + length + 1 : NULL;
        return found;
    }
    found = find_flag(word, 2);
    *attached = word + 2;
    bool takes_text = strchr("IDULlOo", word[1]) != NULL;
    return found != NULL && (takes_text || strspn(word + 2, "0123456789") > 0) ? found : NULL;
}

static void add_values(recipe *self, const flag *given, const char *value)
{
    strings values = {0};
    if (given->form == VALUE)
        strings_add(&values, value);
    else if (given->form == LIST)
        strings_split(&values, value, ",");
    else
        strings_split(&values, value, strstr(value, "-Wl,") != NULL ? " \"" : ", \"");
    for (int i = 0; i < values.count; i++)
        strings_print(&self->of[given->slot], "%s%s", given->text, values.of[i]);
    self->of[given->slot].failed |= values.failed;
    strings_destroy(&values);
}

/* Takes the flag at **next, and moves past it. */
static ambi_status take_flag(recipe *self, const char *const **next)
{
    const char *word = *(*next)++;
    const char *value = NULL;
    const flag *given = split_flag(word, &value);
    if (given == NULL && recipe_has(self, "-forward")) {
        strings_add(&self->of[SLOT_HOST_FLAGS], word);
    } else if (given == NULL || (given->form == SWITCH && value != NULL)) {
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "unknown flag '%s'; one for the C++ compiler goes after -Xcompiler", word);
    } else if (given->form == SWITCH) {
        strings_add(&self->of[given->slot], given->text);
    } else {
        if (value == NULL && **next != NULL)
            value = *(*next)++;
        if (value == NULL || (value[0] == '\0' && given->form != WORDS))
            return FAIL(AMBI_ERROR_ARGUMENT, "%s needs a value", word);
        add_values(self, given, value);
    }
    return AMBI_OK;
}

static ambi_status require_one_of(const recipe *self, slot which, const char *name,
                                  const char *choices)
{
    const char *value = recipe_value(self, which, NULL);
    if (value == NULL || text_is_one_of(value, strlen(value), choices, " "))
        return AMBI_OK;
    return FAIL(AMBI_ERROR_ARGUMENT, "%s is '%s'; give one of: %s", name, value, choices);
}

ambi_status recipe_parse(const char *const *words, recipe *parsed)
{
    while (*words != NULL) {
        if (**words == '-') {
            TRY(take_flag(parsed, &words));
        } else { /* to a compiler, @FILE would be a file of more flags */
            strings_print(&parsed->of[SLOT_INPUTS], "%s%s", **words == '@' ? "./" : "", *words);
            words++;
        }
    }
    for (int i = 0; i < SLOT_COUNT; i++)
        TRY(strings_status(&parsed->of[i]));
    bool is_checked = recipe_has(parsed, "--check") || check_is_asked();
    parsed->target = is_checked ? TARGET_CHECKED : "portable";
    TRY(require_one_of(parsed, SLOT_LANGUAGE, "-x", "cu c++ c"));
    TRY(require_one_of(parsed, SLOT_DEFAULT_STREAM, "--default-stream", "legacy null per-thread"));
    return require_one_of(parsed, SLOT_STANDARD, "-std", "c++03 c++11 c++14 c++17 c++20");
}

void recipe_destroy(recipe *self)
{
    for (int i = 0; i < SLOT_COUNT; i++)
        strings_destroy(&self->of[i]);
}

const char *recipe_value(const recipe *self, slot which, const char *fallback)
{
    const strings *given = &self->of[which];
    return given->count > 0 ? given->of[given->count - 1] : fallback;
}

bool recipe_has(const recipe *self, const char *switch_name)
{
    return strings_contain(&self->of[SLOT_SWITCHES], switch_name);
}

bool recipe_is_checked(const recipe *self)
{
    return strcmp(self->target, TARGET_CHECKED) == 0;
}

/* Each is as "sm_80", "native" or "arch=compute_80,code=sm_80". */
int recipe_architecture(const recipe *self)
{
    int64_t newest = LEAST_ARCHITECTURE;
    const strings *given = &self->of[SLOT_ARCHITECTURES];
    for (int i = 0; i < given->count; i++) {
        const char *digits = strpbrk(given->of[i], "0123456789");
        int64_t number = digits != NULL ? strtoll(digits, NULL, 10) : 0;
        newest = max64(newest, 10 * min64(number, MOST_ARCHITECTURE / 10));
    }
    return (int)newest;
}

static const char *suffix_of(const char *input)
{
    const char *dot = strrchr(input, '.');
    return dot != NULL ? dot + 1 : "";
}

bool recipe_is_binary(const char *input)
{
    const char *suffix = suffix_of(input);
    return text_is_one_of(suffix, strlen(suffix), "o obj a so", " ") ||
           strstr(input, ".so.") != NULL;
}

language recipe_language(const recipe *self, const char *input)
{
    if (recipe_is_binary(input))
        return LANGUAGE_NONE;
    const char *suffix = recipe_value(self, SLOT_LANGUAGE, suffix_of(input));
    if (text_is_one_of(suffix, strlen(suffix), "cpp cc cxx c++ C", " "))
        return LANGUAGE_CXX;
    return strcmp(suffix, "cu") == 0  ? LANGUAGE_CUDA
           : strcmp(suffix, "c") == 0 ? LANGUAGE_C
                                      : LANGUAGE_NONE;
}
