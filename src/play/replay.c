#include "play/replay.h"

#include "core/run.h"
#include "play/array.h"
#include "store/content_load.h"

#include <libgen.h>
#include <stdlib.h>

static void note_jump(Replay *replay, bool after_gap) {
    replay->jumps = array_with_room(replay->jumps, replay->jump_count, sizeof *replay->jumps);
    replay->jumps[replay->jump_count++] = (ReplayJump){replay->length, replay->whole->reader.start,
                                                       replay->whole->world.content, after_gap};
}

static void note_command(Replay *replay) {
    replay->commands = array_with_room(replay->commands, replay->length, sizeof *replay->commands);
    replay->commands[replay->length++] = replay->whole->reader.command;
}

static void note_fault(Replay *replay) {
    replay->length -= replay->whole->undone;
    if (!replay->fault.message[0])
        replay->fault = replay->whole->fault;
}

static void read_whole(Replay *replay) {
    Retrace *whole = replay->whole;
    bool gap = false;
    for (RetraceStep step; (step = retrace_step(whole)) != RETRACE_END;) {
        if (step == RETRACE_FAULT)
            note_fault(replay);
        else if (step == RETRACE_JUMP)
            note_jump(replay, gap);
        else
            note_command(replay);
        if (gap && replay->resumes_at == NONE)
            replay->resumes_at = whole->world.game.turn;
        gap = step == RETRACE_FAULT;
    }
}

/* False if the file has changed since it was opened, or cannot be read twice. */
static bool take_jump(Replay *replay) {
    ReplayProgress *progress = &replay->progress;
    JournalReader *reader = &replay->whole->reader;
    const ReplayJump *jump = &replay->jumps[progress->jumps++];
    Failure ignored;
    if (!journal_read_seek(reader, jump->offset) ||
        journal_read(reader, &ignored) != LINE_SNAPSHOT || reader->content != jump->content)
        return false;
    const Game *next = &reader->snapshot->world.game;
    if (next->turn < replay->world.game.turn || next->wave != replay->world.game.wave)
        progress->wave_start = progress->commands;
    progress->mid_turn = false;
    progress->skipped |= jump->after_gap;
    snapshot_restore(reader->snapshot, &replay->world);
    events_clear(&replay->events);
    return true;
}

static void play_command(Replay *replay) {
    ReplayProgress *progress = &replay->progress;
    const Game *game = &replay->world.game;
    const int32_t wave = game->wave;
    const int32_t turn = game->turn;
    const bool fighting = phase_has_turns(game->phase);
    command_apply(&replay->world, &replay->commands[progress->commands]);
    if (!progress->mid_turn)
        progress->turn_start = progress->commands;
    progress->mid_turn = fighting && phase_has_turns(game->phase) && game->turn == turn;
    progress->commands++;
    if (game->wave != wave)
        progress->wave_start = progress->commands;
}

/* Plays one command. False when there are no more. */
static bool step(Replay *replay) {
    ReplayProgress *progress = &replay->progress;
    progress->skipped &= progress->mid_turn;
    while (progress->commands < replay->length && progress->jumps < replay->jump_count &&
           replay->jumps[progress->jumps].place == progress->commands)
        if (!take_jump(replay))
            replay->length = progress->commands;
    if (progress->commands == replay->length)
        return false;
    play_command(replay);
    return true;
}

void replay_play_turn(Replay *replay) {
    events_clear(&replay->events);
    while (step(replay) && replay->progress.mid_turn)
        continue;
}

static void start_over(Replay *replay) {
    replay->progress = (ReplayProgress){0};
    events_clear(&replay->events);
    run_copy(&replay->world, &replay->start);
    replay->world.sink = events_open(&replay->events);
}

/* A profile keeps its replays in one folder and their content in another beside it. */
static Path rules_folder_for(const char *path) {
    Path folder = path_of("%s", path);
    return path_of("%s/../" RULES_FOLDER, dirname(folder.text));
}

static Replay *read_or_close(Replay *replay, Failure *failure) {
    replay->resumes_at = NONE;
    if (replay->whole && retrace_step(replay->whole) == RETRACE_JUMP) {
        run_copy(&replay->start, &replay->whole->world);
        read_whole(replay);
        start_over(replay);
        return replay;
    }
    if (replay->whole)
        *failure = replay->whole->fault;
    replay_close(replay);
    return NULL;
}

Replay *replay_open(const Content *content, const char *mod, const char *path, Failure *failure) {
    Replay *replay = array_of(1, sizeof *replay);
    replay->sets = (ContentSets){.current = content, .mod = mod, .folder = rules_folder_for(path)};
    replay->whole = retrace_open(&replay->sets, path, failure);
    return read_or_close(replay, failure);
}

Replay *replay_open_entry(const char *bytes, size_t size) {
    Failure ignored;
    Replay *replay = array_of(1, sizeof *replay);
    replay->sets.current = &builtin_content;
    replay->whole = retrace_open_entry(&replay->sets, bytes, size);
    if ((replay = read_or_close(replay, &ignored)))
        replay->jump_count = 0; /* each would read the bytes again */
    return replay;
}

void replay_close(Replay *replay) {
    if (!replay)
        return;
    retrace_close(replay->whole);
    content_sets_free(&replay->sets);
    free(replay->commands);
    free(replay->jumps);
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

void replay_seek_turn(Replay *replay, int32_t turn) {
    if (turn < replay->world.game.turn)
        start_over(replay);
    while (replay->world.game.turn < turn && skip_ahead(replay))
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

bool replay_verify(const Replay *replay, Failure *failure) {
    const Retrace *whole = replay->whole;
    if (whole->any_rules_missing)
        return fail(failure, "%s was made under other rules; check it with the --data that made it",
                    whole->reader.path.text);
    if (replay->fault.message[0])
        return fail(failure, "%s", replay->fault.message);
    return whole->sealed || fail(failure, "%s is cut short: no hash closes it after turn %d",
                                 whole->reader.path.text, whole->world.game.turn);
}
