#include "view/catalogue.h"

static bool is_boss(const Content *content, int32_t row) {
    return content_enemy(content, row)->boss;
}
static bool is_hidden(const Content *content, int32_t row) {
    return content_weapon(content, row)->hidden;
}
static bool is_archetype(const Content *content, int32_t row) {
    return content_tag(content, row)->archetype;
}

static bool is_reward(const Content *content, int32_t row) {
    return content_boon(content, row)->hidden;
}
static bool is_lure(const Content *content, int32_t row) {
    return content_drop(content, row)->linked.lure;
}

/* A boss that no fight begins with, and that another turns into. */
static bool is_later_phase(const Content *content, int32_t row) {
    if (!is_boss(content, row) || content_enemy(content, row)->linked.slot > 0)
        return false;
    for (int32_t other = 0; other < content->counts[KIND_ENEMY]; other++)
        if (is_boss(content, other) && content_enemy(content, other)->next_phase.becomes == row)
            return true;
    return false;
}

const Chapter chapters[CHAPTER_COUNT] = {
    {"weapons", KIND_WEAPON, .except = is_hidden},
    {"enemies", KIND_ENEMY, .except = is_boss},
    {"bosses", KIND_ENEMY, .only = is_boss, .except = is_later_phase},
    {"elites", .kind = KIND_ELITE},
    {"statuses", .kind = KIND_STATUS},
    {"boons", KIND_BOON, .except = is_reward},
    {"rewards", KIND_BOON, .only = is_reward},
    {"archetypes", KIND_TAG, .only = is_archetype},
    {"conjured", KIND_WEAPON, .only = is_hidden},
    {"upgrades", .kind = KIND_UPGRADE},
    {"training", .kind = KIND_TRAINING},
    {"drops", KIND_DROP, .except = is_lure},
    {"lures", KIND_DROP, .only = is_lure},
    {"characters", .kind = KIND_CHARACTER},
    {"perks", .kind = KIND_PERK},
    {"ranks", .kind = KIND_RANK},
    {"maps", .kind = KIND_MAP},
    {"waves", .kind = KIND_WAVE},
    {"hazards", .kind = KIND_HAZARD},
    {"difficulties", .kind = KIND_DIFFICULTY},
    {"trials", .kind = KIND_TRIAL},
    {"twists", .kind = KIND_TWIST},
    {"feats", .kind = KIND_FEAT},
    {"phases", KIND_ENEMY, .for_modders = true, .only = is_later_phase},
    {"buffs", KIND_BUFF, .for_modders = true},
    {"tags", KIND_TAG, .for_modders = true},
};

static bool belongs(const Content *content, const Chapter *chapter, int32_t row) {
    return (!chapter->only || chapter->only(content, row)) &&
           !(chapter->except && chapter->except(content, row));
}

int32_t chapter_size(const Content *content, const Chapter *chapter) {
    int32_t size = 0;
    for (int32_t row = 0; row < content->counts[chapter->kind]; row++)
        size += belongs(content, chapter, row);
    return size;
}

Item chapter_item(const Content *content, const Chapter *chapter, int32_t number) {
    int32_t row = 0;
    while (!belongs(content, chapter, row) || number-- > 0)
        row++;
    return (Item){chapter->kind, row};
}
