#include "view/actions.h"

#include <string.h>

/* What tells the actions of one group apart. */
typedef enum { VARY_NOTHING, VARY_DIR, VARY_ROW, VARY_ROW_AND_SLOT } Varies;

typedef struct {
    Verb verb;
    Varies varies;
    Kind kind; /* of the rows */
} Group;

/* Those that need no content come first, so their numbers are the same under any mod. */
static const Group groups[] = {
    {.verb = VERB_MOVE, .varies = VARY_DIR},
    {.verb = VERB_DASH, .varies = VARY_DIR},
    {.verb = VERB_WAIT},
    {.verb = VERB_ABILITY},
    {.verb = VERB_FREEZE},
    {.verb = VERB_REROLL},
    {.verb = VERB_LEAVE},
    {.verb = VERB_TIMEOUT},
    {.verb = VERB_CONTINUE},
    {.verb = VERB_RETIRE},
    {.verb = VERB_ABANDON},
    {VERB_BUY, VARY_ROW, KIND_UPGRADE},
    {VERB_CHOOSE, VARY_ROW, KIND_WAVE},
    {VERB_BUY, VARY_ROW, KIND_TRAINING},
    {VERB_BUY, VARY_ROW, KIND_WEAPON},
    {VERB_PICK, VARY_ROW_AND_SLOT, KIND_WEAPON},
    {VERB_PICK, VARY_ROW, KIND_BOON},
    {VERB_BUY, VARY_ROW, KIND_BOON},
    {VERB_LOCK, VARY_ROW, KIND_BOON},
    {VERB_BANISH, VARY_ROW, KIND_BOON},
};

static bool names_row(const Group *group) {
    return group->varies == VARY_ROW || group->varies == VARY_ROW_AND_SLOT;
}

/* A weapon is picked with no slot, or with the one to give up. */
static int32_t actions_per_row(const Group *group) {
    return group->varies == VARY_ROW_AND_SLOT ? 1 + MAX_WEAPONS : 1;
}

static int32_t group_size(const Content *content, const Group *group) {
    if (names_row(group))
        return content->counts[group->kind] * actions_per_row(group);
    return group->varies == VARY_DIR ? DIR_COUNT : 1;
}

int32_t actions_count(const Content *content) {
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(groups); i++)
        count += group_size(content, &groups[i]);
    return count;
}

Command actions_get(const Content *content, int32_t number) {
    const Group *group = groups;
    for (; number >= group_size(content, group); group++)
        number -= group_size(content, group);
    if (!names_row(group))
        return (Command){.verb = group->verb, .dir = (Dir)number};
    return (Command){.verb = group->verb,
                     .item = {group->kind, number / actions_per_row(group)},
                     .number = number % actions_per_row(group)};
}

typedef struct {
    char *mask;
    const Content *content, *played;
} Masking;

/* Its place in its group, or NONE for a row that the content no longer has. */
static int32_t place_in_group(const Masking *masking, const Group *group, const Command *command) {
    if (!names_row(group))
        return group->varies == VARY_DIR ? (int32_t)command->dir : 0;
    const int32_t row = masking->content == masking->played
                            ? command->item.index
                            : content_find_same(masking->content, masking->played, command->item);
    return row == NONE ? NONE : row * actions_per_row(group) + command->number;
}

static void allow(const Command *command, void *context) {
    const Masking *masking = context;
    int32_t first = 0;
    for (const Group *group = groups; group < groups + COUNT_OF(groups); group++) {
        if (group->verb == command->verb &&
            (!names_row(group) || group->kind == command->item.kind)) {
            const int32_t place = place_in_group(masking, group, command);
            if (place != NONE)
                masking->mask[first + place] = '1';
            return;
        }
        first += group_size(masking->content, group);
    }
}

void actions_mask(char *mask, const Content *content, const World *w, int32_t seat) {
    memset(mask, '0', (size_t)actions_count(content));
    command_each_legal(w, seat, allow, &(Masking){mask, content, w->content});
}
