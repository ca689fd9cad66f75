#include "view/words/describe.h"

#include "core/combat/aims.h"
#include "core/horde/tricks.h"
#include "core/player/arsenal.h"

#include <string.h>

void describe_window(Text *text, const Tier *tier, int32_t turns, bool extends) {
    if (tier->hits)
        text_add(text, "blocks %d hits%s", tier->hits, tier->kills || turns ? ", " : "");
    if (tier->kills)
        text_add(text, "%d kill%s%s", tier->kills, plural(tier->kills), turns ? ", " : "");
    if (turns)
        text_add(text, "%s%s", figure_seconds(turns).text, extends ? " more" : "");
}

void describe_weapon_extras(Text *text, const Attack *def) {
    const Riders *riders = &def->riders;
    if (def->count > 1)
        text_add(text, ", %d targets", def->count);
    if (def->inner > 1)
        text_add(text, ", blind within %d", def->inner - 1);
    if (def->stance != STANCE_ANY)
        text_add(text, ", only when %s",
                 def->stance == STANCE_STILL ? "you stand still" : "you move");
    if (riders->push)
        text_add(text, ", %s %d", riders->push > 0 ? "pushes" : "pulls", abs32(riders->push));
    if (riders->stun)
        text_add(text, ", stuns %s", figure_seconds(riders->stun).text);
    if (riders->chill)
        text_add(text, ", chills %s", figure_seconds(riders->chill).text);
    if (riders->burn)
        text_add(text, ", burns %s", figure_seconds(riders->burn).text);
    if (def->far_bonus)
        text_add(text, ", +%d%% a cell of distance", def->far_bonus * PERCENT / UNIT);
    if (def->drain)
        text_add(text, ", kills heal %d", def->drain);
    if (aim_has(def->aim, AIM_LAYS))
        text_add(text, ", stays %s", figure_seconds(def->lasts).text);
}

void describe_recipe(Text *text, const Content *content, int32_t weapon, const char *lead) {
    const int32_t next = arsenal_evolution(content, weapon);
    const WeaponDef *def = content_weapon(content, next == NONE ? weapon : next);
    if (def->evolves_from != NONE)
        text_add(text, "%sEvolution: %s at level %d + %s boon = %s.", lead,
                 content_name(content, KIND_WEAPON, def->evolves_from),
                 content->rules->weapons.level_cap,
                 content_name(content, KIND_BOON, def->evolves_with), def->entry.name);
}

static void describe_weapon(Text *text, const Content *content, int32_t weapon) {
    const WeaponDef *def = content_weapon(content, weapon);
    text_add(text, "\n%s: %d damage every %s, reach %d, weight %d",
             def->ranged ? "Ranged" : "Melee", def->attack.damage,
             figure_seconds(def->attack.cooldown).text, def->attack.reach, def->attack.weight);
    describe_weapon_extras(text, &def->attack);
    text_put(text, ".");
    describe_recipe(text, content, weapon, "\n");
}

static void describe_trick(Text *text, const Content *content, const Trick *trick) {
    static const char *const phrases[TRICK_COUNT] = {
        [TRICK_SHOOT] = "Shoots along a marked line",
        [TRICK_CHARGE] = "Charges along a marked line",
        [TRICK_HOOK] = "Throws a hook that drags you in",
        [TRICK_LEAP] = "Leaps onto marked cells",
        [TRICK_LOB] = "Throws at marked cells",
        [TRICK_BLAST] = "Strikes marked cells around it",
        [TRICK_EXPLODE] = "Blows itself up",
        [TRICK_SUMMON] = "Summons ",
        [TRICK_HEAL] = "Heals",
        [TRICK_WARD] = "Raises shields that each stop a hit",
        [TRICK_RALLY] = "Quickens",
        [TRICK_SPLIT] = "Dies into ",
        [TRICK_BURST] = "Explodes after it dies",
        [TRICK_FRENZY] = "Speeds up under half health",
        [TRICK_GUARD] = "Shrugs off ranged hits unless stunned",
        [TRICK_BASE] = "Hides in a base of walls, which lobs clear",
        [TRICK_DRAIN] = "Heals when it wounds you",
        [TRICK_SAP] = "Its hits drain your stamina",
    };
    text_add(text, "\n- %s", phrases[trick->kind]);
    if (trick->kind == TRICK_SUMMON || trick->kind == TRICK_SPLIT)
        describe_enemies(text, content, trick->spawn, trick->count);
    else if (trick->kind == TRICK_HEAL || trick->kind == TRICK_RALLY)
        text_put(text, trick->radius ? " allies near it" : " itself");
    else if (trick_has(trick->kind, TRICK_MARKS))
        text_add(text, ": x%s damage after %s%s", figure_decimal(trick->power).text,
                 figure_seconds(trick->warn).text, trick->linger ? ", and it lingers" : "");
    else if (trick->kind == TRICK_FRENZY || trick->kind == TRICK_GUARD)
        text_add(text, " (x%s)", figure_decimal(trick->power).text);
    text_put(text, ".");
}

static void describe_enemy(Text *text, const Content *content, int32_t enemy) {
    const EnemyDef *def = content_enemy(content, enemy);
    if (enemy == content->rules->maze.hunter)
        return;
    text_add(text, "\nBefore waves and difficulty: health %d, damage %d, speed x%s, XP %d.",
             def->hp, def->damage,
             figure_decimal(def->linked.kit.traits & TRAIT_FIXED ? 0 : def->speed).text, def->xp);
    for (int32_t i = 0; i < def->trick_count; i++)
        describe_trick(text, content, &def->tricks[i]);
}

static void describe_character(Text *text, const Content *content, const CharacterDef *def) {
    text_add(text, "\nStarts with: %s.", content_name(content, KIND_WEAPON, def->weapon));
    if (def->ability.count == 0)
        return;
    text_add(text, "\nAbility, %s: ", def->ability_name);
    describe_effects(text, content, &def->ability, 1);
    text_put(text, ". It works once, and each boss's shop recharges it.");
}

static void describe_upgrade(Text *text, const Content *content, const UpgradeDef *def) {
    for (int32_t i = 0; i < def->tier_count; i++) {
        const Tier *tier = &def->tiers[i];
        text_add(text, "\nTier %s: ", figure_roman(i + 1).text);
        describe_effects(text, content, &tier->effects, 1);
        text_put(text, tier->effects.count ? ", " : "");
        describe_window(text, tier, tier->turns, i > 0);
        text_put(text, ".");
    }
}

static void describe_particulars(Text *text, const Content *content, Item item) {
    if (item.kind == KIND_WEAPON) {
        describe_weapon(text, content, item.index);
    } else if (item.kind == KIND_ENEMY) {
        describe_enemy(text, content, item.index);
    } else if (item.kind == KIND_ELITE) {
        describe_trick(text, content, &content_elite(content, item.index)->trick);
    } else if (item.kind == KIND_CHARACTER) {
        describe_character(text, content, content_character(content, item.index));
    } else if (item.kind == KIND_UPGRADE) {
        describe_upgrade(text, content, content_upgrade(content, item.index));
    } else if (item.kind == KIND_MAP) {
        const Terrain *terrain = &content_map(content, item.index)->terrain;
        text_add(text, "\n%d by %d cells.", terrain->width, terrain->height);
    } else if (item.kind == KIND_DIFFICULTY) {
        const DifficultyDef *def = content_difficulty(content, item.index);
        text_add(text,
                 "\nEnemy health x%s and damage x%s. Gold and prices x%s. A boss's death "
                 "heals you %d%%.",
                 figure_decimal(def->health).text, figure_decimal(def->damage).text,
                 figure_decimal(def->gold).text, def->boss_heal * PERCENT / UNIT);
    }
}

void describe_item(Text *text, const Content *content, Item item) {
    const Entry *entry = content_entry(content, item);
    text_put(text, entry->text);
    if (entry->effects.count > 0) {
        text_put(text, entry->text[0] ? "\n" : "");
        const size_t start = text->length;
        describe_effects(text, content, &entry->effects, 1);
        text_capitalise(text, start);
        text_put(text, ".");
    }
    describe_particulars(text, content, item);
}

const char *describe_round(Mode mode) { return mode == MODE_ARENA ? "wave" : "level"; }
const char *describe_round_title(Mode mode) { return mode == MODE_ARENA ? "Wave" : "Level"; }

void describe_enemies(Text *text, const Content *content, int32_t def, int32_t count) {
    const char *name = content_name(content, KIND_ENEMY, def);
    if (content_enemy(content, def)->boss || def == content->rules->maze.hunter)
        text_add(text, "the %s", name);
    else if (count == 1)
        text_add(text, "%s %s", strchr("aeiou", name[0]) ? "an" : "a", name);
    else
        text_add(text, "%d %s%s", count, name, strchr("hsx", name[strlen(name) - 1]) ? "es" : "s");
}

void describe_death(Text *text, const Content *content, Cause cause) {
    if (cause.harm == HARM_ENEMY && cause.enemy != NONE) {
        text_put(text, cause.enemy == content->rules->maze.hunter ? "caught by " : "killed by ");
        describe_enemies(text, content, cause.enemy, 1);
    } else if (cause.harm == HARM_GROUND) {
        text_put(text, "burned by the ground");
    } else if (cause.harm == HARM_CLOCK) {
        text_put(text, "out of time");
    } else {
        text_put(text, cause.harm == HARM_CHEAT ? "killed by a cheat" : "killed");
    }
}
