#include "store/board_folder.h"

#include "core/base/rng.h"
#include "store/places.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define ENTRY_ENDING ".jsonl"

enum { RANDOM_DIGITS = 12 };

DIR *board_folder_open(const char *path, Failure *failure) {
    DIR *folder = opendir(path);
    if (!folder)
        fail(failure, "cannot open the scoreboard's folder '%s': %s%s", path, strerror(errno),
             errno == ENOENT ? "; 'mkdir -m 1777' makes one that all can use" : "");
    return folder;
}

static struct stat status_of(int descriptor) {
    struct stat status = {0};
    fstat(descriptor, &status);
    return status;
}

bool board_folder_is_unguarded(DIR *folder) {
    const mode_t mode = status_of(dirfd(folder)).st_mode;
    return (mode & (S_IWGRP | S_IWOTH)) && !(mode & S_ISVTX);
}

uint64_t board_folder_identity(DIR *folder) {
    const struct stat status = status_of(dirfd(folder));
    return rng_mix(rng_mix(status.st_dev) + status.st_ino);
}

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static int64_t changed_at(const struct stat *status) {
    return (int64_t)status->st_ctim.tv_sec * NS_PER_SECOND + status->st_ctim.tv_nsec;
}

static uint64_t stamp_of(const struct stat *status) {
    const uint64_t parts[] = {status->st_ino, status->st_uid, status->st_mode,
                              (uint64_t)status->st_size, (uint64_t)changed_at(status)};
    uint64_t stamp = 0;
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        stamp = rng_mix(stamp + parts[i]);
    return stamp;
}

static bool names_an_entry(const char *name) {
    const char *dot = strchr(name, '.');
    if (!dot || strlen(name) >= ENTRY_NAME_SIZE ||
        strspn(dot + 1, "0123456789abcdef") != RANDOM_DIGITS ||
        strcmp(dot + 1 + RANDOM_DIGITS, ENTRY_ENDING) != 0)
        return false;
    char profile[ENTRY_NAME_SIZE] = "";
    Failure ignored;
    memcpy(profile, name, (size_t)(dot - name));
    return places_check_name(profile, &ignored);
}

bool board_folder_next(DIR *folder, BoardFile *file) {
    for (const struct dirent *found; (found = readdir(folder));) {
        struct stat status;
        if (!names_an_entry(found->d_name) ||
            fstatat(dirfd(folder), found->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        *file = (BoardFile){.owner = status.st_uid,
                            .ordinary = S_ISREG(status.st_mode),
                            .size = status.st_size,
                            .posted = changed_at(&status),
                            .stamp = stamp_of(&status)};
        memcpy(file->name, found->d_name, strlen(found->d_name));
        return true;
    }
    return false;
}

static bool is_as_listed(int descriptor, const BoardFile *file) {
    const struct stat status = status_of(descriptor);
    return stamp_of(&status) == file->stamp;
}

char *board_folder_read(DIR *folder, const BoardFile *file) {
    if (!file->ordinary || file->size > MAX_ENTRY_BYTES)
        return NULL;
    const int descriptor = openat(dirfd(folder), file->name,
                                  O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return NULL;
    char *bytes = malloc((size_t)file->size + 1);
    const bool whole = bytes && is_as_listed(descriptor, file) &&
                       read(descriptor, bytes, (size_t)file->size) == file->size &&
                       is_as_listed(descriptor, file);
    close(descriptor);
    if (whole)
        return bytes;
    free(bytes);
    return NULL;
}

/* It is private until it is whole, so nobody can post a copy of it first. */
static bool fill(int descriptor, const char *text) {
    const bool written = files_write_all(descriptor, text, strlen(text)) &&
                         fchmod(descriptor, S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH) == 0 &&
                         fsync(descriptor) == 0;
    return close(descriptor) == 0 && written;
}

bool board_folder_add(DIR *folder, const char *profile, uint64_t random, const char *text) {
    const Path name = path_of("%s.%0*" PRIx64 ENTRY_ENDING, profile, RANDOM_DIGITS,
                              random >> (64U - 4U * RANDOM_DIGITS));
    const int descriptor = openat(dirfd(folder), name.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                                  S_IRUSR | S_IWUSR);
    if (descriptor < 0 || fill(descriptor, text))
        return descriptor >= 0;
    const int cause = errno;
    unlinkat(dirfd(folder), name.text, 0);
    errno = cause;
    return false;
}

void board_folder_remove(DIR *folder, const BoardFile *file) {
    unlinkat(dirfd(folder), file->name, 0);
}
