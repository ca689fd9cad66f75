/* The course of a run in a session: its start, each command, and its end. */
#include "bot/bot.h"
#include "play/board/judge.h"
#include "play/entropy.h"
#include "play/session_parts.h"
#include "store/content_load.h"
#include "view/words/narrate.h"

#include <stdlib.h>

Session *session_open(const Content *content, const char *profile, bool *busy, Failure *failure) {
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        fail(failure, "out of memory");
        return NULL;
    }
    session->content = session->sets.current = session->world.content = content;
    session->world.sink = events_open(&session->events);
    session->choices = choices_default(content);
    Text notice = session_notice(session);
    const LoadResult result = account_open(&session->account, content, profile, &notice, failure);
    if (busy)
        *busy = result == LOAD_BUSY;
    if (result != LOAD_DONE) {
        account_close(&session->account);
        free(session);
        return NULL;
    }
    if (session->account.folder.text[0])
        session->sets.folder = account_file(&session->account, RULES_FOLDER);
    if (account_is_saved(&session->account))
        files_sweep_drafts(session->sets.folder.text);
    session->unsaved = profile && !account_is_saved(&session->account);
    return session;
}

bool session_close(Session *session, Text *notice) {
    session_suspend(session);
    session_take_notice(session, notice);
    if (session->unsaved && account_can_be_saved(&session->account))
        notice_add(notice, "The latest progress was not saved: %s.", session->trouble.message);
    const bool saved = !session->unsaved && !session->lost;
    session_free_files(session);
    account_close(&session->account);
    named_snapshots_free(&session->snapshots);
    content_sets_free(&session->sets);
    free(session);
    return saved;
}

/* One run's events are no news on the screen of the next. A script's reply has all that its line
 * did, but events name rows by number, so they never outlast their content. */
static void make_way(Session *session, const Content *next) {
    session_shelve(session, session->files);
    if (!session->scripted || session->world.content != next)
        events_clear(&session->events);
    session->world.content = next;
}

static void take_over(Session *session, uint64_t id, Slot slot, int32_t seat) {
    session->has_run = true;
    session->prepared = session->played = session->finished = false;
    session->run_id = id;
    session->slot = slot;
    session->seat = seat;
    if (session->foreign[slot])
        session->foreign[slot] = !session_move_aside(
            session, run_slot_file(&session->account, slot).text, "The run that needs other data");
    session_record_snapshot(session);
}

void session_start(Session *session, const RunSetup *setup, Slot slot) {
    make_way(session, session->content);
    run_start(&session->world, setup);
    chronicle_start(&session->chronicle, &session->world.game);
    session->assists = (Assists){.used[ASSIST_MOD] = session->content != &builtin_content};
    take_over(session, entropy_bits(), slot, 0);
}

void session_adopt(Session *session, const Snapshot *snapshot, Slot slot, int32_t seat) {
    make_way(session, snapshot->world.content);
    snapshot_restore(snapshot, &session->world);
    session->assists = snapshot->assists;
    chronicle_copy(&session->chronicle, &snapshot->chronicle);
    take_over(session, snapshot->id, slot, seat);
}

void session_snapshot(const Session *session, Snapshot *snapshot, uint64_t id) {
    snapshot_take(snapshot, &session->world, id);
    snapshot->assists = session->assists;
    chronicle_copy(&snapshot->chronicle, &session->chronicle);
}

bool session_is_over(const World *w, Slot slot, int32_t seat) {
    return w->game.phase == PHASE_OVER || (slot != SLOT_SOLO && !seat_in_run(&w->game.seats[seat]));
}

void session_credit(Session *session) {
    if (session->played && !session->finished)
        account_credit(&session->account, &session->world, session_seat(session), session->run_id);
}

/* A practice run that has a credit in the profile was played for real before its first cheat. */
bool session_was_ever_real(const Session *session, const World *w, uint64_t id) {
    return !w->game.practice || profile_find_credit(&session->account.profile, id);
}

/* The entry of a run that is banked already may have been lost to a crash or a full disk. */
static bool lacks_entry(const Account *account, const PastRun *entry) {
    PastRun entered;
    return !history_find(account_history_file(account).text, entry->id, &entered) ||
           entered.turns < entry->turns;
}

/* Cheats and scripted seats can be told from the state, so they are not noted during play. */
static Assists final_assists(const RunFiles *files, const Game *game) {
    Assists assists = files->assists;
    assists_infer_cheats(&assists, game->practice);
    assists.used[ASSIST_SEATS] = files->slot == SLOT_SOLO && game->seat_count > 1;
    return assists;
}

/* A team's run is its host's to post. */
static void offer_to_board(Session *session, const World *w, RunFiles *files) {
    Table table;
    if (!session->board || !judge_find_table(w, &table) || (files && files->slot == SLOT_GUEST))
        return;
    Text news = TEXT_IN(session->news);
    if (!files) {
        text_put(&news, "Left off the scoreboard: the run has no profile.");
    } else if (assists_any(files->entry.assists)) {
        text_put(&news, "Left off the scoreboard: the run used ");
        assists_describe(&news, files->entry.assists);
        text_put(&news, ".");
    } else {
        files->posting_due = true;
    }
}

void session_bank(Session *session, World *w, const Seat *seat, uint64_t id, RunFiles *files,
                  bool for_good) {
    Account *account = &session->account;
    const bool real = !w->game.practice;
    const bool fresh = real && !account_has_banked(account, id);
    PastRun entry;
    history_describe(&entry, w, seat, id);
    Text ending = TEXT_IN(entry.ending);
    narrate_ending(&ending, w, seat);
    if (fresh)
        entry.gold = account_bank(account, w, seat, id, for_good);
    else if (!real && session_was_ever_real(session, w, id))
        account_close_credit(account, id);
    if (files) {
        files->over = files->disk_due = true;
        files->keeps_replay = session_was_ever_real(session, w, id);
        files->history_due = fresh || lacks_entry(account, &entry);
        files->entry = entry;
        files->entry.assists = final_assists(files, &w->game);
    }
    offer_to_board(session, w, files);
}

void session_finish(Session *session) {
    session->finished = true;
    if (!session->played)
        return;
    session_bank(session, &session->world, session_seat(session), session->run_id, session->files,
                 true);
    session_shelve(session, session->files);
    session_persist(session);
}

/* Opens the run's files at its first command. The profile is also written before the first cheat,
 * since a practice run's journal cannot restore progress after a crash. */
static void prepare_for(Session *session, const Command *command) {
    if (!session->played && !session->finished && command->verb != VERB_ABANDON)
        session_open_files(session);
    if (verb_is_cheat(command->verb) && !session->world.game.practice &&
        profile_find_credit(&session->account.profile, session->run_id)) {
        session->account.changed = true;
        session_persist(session);
    }
}

Refusal session_apply(Session *session, const Command *command) {
    const Refusal refusal = command_check(&session->world, command);
    if (refusal)
        return refusal;
    const int32_t wave = session->world.game.wave;
    prepare_for(session, command);
    chronicle_apply(&session->chronicle, &session->world, command);
    session_note_command(session, command);
    session_credit(session);
    if (!session->finished && session_is_over(&session->world, session->slot, session->seat))
        session_finish(session);
    else if (wave != session->world.game.wave)
        session_note_snapshot(session);
    return ACCEPTED;
}

Command session_ask_bot(Session *session, int32_t seat) {
    Played *played = &session->auto_played;
    const Command command = bot_best_command(&session->world, seat);
    played->ring[played->count++ % MOST_PLAYED] = command;
    return command;
}

/* The assist goes into the journal in a snapshot ahead of the bot's command, so that no crash can
 * keep the command and lose the assist. */
void session_note_auto(Session *session) {
    if (session->assists.used[ASSIST_AUTO])
        return;
    session->assists.used[ASSIST_AUTO] = true;
    if (session->files)
        session->files->assists = session->assists;
    session_note_snapshot(session);
}

void session_conclude(Session *session) {
    if (session->has_run && !session->finished)
        session_finish(session);
}

void session_abandon(Session *session) {
    for (int32_t i = 0; session->has_run && i < session->world.game.seat_count; i++)
        session_apply(session, &(Command){.seat = i, .verb = VERB_ABANDON});
}

void session_set_aside(Session *session) {
    session_suspend(session);
    session_shelve(session, session->files);
    session->guests_settled &= session->slot != SLOT_GUEST;
    session->has_run = false;
}
