/* What a player chooses and buys between runs. */
#include "play/account.h"

static Progress *edit(Account *account, ProgressList *list, const char *id, const char *character,
                      Mistake *error) {
    Progress *progress = progress_touch(list, id, character);
    if (!progress)
        mistake(error, "no_room", "The profile has no room for any more.");
    account->changed |= progress != NULL;
    return progress;
}

static bool may_bring_perk(const Account *account, int32_t perk, Mistake *error) {
    const PerkDef *def = content_perk(account->content, perk);
    const Progress standing = account_perk(account, perk);
    return standing.unlocked || !account->name ||
           mistake(error, "locked", "%s is locked: %s (%d/%d)", def->entry.name,
                   entry_text(&def->entry), standing.progress, def->threshold);
}

int32_t account_active_perks(const Account *account, int32_t *perks) {
    int32_t count = 0;
    for (int32_t i = 0; i < account->content->counts[KIND_PERK]; i++) {
        const Progress standing = account_perk(account, i);
        if (standing.active && (standing.unlocked || !account->name) &&
            count < account->content->rules->start.perk_slots)
            perks[count++] = i;
    }
    return count;
}

bool account_set_perk(Account *account, int32_t perk, bool unlocked, Mistake *error) {
    const PerkDef *def = content_perk(account->content, perk);
    Progress *progress = edit(account, &account->profile.perks, def->entry.id, "", error);
    if (!progress)
        return false;
    progress->unlocked = unlocked;
    progress->progress = unlocked ? def->threshold : 0;
    progress->active &= unlocked;
    progress->run = 0;
    return true;
}

static bool perk_slots_suffice(const Account *account, int32_t count, Mistake *error) {
    const int32_t slots = account->content->rules->start.perk_slots;
    return count <= slots || mistake(error, "too_many_perks",
                                     "At most %d perks can be active; take one off first.", slots);
}

bool account_equip(Account *account, int32_t perk, bool active, Mistake *error) {
    const Entry *entry = &content_perk(account->content, perk)->entry;
    int32_t perks[MAX_PERK_SLOTS];
    if (account_perk(account, perk).active == active)
        return mistake(error, active ? "already_active" : "not_active", "%s is %s active.",
                       entry->name, active ? "already" : "not");
    if (active && (!may_bring_perk(account, perk, error) ||
                   !perk_slots_suffice(account, account_active_perks(account, perks) + 1, error)))
        return false;
    Progress *progress = edit(account, &account->profile.perks, entry->id, "", error);
    if (progress)
        progress->active = active;
    return progress != NULL;
}

bool account_owns(const Account *account, int32_t character) {
    const CharacterDef *def = content_character(account->content, character);
    return def->price == 0 || character == account->content->rules->start.character ||
           progress_find(&account->profile.characters, def->entry.id, "")->unlocked;
}

static bool may_play(const Account *account, int32_t character, Mistake *error) {
    const CharacterDef *def = content_character(account->content, character);
    return account_owns(account, character) || !account->name ||
           mistake(error, "locked", "%s is locked; it costs %d banked gold.", def->entry.name,
                   def->price);
}

static bool can_afford(const Account *account, const char *what, int32_t price, Mistake *error) {
    return account->profile.gold >= price ||
           mistake(error, "not_enough_gold", "%s costs %d gold; you have banked %d.", what, price,
                   account->profile.gold);
}

bool account_buy_character(Account *account, int32_t character, Mistake *error) {
    const CharacterDef *def = content_character(account->content, character);
    if (account_owns(account, character))
        return mistake(error, "already_unlocked", "%s is already yours.", def->entry.name);
    if (!can_afford(account, def->entry.name, def->price, error))
        return false;
    Progress *progress = edit(account, &account->profile.characters, def->entry.id, "", error);
    if (!progress)
        return false;
    progress->unlocked = true;
    account->profile.gold -= def->price;
    return true;
}

bool account_ranks_open(const Account *account) {
    return account->profile.totals[DEED_ENDLESS] > 0;
}

int32_t account_rank(const Account *account, int32_t character, int32_t rank) {
    const LadderDef *def = content_rank(account->content, rank);
    const char *owner = content_id(account->content, KIND_CHARACTER, character);
    return min32(def->cap, progress_find(&account->profile.ranks, def->entry.id, owner)->progress);
}

bool account_buy_rank(Account *account, int32_t character, int32_t rank, Mistake *error) {
    const LadderDef *def = content_rank(account->content, rank);
    const int32_t level = account_rank(account, character, rank);
    if (!account_ranks_open(account))
        return mistake(error, "locked",
                       "Ranks open once you have won a run and gone on into endless mode.");
    if (!may_play(account, character, error))
        return false;
    if (level == def->cap)
        return mistake(error, "max_tier", "%s is already at its top rank.", def->entry.name);
    if (!can_afford(account, "That rank", ladder_price(def, level), error))
        return false;
    Progress *progress = edit(account, &account->profile.ranks, def->entry.id,
                              content_id(account->content, KIND_CHARACTER, character), error);
    if (!progress)
        return false;
    progress->progress = level + 1;
    account->profile.gold -= ladder_price(def, level);
    return true;
}

bool account_loadout(const Account *account, int32_t character, const int32_t *perks,
                     int32_t perk_count, Loadout *loadout, Mistake *error) {
    *loadout = (Loadout){.character = character};
    if (!may_play(account, character, error) || !perk_slots_suffice(account, perk_count, error))
        return false;
    for (int32_t i = 0; i < perk_count; i++) {
        if (!may_bring_perk(account, perks[i], error))
            return false;
        loadout->holdings[loadout->count++] = (Holding){.item = {KIND_PERK, perks[i]}, .level = 1};
    }
    for (int32_t i = 0; i < account->content->counts[KIND_RANK] && loadout->count < MAX_LOADOUT;
         i++)
        if (account_rank(account, character, i) > 0)
            loadout->holdings[loadout->count++] =
                (Holding){.item = {KIND_RANK, i}, .level = account_rank(account, character, i)};
    return true;
}
