#include "cli/data.h"

#include <stdio.h>

/* Outside `validate` a flaw is only a warning, and a note is not told. */
static void print_findings(const Findings *findings, bool validating) {
    for (const Finding *finding = findings->first; finding; finding = finding->next)
        if (finding->severity != FINDING_NOTE || validating)
            fprintf(stderr, "wavekeep: %s%s\n",
                    finding->severity == FINDING_NOTE                  ? "note: "
                    : finding->severity == FINDING_FLAW && !validating ? "warning: "
                                                                       : "",
                    finding->message);
    if (findings->counts[FINDING_FAULT] == MAX_FINDINGS ||
        findings->counts[FINDING_FLAW] == MAX_FINDINGS)
        fprintf(stderr, "wavekeep: it stopped looking after %d; there may be more\n", MAX_FINDINGS);
}

#define OLD_CONTENT_NOTICE                                                                         \
    " mod does not fit this release's content, so it is played on that of 0.1.0"

/* Tries a lone mod that has faults on the content of 0.1.0. False if it has faults there too. */
static bool fall_back(Mods *mods, Options *options, const char *folder) {
    if (options->folder_count > 1 || !mods_add_to_first_release(mods, folder))
        return false;
    options->notice = "The" OLD_CONTENT_NOTICE ".";
    fputs("wavekeep: warning: the" OLD_CONTENT_NOTICE "\n", stderr);
    return true;
}

bool data_read(Mods *mods, Options *options) {
    const bool validating = options->program == PROGRAM_VALIDATE;
    bool flawed = false;
    for (int32_t i = 0; i < options->folder_count; i++) {
        Findings findings;
        const bool added = mods_add(mods, options->folders[i], &findings);
        print_findings(&findings, validating);
        flawed |= findings.counts[FINDING_FLAW] > 0;
        findings_clear(&findings);
        if (!added)
            return fall_back(mods, options, options->folders[i]) && !validating;
    }
    return !flawed || !validating;
}
