#include "play/wins.h"

#include <string.h>

static int32_t difficulty_of(const Account *account, const Win *win) {
    return content_find(account->content, KIND_DIFFICULTY, win->difficulty);
}

BestWin wins_best(const Account *account, int32_t character, int32_t map) {
    const Win *win =
        profile_find_win(&account->profile, content_id(account->content, KIND_CHARACTER, character),
                         content_id(account->content, KIND_MAP, map));
    return win ? (BestWin){difficulty_of(account, win), win->trial} : (BestWin){NONE, 0};
}

int32_t wins_filled(const Account *account) {
    int32_t filled = 0;
    for (int32_t character = 0; character < account->content->counts[KIND_CHARACTER]; character++)
        for (int32_t map = 0; map < account->content->counts[KIND_MAP]; map++)
            filled += wins_best(account, character, map).difficulty != NONE;
    return filled;
}

int32_t wins_trials_won(const Account *account) {
    int32_t highest = 0;
    for (int32_t i = 0; i < account->profile.win_count; i++)
        highest = max32(highest, account->profile.wins[i].trial);
    return min32(highest, account->content->counts[KIND_TRIAL]);
}

int32_t wins_trials_open(const Account *account) {
    const Content *content = account->content;
    for (int32_t i = 0; i < account->profile.win_count; i++)
        if (difficulty_of(account, &account->profile.wins[i]) >= content->rules->trials.difficulty)
            return min32(wins_trials_won(account) + 1, content->counts[KIND_TRIAL]);
    return 0;
}

bool wins_allow_trial(const Account *account, int32_t trial, Mistake *error) {
    const Content *content = account->content;
    const int32_t open = wins_trials_open(account);
    if (trial <= open || !account->name)
        return true;
    if (open > 0)
        return mistake(error, "locked", "Trial %d is locked; win trial %d to open the next.", trial,
                       open);
    return mistake(error, "locked", "Trial %d is locked; a win on %s or harder opens the first.",
                   trial,
                   content_name(content, KIND_DIFFICULTY, content->rules->trials.difficulty));
}

/* True if it is better than what its cell held. */
static bool enter(Account *account, const Win *win) {
    Win *best = profile_touch_win(&account->profile, win->character, win->map);
    if (!best)
        return false;
    const bool harder =
        !best->difficulty[0] || difficulty_of(account, win) > difficulty_of(account, best);
    const bool higher = win->trial > best->trial;
    if (harder)
        memcpy(best->difficulty, win->difficulty, ID_SIZE);
    if (higher)
        best->trial = win->trial;
    return harder || higher;
}

void wins_note(Account *account, const World *w, const Seat *seat) {
    if (!seat_reached(&w->game, seat).won)
        return;
    Win win = {.trial = w->game.trial};
    memcpy(win.character, content_id(w->content, KIND_CHARACTER, seat->character), ID_SIZE);
    memcpy(win.map, content_id(w->content, KIND_MAP, w->game.map), ID_SIZE);
    memcpy(win.difficulty, world_difficulty(w)->entry.id, ID_SIZE);
    account->changed |= enter(account, &win);
}

static void enter_past_run(const PastRun *run, void *context) {
    Account *account = context;
    if (assists_make_practice(run->assists))
        return;
    Win win = {.trial = run->trial};
    memcpy(win.character, run->character, ID_SIZE);
    memcpy(win.map, run->map, ID_SIZE);
    memcpy(win.difficulty, run->difficulty, ID_SIZE);
    account->behind |= enter(account, &win);
}

void wins_recall_history(Account *account) {
    if (!account->profile.wins_recalled)
        history_each_win(account_history_file(account).text, enter_past_run, account);
    account->profile.wins_recalled = true;
}
