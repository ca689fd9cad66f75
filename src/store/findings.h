/* All that reading a data folder has to tell its author, in the order in which it was found. */
#ifndef WAVEKEEP_STORE_FINDINGS_H
#define WAVEKEEP_STORE_FINDINGS_H

#include "text/text.h"

typedef enum {
    FINDING_FAULT, /* the content cannot be played */
    FINDING_FLAW,  /* it can, but a part of it will never do what it says */
    FINDING_NOTE,
    SEVERITY_COUNT
} Severity;

/* Of each severity. Reading stops at that many faults. */
enum { MAX_FINDINGS = 1000 };

typedef struct Finding {
    struct Finding *next;
    Severity severity;
    char message[];
} Finding;

/* It starts zeroed. */
typedef struct {
    bool first_only; /* reading stops at the first fault, and no list is kept */
    int32_t counts[SEVERITY_COUNT];
    Failure first_fault;
    Finding *first, *last;
} Findings;

/* Always false, so that a check can `return findings_add(...)`. */
bool findings_add(Findings *findings, Severity severity, const char *format, ...) PRINTF_LIKE(3, 4);

static inline bool findings_fail(Findings *findings, const Failure *failure) {
    return findings_add(findings, FINDING_FAULT, "%s", failure->message);
}

static inline bool findings_have_fault(const Findings *findings) {
    return findings->counts[FINDING_FAULT] > 0;
}

static inline bool findings_want_more(const Findings *findings) {
    return findings->counts[FINDING_FAULT] < (findings->first_only ? 1 : MAX_FINDINGS);
}

/* Empties it, and frees its list. */
void findings_clear(Findings *findings);

#endif
