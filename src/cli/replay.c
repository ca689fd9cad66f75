#include "cli/replay.h"

#include "cli/json_out.h"
#include "cli/options.h"
#include "core/run.h"
#include "play/replay.h"
#include "view/words/describe.h"

#include <inttypes.h>
#include <stdlib.h>

static void put_outcome(json_t *verdict, const Replay *replay) {
    const Game *game = &replay->world.game;
    put_int(verdict, "commands", replay->progress.commands);
    put_int(verdict, "hashes", replay->progress.hashes);
    put_text(verdict, "phase", phase_names[game->phase]);
    put_int(verdict, "turn", game->turn);
    put_int(verdict, "wave", game->wave);
    put(verdict, "hash", json_sprintf("%016" PRIx64, run_hash(&replay->world)));
}

static void print_json(const Replay *replay, bool sound, const Failure *failure) {
    json_out_begin();
    json_t *verdict = json_object();
    put_flag(verdict, "ok", sound);
    if (sound) {
        put_outcome(verdict, replay);
    } else {
        put_text(verdict, "error",
                 replay && replay->progress.other_rules ? "other_rules" : "bad_replay");
        put_text(verdict, "message", failure->message);
    }
    json_out_print(verdict);
}

static void print_plain(const Replay *replay) {
    const Game *game = &replay->world.game;
    printf("Verified: %" PRId64 " command%s, to turn %d on %s %d, with hash %016" PRIx64 ".\n",
           replay->progress.commands, plural(replay->progress.commands), game->turn,
           describe_round(game->mode), game->wave, run_hash(&replay->world));
}

int replay_report(const Content *content, const char *path, bool json) {
    Failure failure;
    Replay *replay = replay_open(content, path, &failure);
    const bool sound = replay && replay_verify(replay, &failure);
    if (json)
        print_json(replay, sound, &failure);
    else if (sound)
        print_plain(replay);
    replay_close(replay);
    return sound ? EXIT_SUCCESS : complain(EXIT_FAILURE, failure.message);
}
