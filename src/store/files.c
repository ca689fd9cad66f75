#include "store/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define DRAFT_MARK ".draft-"

Path path_of(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(path.text, sizeof path.text, format, arguments) >= PATH_SIZE)
        path.text[0] = '\0';
    va_end(arguments);
    return path;
}

bool files_exist(const char *path) { return access(path, F_OK) == 0; }

const char *files_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

int64_t files_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

bool files_make_folders(const char *path, Failure *failure) {
    if (mkdir(path, S_IRWXU) == 0 || errno == EEXIST)
        return true;
    Path parent = path_of("%s", path);
    if (errno == ENOENT && path[0] && files_make_folders(dirname(parent.text), failure) &&
        (mkdir(path, S_IRWXU) == 0 || errno == EEXIST))
        return true;
    return fail(failure, "cannot create %s: %s", path, strerror(errno));
}

bool files_make_parent(const char *path, Failure *failure) {
    Path parent = path_of("%s", path);
    return files_make_folders(dirname(parent.text), failure);
}

const char *files_skip_mark(const char *text) {
    static const char mark[] = "\xef\xbb\xbf";
    return strncmp(text, mark, sizeof mark - 1) == 0 ? text + sizeof mark - 1 : text;
}

static bool read_text(FILE *file, char *text, const char *path, Failure *failure) {
    const size_t length = fread(text, 1, MAX_FILE_BYTES + 1, file);
    if (ferror(file))
        return fail(failure, "cannot read %s: %s", path, strerror(errno));
    if (length > MAX_FILE_BYTES)
        return fail(failure, "%s is larger than the limit of %d MB", path, MAX_FILE_BYTES >> 20);
    if (memchr(text, '\0', length))
        return fail(failure, "%s is not UTF-8 text; if it is UTF-16, save it as UTF-8", path);
    text[length] = '\0';
    const char *start = files_skip_mark(text);
    memmove(text, start, length + 1 - (size_t)(start - text));
    return true;
}

char *files_read(const char *path, Failure *failure) {
    FILE *file = fopen(path, "re");
    char *text = file ? malloc(MAX_FILE_BYTES + 1) : NULL; /* untouched pages cost nothing */
    if (!text) {
        fail(failure, "cannot read %s: %s", path, strerror(errno));
    } else if (!read_text(file, text, path, failure)) {
        free(text);
        text = NULL;
    }
    if (file)
        fclose(file);
    return text;
}

bool files_hold(const char *path, const char *text) {
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    char part[BUFSIZ];
    bool same = true;
    for (size_t left = strlen(text), size = 0; same && left > 0; left -= size, text += size) {
        size = left < sizeof part ? left : sizeof part;
        same = fread(part, 1, size, file) == size && memcmp(part, text, size) == 0;
    }
    same = same && fread(part, 1, 2, file) == 1 && part[0] == '\n';
    fclose(file);
    return same;
}

bool files_write_all(int descriptor, const char *bytes, size_t length) {
    while (length > 0) {
        const ssize_t written = write(descriptor, bytes, length);
        if (written < 0 && errno != EINTR)
            return false;
        bytes += written > 0 ? written : 0;
        length -= written > 0 ? (size_t)written : 0;
    }
    return true;
}

static void sync_folder_of(const char *path) {
    Path copy = path_of("%s", path);
    const int folder = open(dirname(copy.text), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

/* Where a chain of symbolic links ends, whether or not there is a file there yet. */
static Path follow_links(const char *path) {
    enum { MOST_LINKS = 40 };
    Path place = path_of("%s", path);
    for (int32_t i = 0; i < MOST_LINKS; i++) {
        Path target = {""};
        if (readlink(place.text, target.text, sizeof target.text - 1) < 0)
            break;
        place = target.text[0] == '/' ? target : path_of("%s/%s", dirname(place.text), target.text);
    }
    return place;
}

static mode_t mode_for_new_file(Writing writing) {
    if (writing != WRITE_FOR_SHARING)
        return S_IRUSR | S_IWUSR;
    const mode_t mask = umask(0);
    umask(mask);
    return NEW_FILE_MODE & ~mask;
}

/* Closes the file. A network file system may report a full disk no sooner than that. */
static bool fill_draft(int file, const char *text, mode_t mode, Writing writing) {
    fchmod(file, mode); /* some file systems have no modes, and are no worse for it */
    const bool written = files_write_all(file, text, strlen(text)) &&
                         files_write_all(file, "\n", 1) &&
                         (writing == WRITE_QUICKLY || fsync(file) == 0);
    return close(file) == 0 && written;
}

bool files_replace(const char *path, const char *text, Writing writing, Failure *failure) {
    const Path target = follow_links(path);
    struct stat status;
    const bool exists = lstat(target.text, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return fail(failure, "cannot write %s: it is not an ordinary file", path);
    const mode_t mode =
        exists ? status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO) : mode_for_new_file(writing);
    Path draft = path_of("%s" DRAFT_MARK "XXXXXX", target.text);
    const int file = mkstemp(draft.text);
    if (file >= 0 && fill_draft(file, text, mode, writing) &&
        rename(draft.text, target.text) == 0) {
        if (writing != WRITE_QUICKLY)
            sync_folder_of(target.text);
        return true;
    }
    fail(failure, "cannot write %s: %s", path, strerror(errno));
    if (file >= 0)
        unlink(draft.text);
    return false;
}

void files_sweep_drafts(const char *path) {
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (strstr(entry->d_name, DRAFT_MARK))
            unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
}

static bool copy_bytes(int from, int to) {
    char bytes[BUFSIZ];
    ssize_t length;
    while ((length = read(from, bytes, sizeof bytes)) > 0)
        if (!files_write_all(to, bytes, (size_t)length))
            return false;
    return length == 0 && fsync(to) == 0;
}

bool files_create(const char *path, const char *text, Failure *failure) {
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
    if (file < 0)
        return fail(failure, "cannot write %s: %s", path,
                    errno == EEXIST ? "it is there already; give another name" : strerror(errno));
    const bool written = files_write_all(file, text, strlen(text)) && fsync(file) == 0;
    if (!written) {
        fail(failure, "cannot write %s: %s", path, strerror(errno));
        unlink(path);
    }
    close(file);
    return written;
}

Path files_unused_name(const char *path, const char *mark) {
    for (int32_t number = 1;; number++) {
        const Path name = path_of("%s.%s-%d", path, mark, number);
        if (!files_exist(name.text))
            return name;
    }
}

static bool copy_file(const char *path, const char *copy) {
    const int from = open(path, O_RDONLY | O_CLOEXEC);
    const int to = open(copy, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    const bool copied = copy_bytes(from, to);
    close(from);
    if (close(to) == 0 && copied)
        return true;
    unlink(copy);
    return false;
}

void notice_add(Text *notice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_separate(notice, " ");
    text_add_list(notice, format, arguments);
    va_end(arguments);
}

static bool tell_of_copy(const char *aside, const Failure *damage, Text *notice) {
    notice_add(notice, "%s. It is kept as %s.", damage->message, files_name(aside));
    return true;
}

bool files_copy_aside(const char *path, const Failure *damage, Text *notice) {
    const Path aside = files_unused_name(path, "damaged");
    return copy_file(path, aside.text) && tell_of_copy(aside.text, damage, notice);
}

/* A rename needs no room on the disk, but would take a symbolic link away. */
bool files_move_aside(const char *path, const Failure *damage, Text *notice) {
    const Path aside = files_unused_name(path, "damaged");
    const Path target = follow_links(path);
    const bool moved = strcmp(target.text, path) == 0
                           ? rename(path, aside.text) == 0
                           : copy_file(path, aside.text) && unlink(target.text) == 0;
    return moved && tell_of_copy(aside.text, damage, notice);
}
