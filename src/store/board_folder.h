/* A scoreboard's folder, to which every player of a host can write. An entry is a file named
 * PROFILE.RANDOM.jsonl. Whose it is and when it came are taken from the system, which no player can
 * lie to; all else in the folder is untrusted. Nothing here follows a link, waits on a pipe, or
 * writes to a file that was there before. */
#ifndef WAVEKEEP_STORE_BOARD_FOLDER_H
#define WAVEKEEP_STORE_BOARD_FOLDER_H

#include "store/files.h"

#include <dirent.h>
#include <sys/types.h>

enum { MAX_ENTRY_BYTES = 1 << 20, ENTRY_NAME_SIZE = 152, NS_PER_SECOND = 1000000000 };

typedef struct {
    char name[ENTRY_NAME_SIZE];
    uid_t owner;
    bool ordinary; /* not a link, a pipe or a folder */
    int64_t size;
    int64_t posted; /* its last change, in nanoseconds since 1970; its owner cannot set this back */
    uint64_t stamp; /* differs once the file has changed in any way */
} BoardFile;

/* NULL if it cannot be read. Close it with closedir(). */
DIR *board_folder_open(const char *path, Failure *failure);

/* Whether players can remove one another's files, for want of the sticky bit. */
bool board_folder_is_unguarded(DIR *folder);

/* Tells it from other folders, by whatever path it is reached. */
uint64_t board_folder_identity(DIR *folder);

/* The next file that is named as an entry is. False when there are no more. */
bool board_folder_next(DIR *folder, BoardFile *file);

/* The `size` bytes of an ordinary file within the limit, for the caller to free. NULL if it cannot
 * be read, or has changed since it was listed. */
char *board_folder_read(DIR *folder, const BoardFile *file);

/* Makes an entry that all can read, whatever the umask. False, with errno set, if it cannot. */
bool board_folder_add(DIR *folder, const char *profile, uint64_t random, const char *text);

void board_folder_remove(DIR *folder, const BoardFile *file);

#endif
