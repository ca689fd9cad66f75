#include "play/board/judge.h"

#include "play/daily.h"
#include "store/journal_reader.h"
#include "view/words/narrate.h"

#include <string.h>
#include <time.h>

enum {
    TRACE_TURNS = 200, /* between two traces */
    TRACE_MOVES = 50,  /* before the first */
    TRACE_ENEMIES = 5, /* with fewer about, two runs of one seed could look alike by chance */
    COMMANDS_A_CLOCK_READ = 64, /* since reading it is a call to the system */
};

bool judge_find_table(const World *w, Table *table) {
    const Game *game = &w->game;
    *table = (Table){.seats = game->seat_count};
    if (game->daily) {
        table->kind = TABLE_DAILY;
        table->day = game->seed;
    } else if (game->trial > 0) {
        table->kind = TABLE_TRIAL;
        table->trial = game->trial;
    } else {
        table->kind = TABLE_ENDLESS;
        table->difficulty = game->difficulty;
    }
    if (game->mode != MODE_ARENA || (game->twist != NONE && !game->daily))
        return false;
    return game->turn > 0 &&
           (table->kind != TABLE_ENDLESS || game->seats[0].tally[DEED_ENDLESS] > 0);
}

static Verdict judge_setup(const Content *content, const RunSetup *setup) {
    if (!setup->daily)
        return VERDICT_SOUND;
    const RunSetup daily = daily_setup(content, setup->seed, setup->seat_count);
    if (!daily_is_day(setup->seed) || !setup_equal(setup, &daily))
        return VERDICT_NOT_DAILY;
    return setup->seed <= daily_days_ago(DAYS_LISTED) ? VERDICT_OLD : VERDICT_SOUND;
}

static Verdict judge_setup_line(JournalReader *reader, const char *player) {
    Failure ignored;
    const LineKind kind = journal_read(reader, &ignored);
    const bool read = kind == LINE_SNAPSHOT;
    if (reader->loaded == LOAD_FOREIGN || reader->loaded == LOAD_REFUSED ||
        (read && reader->setup_line.rules != reader->sets->current->fingerprint))
        return VERDICT_OTHER_RULES;
    if (!read)
        return reader->impossible ? VERDICT_BAD_START : VERDICT_DAMAGED;
    if (strcmp(reader->setup_line.player, player) != 0)
        return VERDICT_OTHER_PLAYER;
    return judge_setup(reader->content, &reader->setup_line.setup);
}

static uint64_t fold(uint64_t digest, Pos pos) {
    return rng_mix(digest + (uint64_t)(pos.y * MAX_WIDTH + pos.x));
}

/* A trace is a digest of every position and of the random streams. A run that copies another's
 * commands has the same traces, while two runs played apart on one seed soon differ. */
static void add_trace(Score *score, const Game *game) {
    uint64_t digest = (uint64_t)game->turn;
    for (int32_t i = 0; i < STREAM_COUNT; i++)
        digest = rng_mix(digest + game->streams[i]);
    for (int32_t i = 0; i < game->seat_count; i++)
        digest = fold(digest, game->seats[i].pos);
    for (int32_t i = 0; i < game->enemy_count; i++)
        digest = fold(digest, game->enemies[i].pos);
    score->traces[score->trace_count++] = digest;
}

typedef struct {
    int32_t moves;
    int32_t next_trace; /* the turn from which one is due */
} Pace;

/* No trace is taken until the player has made some moves, since two players who stand still would
 * look like copies. The last of the traces is kept for the run's end. */
static void trace_if_due(Score *score, const Game *game, Pace *pace) {
    if (game->turn < pace->next_trace || game->derived.living < TRACE_ENEMIES)
        return;
    pace->next_trace = (game->turn / TRACE_TURNS + 1) * TRACE_TURNS;
    if (pace->moves >= TRACE_MOVES && score->trace_count < MAX_TRACES - 1)
        add_trace(score, game);
}

static Verdict judge_command(World *w, const Command *command) {
    if (verb_is_cheat(command->verb) ||
        (verb_is_host_only(command->verb) && w->game.seat_count == 1))
        return VERDICT_CHEAT;
    return command_apply(w, command) == ACCEPTED ? VERDICT_SOUND : VERDICT_DIFFERS;
}

static Verdict judge_play(JournalReader *reader, World *w, Score *score) {
    const clock_t limit = clock() + JUDGING_SECONDS * CLOCKS_PER_SEC;
    Failure ignored;
    Pace pace = {0, TRACE_TURNS};
    LineKind kind;
    for (int32_t count = 1; (kind = journal_read(reader, &ignored)) == LINE_COMMAND; count++) {
        const Verdict verdict = judge_command(w, &reader->command);
        if (verdict != VERDICT_SOUND)
            return verdict;
        pace.moves += reader->command.verb == VERB_MOVE || reader->command.verb == VERB_DASH;
        trace_if_due(score, &w->game, &pace);
        if (count % COMMANDS_A_CLOCK_READ == 0 && clock() > limit)
            return VERDICT_TOO_SLOW;
    }
    if (kind != LINE_HASH || journal_read(reader, &ignored) != LINE_END)
        return VERDICT_DAMAGED;
    return reader->hash == run_hash(w) ? VERDICT_SOUND : VERDICT_DIFFERS;
}

/* A team's entry is its host's, and goes as far as the host did. */
static Verdict judge_end(const World *w, Score *score) {
    const Game *game = &w->game;
    const Seat *seat = &game->seats[0];
    const Milestone reached = seat_reached(game, seat);
    if (game->phase != PHASE_OVER && seat_in_run(seat))
        return VERDICT_UNFINISHED;
    score->seed = game->seed;
    score->character = seat->character;
    score->map = game->map;
    score->wave = reached.wave;
    score->turns = reached.turn;
    score->won = reached.won;
    score->kills = game_team_kills(game);
    Text ending = TEXT_IN(score->ending);
    narrate_ending(&ending, w, seat);
    add_trace(score, game);
    return judge_find_table(w, &score->table) ? VERDICT_SOUND : VERDICT_NO_TABLE;
}

static Verdict judge_lines(JournalReader *reader, const char *player, Score *score) {
    World *w = &reader->snapshot->world; /* a second setup line would end the reading */
    Verdict verdict = judge_setup_line(reader, player);
    if (verdict == VERDICT_SOUND)
        verdict = judge_play(reader, w, score);
    return verdict == VERDICT_SOUND ? judge_end(w, score) : verdict;
}

Score judge_entry(ContentSets *sets, const char *bytes, size_t size, const char *player) {
    JournalReader reader;
    Score score = {0};
    const Verdict verdict = journal_read_entry(&reader, sets, bytes, size)
                                ? judge_lines(&reader, player, &score)
                                : VERDICT_UNREADABLE;
    journal_read_close(&reader);
    if (verdict != VERDICT_SOUND)
        score = (Score){0};
    score.verdict = verdict;
    return score;
}

int judge_compare(const Score *one, const Score *other) {
    if (one->wave != other->wave)
        return other->wave - one->wave;
    return one->won != other->won ? other->won - one->won : other->kills - one->kills;
}

/* The latest day and the hardest game come first. */
int judge_compare_tables(const Table *one, const Table *other) {
    if (one->kind != other->kind)
        return one->kind < other->kind ? -1 : 1;
    if (one->day != other->day)
        return one->day > other->day ? -1 : 1;
    if (one->trial != other->trial)
        return other->trial - one->trial;
    return one->difficulty != other->difficulty ? other->difficulty - one->difficulty
                                                : one->seats - other->seats;
}
