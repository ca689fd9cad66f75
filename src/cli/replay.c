#include "cli/replay.h"

#include "cli/json_out.h"
#include "cli/options.h"
#include "cli/summary_json.h"
#include "core/run.h"
#include "play/replay.h"
#include "play/summary.h"
#include "view/words/describe.h"

#include <inttypes.h>
#include <stdlib.h>

static void put_outcome(json_t *verdict, const Replay *replay) {
    const Game *game = &replay->whole->world.game;
    put_int(verdict, "commands", replay->length);
    put_int(verdict, "hashes", replay->whole->hashes);
    put_text(verdict, "phase", phase_names[game->phase]);
    put_int(verdict, "turn", game->turn);
    put_int(verdict, "wave", game->wave);
    put(verdict, "hash", json_sprintf("%016" PRIx64, run_hash(&replay->whole->world)));
}

static void print_json(const Replay *replay, bool sound, bool summary, const Failure *failure) {
    json_t *verdict = json_object();
    put_flag(verdict, "ok", sound);
    if (sound) {
        put_outcome(verdict, replay);
    } else {
        put_text(verdict, "error",
                 replay && replay->whole->any_rules_missing ? "other_rules" : "bad_replay");
        put_text(verdict, "message", failure->message);
    }
    if (sound && summary)
        put(verdict, "summary",
            summary_json(&replay->whole->world, &replay->whole->chronicle, replay->whole->assists));
    json_out_print(verdict);
}

static void print_plain(const Replay *replay) {
    const Game *game = &replay->whole->world.game;
    printf("Verified: %" PRId64 " command%s, to turn %d on %s %d, with hash %016" PRIx64 ".\n",
           replay->length, plural(replay->length), game->turn, describe_round(game->mode),
           game->wave, run_hash(&replay->whole->world));
}

static void print_summary(const Retrace *whole) {
    Text text = TEXT_OF(SUMMARY_SIZE);
    summary_write(&text, &whole->world, &whole->chronicle, whole->assists);
    fputs(text.data, stdout);
}

int replay_report(const Content *content, const char *mod, const char *path, bool json,
                  bool summary) {
    Failure failure;
    Replay *replay = replay_open(content, mod, path, &failure);
    const bool sound = replay && replay_verify(replay, &failure);
    if (json)
        print_json(replay, sound, summary, &failure);
    else if (sound && summary)
        print_summary(replay->whole);
    else if (sound)
        print_plain(replay);
    replay_close(replay);
    return sound ? EXIT_SUCCESS : complain(EXIT_FAILURE, failure.message);
}
