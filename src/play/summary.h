/* A run as a page of plain text, to share. It holds no name of a player or a profile, no path and
 * no date, so a run and its replay give the same page. */
#ifndef WAVEKEEP_PLAY_SUMMARY_H
#define WAVEKEEP_PLAY_SUMMARY_H

#include "play/session.h"

enum { SUMMARY_SIZE = MAX_SEATS * 31 * 1024 }; /* enough for full ledgers and a full build */

void summary_write(Text *text, const World *w, const Chronicle *chronicle, Assists assists);

/* Writes that of the session's run into the profile's folder, and says in `path` where it is. An
 * earlier one of the same run stays as it is. */
bool summary_keep(const Session *session, Path *path, Failure *failure);

#endif
