#include "store/content_source.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <strings.h>

const DataFile data_files[DATA_FILE_COUNT] = {
    {"characters.json", KIND_CHARACTER, false}, {"weapons.json", KIND_WEAPON, false},
    {"enemies.json", KIND_ENEMY, false},        {"bosses.json", KIND_ENEMY, true},
    {"elites.json", KIND_ELITE, false},         {"maps.json", KIND_MAP, false},
    {"upgrades.json", KIND_UPGRADE, false},     {"boons.json", KIND_BOON, false},
    {"training.json", KIND_TRAINING, false},    {"perks.json", KIND_PERK, false},
    {"drops.json", KIND_DROP, false},           {"buffs.json", KIND_BUFF, false},
    {"ranks.json", KIND_RANK, false},           {"difficulties.json", KIND_DIFFICULTY, false},
    {"statuses.json", KIND_STATUS, false},      {"tags.json", KIND_TAG, false},
    {"waves.json", KIND_WAVE, false},           {"hazards.json", KIND_HAZARD, false},
    {"trials.json", KIND_TRIAL, false},         {"twists.json", KIND_TWIST, false},
    {"feats.json", KIND_FEAT, false},
};

const char *content_file_of(const Content *content, Item item) {
    const bool boss = item.kind == KIND_ENEMY && content_enemy(content, item.index)->boss;
    const DataFile *file = data_files;
    while (file->kind != item.kind || file->bosses != boss)
        file++;
    return file->name;
}

Path layout_file_of(const MapDef *map) { return path_of("maps/%s.txt", map->entry.id); }

static bool is_data_file(const char *name) {
    for (int32_t i = 0; i < DATA_FILE_COUNT; i++)
        if (strcmp(name, data_files[i].name) == 0)
            return true;
    return strcmp(name, RULES_FILE) == 0;
}

/* A misspelt file, or the wrong folder, would otherwise be passed over in silence. */
bool source_check(const ContentSource *source, Failure *failure) {
    if (source->bundle)
        return true;
    DIR *folder = opendir(source->name);
    if (!folder)
        return fail(failure, "cannot read the data folder %s: %s", source->name, strerror(errno));
    bool fine = true;
    bool any = false;
    for (const struct dirent *entry = readdir(folder); entry && fine; entry = readdir(folder)) {
        const char *ending = strrchr(entry->d_name, '.');
        any |= is_data_file(entry->d_name) || strcmp(entry->d_name, "maps") == 0;
        if (ending && entry->d_name[0] != '.' && strcasecmp(ending, ".json") == 0 &&
            !is_data_file(entry->d_name))
            fine = fail(failure,
                        "%s/%s is not one of the data files, which have names "
                        "like weapons.json and rules.json",
                        source->name, entry->d_name);
    }
    closedir(folder);
    return fine &&
           (any || fail(failure, "%s holds no data files, such as weapons.json or rules.json",
                        source->name));
}

static Path path_in(const ContentSource *source, const char *file) {
    return path_of("%s/%s", source->name, file);
}

bool source_has(const ContentSource *source, const char *file) {
    return source->bundle ? json_object_get(source->bundle, file) != NULL
                          : files_exist(path_in(source, file).text);
}

json_t *source_json(const ContentSource *source, const char *file, Failure *failure) {
    if (!source->bundle)
        return files_read_json(path_in(source, file).text, failure);
    fail(failure, "%s lacks %s", source->name, file);
    return json_incref(json_object_get(source->bundle, file));
}

char *source_text(const ContentSource *source, const char *file, Failure *failure) {
    if (!source->bundle)
        return files_read(path_in(source, file).text, failure);
    const char *text = json_string_value(json_object_get(source->bundle, file));
    fail(failure, "%s lacks %s", source->name, file);
    return text ? strdup(text) : NULL;
}
