/* Whole files in and out. Every failure names the path and the cause. */
#ifndef WAVEKEEP_STORE_FILES_H
#define WAVEKEEP_STORE_FILES_H

#include "text/text.h"

#include <jansson.h>

enum { NEW_FILE_MODE = 0666 }; /* before the user's umask takes its share */

enum { PATH_SIZE = 4096, MAX_FILE_BYTES = 4 << 20 };

typedef struct {
    char text[PATH_SIZE];
} Path;

/* A path that is too long comes out empty, which no file call accepts. */
Path path_of(const char *format, ...) PRINTF_LIKE(1, 2);

bool files_exist(const char *path);

/* What follows the last slash. */
const char *files_name(const char *path);

/* 0 if there is no such file. */
int64_t files_size(const char *path);

bool files_make_folders(const char *path, Failure *failure);
bool files_make_parent(const char *path, Failure *failure);

/* The text after a UTF-8 byte order mark, if it starts with one. */
const char *files_skip_mark(const char *text);

/* A text file of at most MAX_FILE_BYTES, without its byte order mark. The caller frees it. */
char *files_read(const char *path, Failure *failure);

typedef enum {
    WRITE_QUICKLY,     /* it outlasts a kill, but not a power cut */
    WRITE_TO_DISK,     /* it waits for the disk, which takes milliseconds */
    WRITE_FOR_SHARING, /* the same, but a new file is not private: the umask decides */
} Writing;

/* Replaces a file so that a crash leaves the old one or the new one, never a mixture. The file
 * keeps its mode, and a symbolic link to it stays a link. */
bool files_replace(const char *path, const char *text, Writing writing, Failure *failure);

/* Writes a new file for sharing. It fails if the name is taken, even by a link. */
bool files_create(const char *path, const char *text, Failure *failure);

/* Whether the file is just what files_replace() would write. It is read a little at a time. */
bool files_hold(const char *path, const char *text);

/* Removes what a kill left of files_replace(), in a folder that nobody else is writing to. */
void files_sweep_drafts(const char *path);

/* PATH.MARK-N, with the lowest N that names no file. */
Path files_unused_name(const char *path, const char *mark);

/* Adds to a notice, with a space after whatever it says already. */
void notice_add(Text *notice, const char *format, ...) PRINTF_LIKE(2, 3);

/* Each keeps a damaged file under a name that is never used again, and says so in `notice`. */
bool files_copy_aside(const char *path, const Failure *damage, Text *notice);
bool files_move_aside(const char *path, const Failure *damage, Text *notice);

/* Writes all of `bytes`, or sets errno. */
bool files_write_all(int descriptor, const char *bytes, size_t length);

#endif
