#include "support/saves.h"

#include <stdlib.h>
#include <sys/resource.h>

int saves_shell(const char *command, ...) {
    TEST_FORMATTED(line, command);
    const Finished end = program_shell("", "%s", line);
    REQUIRE(end.status == 0, "%s: %s", line, end.err);
    return (int)strtol(end.out, NULL, 10);
}

void saves_copy_first_profile(void) {
    saves_shell("mkdir -p " PROFILES " && cp -r '%s' " PROFILES " && chmod -R u+w " PROFILES,
                test_source("saves/1/profiles/default"));
}

json_t *saves_profile(const char *name) {
    Talk *talk = talk_start("script --profile %s", name);
    json_t *profile = talk_profile(talk);
    talk_end(talk);
    return profile;
}

json_t *saves_verify(const char *arguments, ...) {
    TEST_FORMATTED(line, arguments);
    const Finished end = program_run("", "replay --verify --json %s", line);
    REQUIRE(end.status == 0, "%s", end.err);
    return path_parse(end.out);
}

static void limit_files(pid_t process, rlim_t bytes) {
    REQUIRE(prlimit(process, RLIMIT_FSIZE, &(struct rlimit){bytes, RLIM_INFINITY}, NULL) == 0,
            "cannot limit the size of files");
}

void saves_fill_disk(pid_t process) { limit_files(process, SAVES_FULL_DISK_BYTES); }
void saves_free_disk(pid_t process) { limit_files(process, RLIM_INFINITY); }
