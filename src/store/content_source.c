#include "store/content_source.h"

#include "store/json_file.h"
#include "store/record.h"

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

int32_t content_rows_in(const Content *content, const DataFile *file) {
    int32_t count = 0;
    for (Item item = {file->kind, 0}; item.index < content->counts[file->kind]; item.index++)
        count += content_file_of(content, item) == file->name;
    return count;
}

Path layout_file_of(const MapDef *map) { return path_of("maps/%s.txt", map->entry.id); }

static Path path_in(const ContentSource *source, const char *file) {
    return path_of("%s/%s", source->name, file);
}

/* The data file that `name` is, or is near to. */
static Suggestion nearest_data_file(const char *name) {
    Suggestion suggestion = suggest_for(name);
    for (int32_t i = 0; i < DATA_FILE_COUNT; i++)
        suggest_offer(&suggestion, data_files[i].name);
    suggest_offer(&suggestion, RULES_FILE);
    return suggestion;
}

static bool is_data_file(const char *name) {
    const char *nearest = nearest_data_file(name).nearest;
    return nearest && strcmp(nearest, name) == 0;
}

/* Hidden files are an editor's or the system's, and are passed over. */
static bool has_ending(const char *name, const char *ending) {
    const char *dot = strrchr(name, '.');
    return dot && name[0] != '.' && strcasecmp(dot, ending) == 0;
}

static void refuse_file(const ContentSource *source, const char *name, Findings *findings) {
    const Suggestion suggestion = nearest_data_file(name);
    findings_add(findings, FINDING_FAULT, "%s/%s is not one of the data files%s", source->name,
                 name,
                 suggestion.nearest ? suggest_hint(&suggestion).text
                                    : ", which have names like weapons.json and rules.json");
}

/* A misspelt file, or the wrong folder, would otherwise be passed over in silence. */
bool source_check(const ContentSource *source, Findings *findings) {
    if (source->bundle)
        return true;
    DIR *folder = opendir(source->name);
    if (!folder)
        return findings_add(findings, FINDING_FAULT, "cannot read the data folder %s: %s",
                            source->name, strerror(errno));
    bool any = false;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        const bool json = has_ending(entry->d_name, ".json");
        any |= json || strcmp(entry->d_name, "maps") == 0;
        if (json && !is_data_file(entry->d_name))
            refuse_file(source, entry->d_name, findings);
    }
    closedir(folder);
    return any ||
           findings_add(findings, FINDING_FAULT,
                        "%s holds no data files, such as weapons.json or rules.json", source->name);
}

static Path stem_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return path_of("%.*s", dot ? (int)(dot - name) : PATH_SIZE, name);
}

/* `name` is a file's path within the folder. */
static void judge_file(const ContentSource *source, const Content *content, const char *name,
                       Findings *findings) {
    const bool among_maps = files_name(name) != name;
    const bool text = has_ending(files_name(name), ".txt");
    const Path stem = stem_of(files_name(name));
    const int32_t map = content_find(content, KIND_MAP, stem.text);
    const Path proper = map == NONE ? stem : layout_file_of(content_map(content, map));
    if (map == NONE && text && among_maps)
        findings_add(findings, FINDING_FLAW,
                     "%s/%s: it is never read, since maps.json has no row \"%s\"%s", source->name,
                     name, stem.text, record_hint_at_id(content, KIND_MAP, stem.text).text);
    else if ((map == NONE ? text && is_data_file(stem.text) : text || among_maps) &&
             !source_has(source, proper.text))
        findings_add(findings, FINDING_FLAW, "%s/%s: it is never read; name it %s", source->name,
                     name, proper.text);
}

void source_find_unread(const ContentSource *source, const Content *content, Findings *findings) {
    static const char *const places[] = {"", "maps/"};
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        DIR *folder = opendir(path_in(source, places[i]).text);
        if (!folder)
            continue;
        for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
            judge_file(source, content, path_of("%s%s", places[i], entry->d_name).text, findings);
        closedir(folder);
    }
}

bool source_has(const ContentSource *source, const char *file) {
    return source->bundle ? json_object_get(source->bundle, file) != NULL
                          : files_exist(path_in(source, file).text);
}

json_t *source_json(const ContentSource *source, const char *file, int32_t *allowance,
                    Failure *failure) {
    if (!source->bundle)
        return json_file_read_within(path_in(source, file).text, MAX_ROWS, allowance, failure);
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
