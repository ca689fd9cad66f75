#include "play/board/wording.h"

#include "play/daily.h"
#include "store/content_load.h"

#include <string.h>
#include <unistd.h>

void board_name_table(Text *text, const Table *table) {
    if (table->kind == TABLE_DAILY)
        text_add(text, "Daily %s", daily_date(table->day).text);
    else if (table->seats == 0)
        text_put(text, table->kind == TABLE_TRIAL ? "Trials" : "Endless mode");
    else if (table->kind == TABLE_TRIAL)
        text_add(text, "Trial %d", table->trial);
    else
        text_add(text, "Endless mode, %s",
                 content_id(&builtin_content, KIND_DIFFICULTY, table->difficulty));
    if (table->seats > 1)
        text_add(text, ", %d players", table->seats);
}

void board_describe_table(Text *text, const Table *table) {
    if (table->kind == TABLE_DAILY)
        daily_describe(text, &builtin_content, table->day);
    else if (table->kind == TABLE_TRIAL)
        text_put(text, "Each trial has a table, for every run of it, won or lost.");
    else
        text_put(text, "Win a run and go on into endless mode. Each difficulty has a table.");
}

/* Whether every entry is from the reader's account. Only then is a profile's name shown alone,
 * since another account could name a profile after somebody else. */
static bool is_all_own(const Board *board) {
    const BoardOwner *owner = &board->owners[board->entries[0].owner];
    return owner->name[0] && owner->id == geteuid() && owner->count == board->count;
}

void board_name_player(Text *text, const Board *board, const BoardEntry *entry) {
    const char *slash = strrchr(entry->player, '/');
    if (strcmp(slash + 1, "default") == 0)
        text_add(text, "%.*s", (int)(slash - entry->player), entry->player);
    else
        text_put(text, is_all_own(board) ? slash + 1 : entry->player);
}

const char *board_reason(Verdict standing) {
    static const char *const reasons[VERDICT_COUNT] = {
        [VERDICT_UNCHECKED] = "has yet to be checked",
        [VERDICT_SOUND] = "counts",
        [VERDICT_BEATEN] = "is not its player's best",
        [VERDICT_OLD] = "is the daily of over a week ago",
        [VERDICT_NOT_FILE] = "is not an ordinary file",
        [VERDICT_TOO_LARGE] = "is larger than the limit of 1 MB",
        [VERDICT_UNREADABLE] = "cannot be read",
        [VERDICT_DAMAGED] = "is damaged, or is no entry",
        [VERDICT_OTHER_RULES] = "was played under other rules",
        [VERDICT_OTHER_PLAYER] = "was made by another player",
        [VERDICT_BAD_START] = "starts with what no player can have",
        [VERDICT_NOT_DAILY] = "is not that day's run",
        [VERDICT_CHEAT] = "uses a cheat",
        [VERDICT_DIFFERS] = "does not play as it was recorded",
        [VERDICT_UNFINISHED] = "stops before its run is over",
        [VERDICT_NO_TABLE] = "is no daily, trial or endless run",
        [VERDICT_TOO_SLOW] = "takes over the limit of 3 s to check",
        [VERDICT_COPY] = "repeats the play of another player's earlier entry",
        [VERDICT_EARLY] = "is the daily of a day yet to come",
    };
    _Static_assert(MAX_ENTRY_BYTES == 1 << 20 && JUDGING_SECONDS == 3 && DAYS_LISTED == 7,
                   "the reasons name these limits");
    return reasons[standing];
}

Figure board_date(const BoardEntry *entry) {
    return daily_date(daily_day_of((time_t)(entry->file.posted / NS_PER_SECOND)));
}

void board_add_warnings(Text *text, const Board *board) {
    if (board->ignored > 0)
        text_add(text, "An account may have %d entries. Ignored beyond that: %lld.\n",
                 MOST_ACCOUNT_ENTRIES, (long long)board->ignored);
    if (board_folder_is_unguarded(board->folder))
        text_put(text, "Players can delete each other's entries: the folder needs 'chmod +t'.\n");
}
