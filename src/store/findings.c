#include "store/findings.h"

#include <stdlib.h>
#include <string.h>

static void append(Findings *findings, Severity severity, const Text *message) {
    Finding *finding = calloc(1, sizeof *finding + message->length + 1);
    if (!finding)
        return;
    finding->severity = severity;
    memcpy(finding->message, message->data, message->length);
    *(findings->last ? &findings->last->next : &findings->first) = finding;
    findings->last = finding;
}

bool findings_add(Findings *findings, Severity severity, const char *format, ...) {
    if (findings->counts[severity] == MAX_FINDINGS)
        return false;
    Text message = TEXT_OF(sizeof(Failure));
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&message, format, arguments);
    va_end(arguments);
    if (severity == FINDING_FAULT && !findings_have_fault(findings))
        fail(&findings->first_fault, "%s", message.data);
    findings->counts[severity]++;
    if (!findings->first_only)
        append(findings, severity, &message);
    return false;
}

void findings_clear(Findings *findings) {
    while (findings->first) {
        Finding *next = findings->first->next;
        free(findings->first);
        findings->first = next;
    }
    *findings = (Findings){.first_only = findings->first_only};
}
