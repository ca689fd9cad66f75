#include "store/lock.h"

#include "core/base/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};

static Path lock_file(const char *folder) { return path_of("%s/lock", folder); }
static Path holder_file(const char *folder) { return path_of("%s/lock.holder", folder); }

/* NFS locks only a file that is open for writing. */
static int open_for_locking(const Path *path) {
    return open(path->text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
}

LockResult lock_take(Lock *lock, const char *folder, Failure *failure) {
    const Path path = lock_file(folder);
    const Path holder = holder_file(folder);
    *lock = NO_LOCK;
    if (!files_make_folders(folder, failure))
        return LOCK_FAILED;
    lock->file = open_for_locking(&path);
    if (lock->file < 0 || flock(lock->file, LOCK_EX | LOCK_NB) != 0) {
        const bool busy = lock->file >= 0 && errno == EWOULDBLOCK;
        fail(failure, "cannot lock %s: %s", path.text, strerror(errno));
        lock_release(lock);
        return busy ? LOCK_BUSY : LOCK_FAILED;
    }
    lock->holder = open_for_locking(&holder);
    fcntl(lock->holder, F_SETLK, &whole_file); /* without it, this copy cannot be asked to stop */
    return LOCK_TAKEN;
}

void lock_release(Lock *lock) {
    if (lock->holder >= 0)
        close(lock->holder);
    if (lock->file >= 0)
        close(lock->file);
    *lock = NO_LOCK;
}

bool lock_was_ever_taken(const char *folder) { return files_exist(lock_file(folder).text); }

/* Not above 0 if there is none, or it is on another machine or in another container. */
static pid_t find_holder(const char *folder) {
    const int file = open(holder_file(folder).text, O_RDWR | O_CLOEXEC);
    struct flock found = whole_file;
    const bool held = file >= 0 && fcntl(file, F_GETLK, &found) == 0 && found.l_type != F_UNLCK;
    if (file >= 0)
        close(file);
    return held ? found.l_pid : 0;
}

static bool is_free_within(const char *folder, int32_t ms) {
    enum { PAUSE_MS = 10 };
    for (;; ms -= PAUSE_MS) {
        Lock lock;
        Failure ignored;
        const bool busy = lock_take(&lock, folder, &ignored) == LOCK_BUSY;
        lock_release(&lock);
        if (!busy || ms <= 0)
            return !busy;
        poll(NULL, 0, PAUSE_MS);
    }
}

/* A copy that was stopped with Ctrl-Z has to be woken to act on the first signal. If it will not
 * end even so, killing it loses nothing, since its journal has every turn. */
bool lock_evict_holder(const char *folder, Failure *failure) {
    enum { PATIENCE_MS = 3000 };
    static const int signals[] = {SIGTERM, SIGKILL};
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        const pid_t holder = find_holder(folder);
        const bool signalled = holder > 0 && kill(holder, signals[i]) == 0;
        if (signalled)
            kill(holder, SIGCONT);
        if (is_free_within(folder, signalled ? PATIENCE_MS : 0))
            return true;
    }
    return fail(failure, "the other copy of Wavekeep cannot be stopped from here. It may be on "
                         "another machine that shares this home, or be an older version");
}
