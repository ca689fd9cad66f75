#include "play/replay.h"

#include "core/run.h"

#include <stdlib.h>

static void take_snapshot(Replay *replay) {
    const Snapshot *snapshot = replay->reader.snapshot;
    ReplayProgress *progress = &replay->progress;
    if (snapshot->world.game.turn < replay->world.game.turn)
        progress->wave_start = progress->commands;
    snapshot_restore(snapshot, &replay->world);
    progress->other_rules |= snapshot->rules != replay->world.content->fingerprint;
    progress->adrift = progress->sealed = false;
}

static void note_fault(Replay *replay, const Failure *fault) {
    if (!replay->progress.fault.message[0])
        replay->progress.fault = *fault;
    replay->progress.adrift = true;
}

static void part_ways(Replay *replay, const char *how) {
    Failure fault;
    fail(&fault, "%s:%d: play differs from the recording by turn %d: %s", replay->path.text,
         replay->reader.line, replay->world.game.turn, how);
    note_fault(replay, &fault);
}

static void check_hash(Replay *replay) {
    replay->progress.sealed = replay->reader.hash == run_hash(&replay->world);
    replay->progress.hashes += replay->progress.sealed;
    if (!replay->progress.sealed)
        part_ways(replay, "the state has another hash");
}

static bool play_command(Replay *replay) {
    ReplayProgress *progress = &replay->progress;
    const Game *game = &replay->world.game;
    const int32_t wave = game->wave;
    const int32_t turn = game->turn;
    const bool fighting = phase_has_turns(game->phase);
    if (command_apply(&replay->world, &replay->reader.command) != ACCEPTED) {
        part_ways(replay, "a command is refused");
        return false;
    }
    if (!progress->mid_turn)
        progress->turn_start = progress->commands;
    progress->mid_turn = fighting && phase_has_turns(game->phase) && game->turn == turn;
    progress->commands++;
    progress->sealed = false;
    if (game->wave != wave)
        progress->wave_start = progress->commands;
    return true;
}

/* Plays one command. False when there are no more. */
static bool step(Replay *replay) {
    ReplayProgress *progress = &replay->progress;
    while (!progress->ended) {
        Failure fault;
        const LineKind kind = journal_read(&replay->reader, &fault);
        progress->ended = kind == LINE_END || kind == LINE_BAD;
        if (kind == LINE_BAD)
            note_fault(replay, &fault);
        else if (kind == LINE_SNAPSHOT)
            take_snapshot(replay);
        else if (kind == LINE_HASH && !progress->adrift)
            check_hash(replay);
        else if (kind == LINE_COMMAND && !progress->adrift && play_command(replay))
            return true;
    }
    return false;
}

void replay_play_turn(Replay *replay) {
    events_clear(&replay->events);
    while (step(replay) && replay->progress.mid_turn)
        continue;
}

static bool begin(Replay *replay, Failure *failure) {
    const LineKind kind = journal_read(&replay->reader, failure);
    replay->progress = (ReplayProgress){.ended = kind != LINE_SNAPSHOT};
    events_clear(&replay->events);
    if (kind == LINE_SNAPSHOT)
        take_snapshot(replay);
    else if (kind != LINE_BAD)
        fail(failure, "%s is not a replay: it does not start with a run", replay->path.text);
    return kind == LINE_SNAPSHOT;
}

static void start_over(Replay *replay) {
    Failure fault;
    journal_read_rewind(&replay->reader);
    if (!begin(replay, &fault))
        note_fault(replay, &fault);
}

Replay *replay_open(const Content *content, const char *path, Failure *failure) {
    Replay *replay = calloc(1, sizeof *replay);
    if (!replay) {
        fail(failure, "out of memory");
        return NULL;
    }
    replay->path = path_of("%s", path);
    replay->world.events = &replay->events;
    if (journal_read_open(&replay->reader, content, replay->path.text, 0, failure) &&
        begin(replay, failure))
        return replay;
    replay_close(replay);
    return NULL;
}

void replay_close(Replay *replay) {
    if (replay)
        journal_read_close(&replay->reader);
    free(replay);
}

/* Keeps only the events of the latest command. */
static bool skip_ahead(Replay *replay) {
    events_clear(&replay->events);
    return step(replay);
}

void replay_seek(Replay *replay, int64_t commands) {
    if (commands < replay->progress.commands)
        start_over(replay);
    while (replay->progress.commands < commands && skip_ahead(replay))
        continue;
}

void replay_seek_wave(Replay *replay, int32_t wave) {
    if (wave <= replay->world.game.wave)
        start_over(replay);
    while (replay->world.game.wave < wave && skip_ahead(replay))
        continue;
}

void replay_next_wave(Replay *replay) {
    const int64_t start = replay->progress.wave_start;
    while (replay->progress.wave_start == start && skip_ahead(replay))
        continue;
}

void replay_previous_wave(Replay *replay) {
    replay_seek(replay, replay->progress.commands - 1);
    replay_seek(replay, replay->progress.wave_start);
}

bool replay_verify(Replay *replay, Failure *failure) {
    const ReplayProgress *progress = &replay->progress;
    replay_seek(replay, INT64_MAX);
    if (progress->other_rules)
        return fail(failure,
                    "%s was made under other rules; check it with the version and the --data "
                    "that made it",
                    replay->path.text);
    if (progress->fault.message[0])
        return fail(failure, "%s", progress->fault.message);
    return progress->sealed || fail(failure, "%s is cut short: no hash closes it after turn %d",
                                    replay->path.text, replay->world.game.turn);
}
