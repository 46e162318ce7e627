/* The totals that AMBI_TRACE=1 prints at exit, for the whole process. */
#ifndef BASE_LEDGER_H
#define BASE_LEDGER_H

#include <stdbool.h>
#include <stdint.h>

typedef enum ledger_page { LEDGER_DEVICE, LEDGER_HOST, LEDGER_ARRAYS, LEDGER_PAGES } ledger_page;

typedef struct ledger_line ledger_line;

bool ledger_is_open(void);

/* The line with this name, which lasts until exit. Past a limit, all new names share one. */
ledger_line *ledger_find(ledger_page which, const char *name);

void ledger_add(ledger_line *line, int64_t count, double seconds, int64_t bytes);

#endif
