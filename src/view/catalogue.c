#include "view/catalogue.h"

const Chapter chapters[CHAPTER_COUNT] = {
    {"weapons", KIND_WEAPON, false},
    {"enemies", KIND_ENEMY, false},
    {"bosses", KIND_ENEMY, true},
    {"elites", KIND_ELITE, false},
    {"statuses", KIND_STATUS, false},
    {"boons", KIND_BOON, false},
    {"upgrades", KIND_UPGRADE, false},
    {"training", KIND_TRAINING, false},
    {"drops", KIND_DROP, false},
    {"characters", KIND_CHARACTER, false},
    {"perks", KIND_PERK, false},
    {"ranks", KIND_RANK, false},
    {"maps", KIND_MAP, false},
    {"waves", KIND_WAVE, false},
    {"difficulties", KIND_DIFFICULTY, false},
};

static bool belongs(const Content *content, const Chapter *chapter, int32_t row) {
    return chapter->kind != KIND_ENEMY || content_enemy(content, row)->boss == chapter->bosses;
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
