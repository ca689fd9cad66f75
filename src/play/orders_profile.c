/* Commands that change the profile: perks, characters and ranks. */
#include "play/orders.h"

static bool read_id(const Call *call, int32_t word, Kind kind, int32_t *row) {
    return parse_id(call->session->content, kind, call->words->word[word], row, call->error);
}

static bool say_of(const Call *call, Kind kind, int32_t row, const char *happened) {
    call_say(call, content_name(call->session->content, kind, row), happened);
    return true;
}

static bool between_runs(const Call *call) {
    return !call->session->has_run || call->session->finished ||
           mistake(call->error, "run_in_progress", "That can be done only once the run is over.");
}

bool order_equip(const Call *call) {
    const bool active = word_matches("equip", call->words->word[0]);
    int32_t perk;
    if (!read_id(call, 1, KIND_PERK, &perk) || !between_runs(call) ||
        !account_equip(&call->session->account, perk, active, call->error))
        return false;
    call->session->choices.perk_count = NONE; /* the latest word wins over --perks */
    return say_of(call, KIND_PERK, perk, active ? "is active" : "is no longer active");
}

bool order_unlock(const Call *call) {
    int32_t character;
    return read_id(call, 1, KIND_CHARACTER, &character) && between_runs(call) &&
           account_buy_character(&call->session->account, character, call->error) &&
           say_of(call, KIND_CHARACTER, character, "is yours");
}

bool order_rank(const Call *call) {
    int32_t character;
    int32_t rank;
    return read_id(call, 1, KIND_CHARACTER, &character) && read_id(call, 2, KIND_RANK, &rank) &&
           between_runs(call) &&
           account_buy_rank(&call->session->account, character, rank, call->error) &&
           say_of(call, KIND_RANK, rank, "rises a rank");
}

bool order_perk(const Call *call) {
    const char *option = call->words->word[2];
    const bool reset = option[0] != '\0';
    int32_t perk;
    if (call->session->restricted)
        return mistake(call->error, "restricted", "In this game, perks are unlocked only by play.");
    if (reset && !word_matches("reset", option))
        return mistake(call->error, "bad_arguments",
                       "'%.40s' is not 'reset'. Usage: perk ID [reset]", option);
    if (!read_id(call, 1, KIND_PERK, &perk) ||
        !account_set_perk(&call->session->account, perk, !reset, call->error))
        return false;
    if (reset)
        return say_of(call, KIND_PERK, perk, "is locked again");
    World *w = &call->session->world;
    const int64_t before = call->session->events.total;
    account_report_unlock(&call->session->account, w, &w->game.seats[max32(0, call->reply->seat)],
                          perk);
    return call->session->events.total > before || say_of(call, KIND_PERK, perk, "is unlocked");
}
