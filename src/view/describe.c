#include "view/describe.h"

#include "core/player/arsenal.h"

#include <string.h>

typedef struct {
    const char *total;    /* on the statistics screen */
    const char *occasion; /* in "on each ..." */
} DeedWords;

static const DeedWords deed_words[DEED_COUNT] = {
    [DEED_GAIN] = {"", ""},
    [DEED_KILL] = {"Enemies killed", "kill"},
    [DEED_ELITE_KILL] = {"Elites killed", "elite kill"},
    [DEED_BOSS_KILL] = {"Bosses killed", "boss kill"},
    [DEED_DAMAGE] = {"Damage dealt", "hit"},
    [DEED_HURT] = {"Damage taken", "wound"},
    [DEED_BLOCK] = {"Hits blocked", "block"},
    [DEED_HEAL] = {"Health healed", "heal"},
    [DEED_STEP] = {"Steps walked", "step"},
    [DEED_WAIT] = {"Turns stood still", "wait"},
    [DEED_DASH] = {"Dashes", "dash"},
    [DEED_ABILITY] = {"Abilities used", "ability use"},
    [DEED_PICKUP] = {"Items picked up", "item pickup"},
    [DEED_SHIELD] = {"Shields collected", "shield pickup"},
    [DEED_TORTOISE] = {"Tortoises found", "tortoise"},
    [DEED_GOLD_EARNED] = {"Gold earned", "gold gain"},
    [DEED_GOLD_SPENT] = {"Gold spent on upgrades", "purchase"},
    [DEED_UPGRADE] = {"Upgrades bought", "upgrade"},
    [DEED_BOON] = {"Boons gained", "boon"},
    [DEED_TRAINING] = {"Training bought", "training"},
    [DEED_EVOLUTION] = {"Weapons evolved", "evolution"},
    [DEED_WAVE] = {"Waves survived", "wave's end"},
    [DEED_MAZE] = {"Mazes escaped", "exit"},
    [DEED_VICTORY] = {"Victories", "victory"},
    [DEED_ENDLESS] = {"Endless runs", "endless run"},
    [DEED_DEATH] = {"Deaths", "death"},
};

const char *describe_deed(Deed deed) { return deed_words[deed].total; }

Figure describe_stat_value(const Content *content, Stat stat, int32_t value) {
    Figure figure;
    Text text = text_over(figure.text, sizeof figure.text);
    const Unit unit = content->rules->stats[stat].unit;
    if (unit == UNIT_RATIO)
        text_add(&text, "x%s", figure_decimal(value).text);
    else if (unit == UNIT_SWITCH)
        text_put(&text, value ? "yes" : "no");
    else
        text_add(&text, "%d%s", value,
                 unit == UNIT_PERCENT   ? "%"
                 : unit == UNIT_SECONDS ? "s"
                                        : "");
    return figure;
}

void describe_term(Text *text, const Content *content, const Effect *effect, int32_t stacks,
                   bool multiplier) {
    const int32_t size = capped_product(abs32(effect->add), stacks);
    const Unit unit = content->rules->stats[effect->stat].unit;
    int32_t ratio = UNIT;
    for (int32_t i = 0; multiplier && i < stacks; i++)
        ratio = scaled(ratio, effect->mul);
    if (multiplier)
        text_add(text, " x%s", figure_decimal(ratio).text);
    else if (unit != UNIT_SWITCH)
        text_add(text, " %c%s", effect->add < 0 ? '-' : '+',
                 unit == UNIT_RATIO ? figure_decimal(size).text
                                    : describe_stat_value(content, effect->stat, size).text);
}

static void describe_modifier(Text *text, const Content *content, const Effect *effect,
                              int32_t stacks) {
    text_put(text, content->rules->stats[effect->stat].name);
    if (effect->add)
        describe_term(text, content, effect, stacks, false);
    if (effect->mul != UNIT)
        describe_term(text, content, effect, stacks, true);
}

/* A buff's own triggers may start buffs, so only its modifiers are spelt out. */
static void describe_buff(Text *text, const Content *content, const BuffDef *buff) {
    const size_t start = text->length;
    for (int32_t i = 0; i < buff->entry.effects.count; i++)
        if (buff->entry.effects.items[i].action == ACTION_MODIFY) {
            text_put(text, text->length > start ? ", " : "");
            describe_modifier(text, content, &buff->entry.effects.items[i], 1);
        }
    text_add(text, "%s for %s", text->length > start ? "" : buff->entry.name,
             figure_seconds(buff->turns).text);
}

static void describe_action(Text *text, const Content *content, const Effect *effect,
                            int32_t amount) {
    switch (effect->action) {
    case ACTION_HEAL:
        text_add(text, "heal %d", amount);
        break;
    case ACTION_STAMINA:
    case ACTION_GOLD:
    case ACTION_XP:
        text_add(text, "+%d %s", amount,
                 effect->action == ACTION_XP ? "XP" : action_names[effect->action]);
        break;
    case ACTION_BUFF:
        describe_buff(text, content, content_buff(content, effect->buff));
        break;
    case ACTION_BLAST:
    case ACTION_ZAP:
        text_add(text, "%d damage to %s within %d", amount,
                 effect->action == ACTION_ZAP ? "one enemy" : "all", effect->radius);
        break;
    case ACTION_PUSH:
        text_add(text, "push all within %d back by %d", effect->radius, amount);
        break;
    case ACTION_RELOAD:
        text_add(text, "weapons ready %s sooner", figure_seconds(amount).text);
        break;
    case ACTION_NUKE:
        text_add(text, "kill all ordinary enemies, take %d%% from the rest", amount);
        break;
    case ACTION_BOONS:
        text_add(text, "%d random boon%s", amount, plural(amount));
        break;
    default:
        text_add(text, "%s all within %d for %s", action_names[effect->action], effect->radius,
                 figure_seconds(amount).text);
    }
}

static void describe_occasion(Text *text, const Effect *effect) {
    if (effect->on == DEED_GAIN)
        return;
    if (effect->every == 1) {
        text_add(text, "each %s: ", deed_words[effect->on].occasion);
        return;
    }
    const char *total = deed_words[effect->on].total;
    text_add(text, "every %d %c%s: ", effect->every, total[0] - 'A' + 'a', total + 1);
}

void describe_effects(Text *text, const Content *content, const Effects *effects, int32_t stacks) {
    for (int32_t i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->items[i];
        const bool same_occasion = i > 0 && effect->on != DEED_GAIN &&
                                   effect->on == effect[-1].on && effect->every == effect[-1].every;
        text_put(text, i == 0 ? "" : same_occasion ? " and " : "; ");
        if (!same_occasion)
            describe_occasion(text, effect);
        if (effect->action == ACTION_MODIFY)
            describe_modifier(text, content, effect, stacks);
        else
            describe_action(text, content, effect, capped_product(effect->amount, stacks));
    }
}

void describe_stats_touched(Text *text, const Content *content, const Effects *effects) {
    for (int32_t i = 0; i < effects->count; i++) {
        const StatDef *stat = &content->rules->stats[effects->items[i].stat];
        if (effects->items[i].action != ACTION_MODIFY)
            continue;
        text_put(text, "\n\n");
        const size_t start = text->length;
        text_add(text, "%s: %s", stat->name, stat->text);
        text_capitalise(text, start);
    }
}

void describe_window(Text *text, const Tier *tier, int32_t turns, bool extends) {
    if (tier->hits)
        text_add(text, "blocks %d hits%s", tier->hits, tier->kills || turns ? ", " : "");
    if (tier->kills)
        text_add(text, "%d kill%s%s", tier->kills, plural(tier->kills), turns ? ", " : "");
    if (turns)
        text_add(text, "%s%s", figure_seconds(turns).text, extends ? " more" : "");
}

void describe_weapon_extras(Text *text, const WeaponDef *def) {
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
    if (def->aim >= AIM_TRAIL)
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
             def->ranged ? "Ranged" : "Melee", def->damage, figure_seconds(def->cooldown).text,
             def->reach, def->weight);

    describe_weapon_extras(text, def);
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
    else if (trick->kind <= TRICK_EXPLODE || trick->kind == TRICK_BURST)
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
             def->hp, def->damage, figure_decimal(def->gait < GAIT_ROOTED ? def->speed : 0).text,
             def->xp);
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
