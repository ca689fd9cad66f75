#include "view/words/describe.h"

#include "core/horde/tricks.h"
#include "view/words/describe_schedule.h"
#include "view/words/phrase.h"

#include <string.h>

void describe_window(Text *text, const Tier *tier, int32_t turns, bool extends) {
    if (tier->hits)
        text_add(text, "blocks %d hit%s%s", tier->hits, plural(tier->hits),
                 tier->kills || turns ? ", " : "");
    if (tier->kills)
        text_add(text, "%d kill%s%s", tier->kills, plural(tier->kills), turns ? ", " : "");
    if (turns)
        text_add(text, "%s%s", figure_seconds(turns).text, extends ? " more" : "");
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
    if (trick->opens > 0)
        text_add(text, "; a dodge exposes it for %s", figure_seconds(trick->opens).text);
    text_put(text, ".");
}

static bool has_trait(const Content *content, int32_t enemy, Trait trait) {
    return content_enemy(content, enemy)->linked.kit.traits & trait;
}

static void describe_enemy(Text *text, const Content *content, int32_t enemy) {
    const EnemyDef *def = content_enemy(content, enemy);
    const bool hunts = has_trait(content, enemy, TRAIT_HUNTER);
    const bool immortal = has_trait(content, enemy, TRAIT_IMMORTAL);
    if (hunts && immortal && entry_text(&def->entry)[0]) /* it has no figures that matter */
        return;
    text_add(text, "\nBefore waves and difficulty: health %d, damage %d, speed x%s, XP %d.",
             def->hp, def->damage,
             figure_decimal(has_trait(content, enemy, TRAIT_FIXED) ? 0 : def->speed).text, def->xp);
    text_put(text, hunts ? "\n- Finds its way to you, and kills by a touch." : "");
    text_put(text, def->steadfast ? "\n- Steadfast: it cannot be stunned, chilled or frightened, "
                                    "and a push slams it where it stands."
                                  : "");
    text_put(text, def->fodder
                       ? "\n- Fodder: its health never grows, and it comes in ever greater numbers."
                       : "");
    text_put(text, immortal ? "\n- Cannot be harmed." : "");
    for (int32_t i = 0; i < def->trick_count; i++)
        describe_trick(text, content, enemy_def_trick(def, i));
    if (def->next_phase.becomes == NONE)
        return;
    text_add(text, "\n- Under %s%% health, becomes ",
             figure_decimal((int64_t)def->next_phase.below * PERCENT).text);
    describe_enemies(text, content, def->next_phase.becomes, 1);
    text_put(text, ".");
}

/* A boss's later phases have no entries of their own, so the first few are told with it. */
static void describe_phases(Text *text, const Content *content, int32_t enemy) {
    enum { MOST_PHASES = 4 };
    const EnemyDef *def = content_enemy(content, enemy);
    describe_trophy(text, content, enemy);
    for (int32_t i = 0; i < MOST_PHASES && def->boss && def->next_phase.becomes != NONE; i++) {
        const int32_t next = def->next_phase.becomes;
        def = content_enemy(content, next);
        text_add(text, "\n\nThen, as the %s: %s", phrase_without_the(def->entry.name),
                 entry_text(&def->entry));
        if (content->rules->bosses.braced != NONE && has_trait(content, next, TRAIT_OPENS))
            text_put(text, "\nIt starts braced, and takes no harm until it is exposed.");
        describe_effects_sentence(text, content, KIND_ENEMY, &def->entry.effects);
        describe_enemy(text, content, next);
    }
}

static void describe_drop(Text *text, const Content *content, const DropDef *def) {
    if (def->fixture)
        text_put(text,
                 "\nA fixture: it goes off when you step on it, and is back for the next wave.");
    if (!def->linked.lure)
        return;
    text_add(text, "\nA lure%s, laid far off until the wave ends. ",
             def->lure.bargain ? " with a price" : "");
    if (def->lure.hold > 0)
        text_add(text, "Stay within %d of it for %s in all.", def->lure.radius,
                 figure_seconds(def->lure.hold).text);
    else
        text_put(text, "Step on it to take it.");
    if (def->lure.guards > 0)
        text_add(text, "\nRound it: %s x%d.", content_name(content, KIND_ENEMY, def->lure.guard),
                 def->lure.guards);
}

static void describe_character(Text *text, const Content *content, const CharacterDef *def) {
    text_add(text, "\nStarts with: %s.", content_name(content, KIND_WEAPON, def->weapon));
    if (def->ability.count == 0)
        return;
    text_add(text, "\nAbility, %s: ", def->ability_name);
    describe_effects(text, content, KIND_CHARACTER, &def->ability, 1);
    text_put(text, ". It works once, and each boss's shop recharges it.");
    describe_weapons_fired(text, content, &def->ability, 1);
}

static void describe_upgrade(Text *text, const Content *content, const UpgradeDef *def) {
    for (int32_t i = 0; i < def->tier_count; i++) {
        const Tier *tier = &def->tiers[i];
        text_add(text, "\nTier %s: ", figure_roman(i + 1).text);
        describe_effects(text, content, KIND_UPGRADE, &tier->effects, 1);
        text_put(text, tier->effects.count ? ", " : "");
        describe_window(text, tier, tier->turns, i > 0);
        text_put(text, ".");
    }
}

static void describe_boon_limits(Text *text, const Content *content, const BoonDef *def) {
    text_put(text, def->hidden ? "\nNever dealt: a boss, a wave or a lure gives it." : "");
    text_put(text, def->needs > 0 || def->cap > 0 ? "\n" : "");
    if (def->needs > 0)
        text_add(text, "Offered once you hold %d %s card%s.%s", def->needs,
                 phrase_singular(content_name(content, KIND_TAG, def->entry.tags[0])).text,
                 plural(def->needs), def->cap > 0 ? " " : "");
    if (def->cap == 1)
        text_put(text, "Does not stack.");
    else if (def->cap > 1)
        text_add(text, "Stacks up to level %d.", def->cap);
}

static void describe_map(Text *text, const Content *content, const MapDef *def) {
    const char *lead = "\nTo set off: ";
    text_add(text, "\n%d by %d cells.", def->terrain.width, def->terrain.height);
    for (int32_t drop = 0; drop < content->counts[KIND_DROP]; drop++) {
        int32_t count = 0;
        for (int32_t i = 0; i < def->fixture_count; i++)
            count += def->fixtures[i].drop == drop;
        if (count == 0)
            continue;
        text_add(text, "%s%s x%d", lead, content_name(content, KIND_DROP, drop), count);
        lead = ", ";
    }
    text_put(text, def->fixture_count > 0 ? "." : "");
}

/* The weapons that can be picked and have the tag, or else the boons of one rarity that have it. */
static void put_cards_tagged(Text *text, const Content *content, int32_t tag, Kind kind,
                             Rarity rarity) {
    Text names = TEXT_OF(DESCRIPTION_SIZE);
    for (int32_t row = 0; row < content->counts[kind]; row++) {
        const Entry *entry = content_entry(content, (Item){kind, row});
        const bool listed = kind == KIND_BOON
                                ? content_boon(content, row)->rarity == rarity &&
                                      !content_boon(content, row)->hidden
                                : !content_weapon(content, row)->hidden &&
                                      content_weapon(content, row)->evolves_from == NONE;
        if (listed && (entry->linked.tags >> tag & 1U)) {
            text_separate(&names, ", ");
            text_put(&names, entry->name);
        }
    }
    if (names.length == 0)
        return;
    text_separate(text, "\n");
    const size_t start = text->length;
    text_add(text, "%s: %s.", kind == KIND_BOON ? rarity_names[rarity] : "weapons", names.data);
    text_capitalise(text, start);
}

static void describe_tag(Text *text, const Content *content, int32_t tag) {
    put_cards_tagged(text, content, tag, KIND_WEAPON, 0);
    for (Rarity rarity = 0; rarity < RARITY_COUNT; rarity++)
        put_cards_tagged(text, content, tag, KIND_BOON, rarity);
}

void describe_terms(Text *text, const Content *content, Item item, int32_t stacks) {
    const Effects *effects = &content_entry(content, item)->effects;
    bool slams = word_in(effects->linked.deeds, DEED_SLAM);
    for (int32_t i = 0; i < effects->count; i++)
        slams |= effects_at(effects, i)->action == ACTION_PUSH;
    describe_weapons_fired(text, content, effects, stacks);
    describe_statuses_given(text, content, item);
    describe_hazards_called(text, content, effects);
    if (slams && content->rules->clashes.slam > 0)
        text_add(text,
                 "\nSlam: pushed into a wall or a body, an enemy takes %d per cell left to go.",
                 content->rules->clashes.slam);
    if (word_in(effects->linked.deeds, DEED_FIXTURE))
        text_put(text, "\nFixtures stand on the map, and go off when you step on them.");
}

/* Those of a trial's or a twist's ratios that change anything. */
static void describe_ratios(Text *text, const OrdealDef *def) {
    static const char *const names[] = {"Enemy health", "Enemy damage", "Spawns", "Bounty"};
    const int32_t ratios[] = {def->health, def->damage, def->spawn_rate, def->bounty};
    const char *lead = "\n";
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        if (ratios[i] != UNIT) {
            text_add(text, "%s%s x%s.", lead, names[i], figure_decimal(ratios[i]).text);
            lead = " ";
        }
}

static void describe_particulars(Text *text, const Content *content, Item item) {
    if (item.kind == KIND_WEAPON) {
        describe_weapon(
            text, content, item.index, 1,
            describe_base_figures(weapon_at_level(content_weapon(content, item.index), 1)));
        describe_levels_after(text, content, item.index, 1);
        describe_level_bonus(text, content, item.index);
        describe_recipe(text, content, item.index, "\n");
    } else if (item.kind == KIND_BOON) {
        describe_boon_limits(text, content, content_boon(content, item.index));
    } else if (item.kind == KIND_TAG) {
        describe_tag(text, content, item.index);
    } else if (item.kind == KIND_DROP) {
        describe_drop(text, content, content_drop(content, item.index));
    } else if (item.kind == KIND_HAZARD) {
        text_separate(text, "\n");
        describe_hazard(text, content, item.index);
    } else if (item.kind == KIND_ENEMY) {
        describe_enemy(text, content, item.index);
    } else if (item.kind == KIND_ELITE) {
        describe_trick(text, content, &content_elite(content, item.index)->trick);
    } else if (item.kind == KIND_CHARACTER) {
        describe_character(text, content, content_character(content, item.index));
    } else if (item.kind == KIND_UPGRADE) {
        describe_upgrade(text, content, content_upgrade(content, item.index));
    } else if (item.kind == KIND_STATUS) {
        text_put(text, "\n");
        describe_status(text, content, item.index);
    } else if (item.kind == KIND_WAVE) {
        describe_wave(text, content, item.index);
    } else if (item.kind == KIND_MAP) {
        describe_map(text, content, content_map(content, item.index));
    } else if (item.kind == KIND_TRIAL) {
        describe_ratios(text, content_trial(content, item.index));
    } else if (item.kind == KIND_TWIST) {
        describe_ratios(text, content_twist(content, item.index));
    } else if (item.kind == KIND_FEAT) {
        text_add(text, "\nIt pays %d banked gold.", content_feat(content, item.index)->gold);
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
    if (item.kind == KIND_TRIAL)
        text_add(text, "Trial %d. ", item.index + 1);
    text_put(text, entry_text(entry));
    if (item.kind != KIND_STATUS && item.kind != KIND_WEAPON) /* these tell their own */
        describe_effects_sentence(text, content, item.kind, &entry->effects);
    describe_particulars(text, content, item);
    describe_terms(text, content, item, 1);
    if (item.kind == KIND_ENEMY)
        describe_phases(text, content, item.index);
}

void describe_archetypes(Text *text, const Content *content, const Entry *entry) {
    for (int32_t i = 0; i < entry->tag_count; i++)
        if (content_tag(content, entry->tags[i])->archetype)
            text_add(text, " [%s]", content_name(content, KIND_TAG, entry->tags[i]));
}

const char *describe_shelf(ShelfKind kind) {
    static const char *const goods[SHELF_COUNT] = {[SHELF_WEAPON] = "weapons",
                                                   [SHELF_BOON] = "boons",
                                                   [SHELF_TRAINING] = "training",
                                                   [SHELF_MARKET] = "boons for XP"};
    return goods[kind];
}

Name describe_level(const Content *content, int32_t difficulty, int32_t trial) {
    Name level;
    Text text = TEXT_IN(level.text);
    if (trial > 0)
        text_add(&text, "Trial %d", trial);
    else
        text_put(&text, content_name(content, KIND_DIFFICULTY, difficulty));
    return level;
}

void describe_ordeals(Text *text, const Content *content, int32_t trial, int32_t twist) {
    if (trial > 0)
        text_add(text, ", trial %d", trial);
    if (twist != NONE)
        text_add(text, ", %s", content_name(content, KIND_TWIST, twist));
}

const char *describe_round(Mode mode) { return mode == MODE_ARENA ? "wave" : "level"; }
const char *describe_round_title(Mode mode) { return mode == MODE_ARENA ? "Wave" : "Level"; }

bool describe_enemy_is_unique(const Content *content, int32_t def) {
    return content_enemy(content, def)->boss || has_trait(content, def, TRAIT_HUNTER);
}

const char *describe_article(const Entry *entry) {
    return entry->article[0] ? entry->article : phrase_article(entry->name);
}

void describe_enemies(Text *text, const Content *content, int32_t def, int32_t count) {
    const EnemyDef *enemy = content_enemy(content, def);
    if (describe_enemy_is_unique(content, def)) {
        text_add(text, "the %s", phrase_without_the(enemy->entry.name));
    } else if (count == 1) {
        text_add(text, "%s %s", describe_article(&enemy->entry), enemy->entry.name);
    } else {
        text_add(text, "%d %s", count, enemy->plural);
        if (!enemy->plural[0])
            phrase_put_plural(text, enemy->entry.name);
    }
}

void describe_death(Text *text, const Content *content, Cause cause) {
    if (cause.harm == HARM_ENEMY && cause.enemy != NONE) {
        text_put(text, has_trait(content, cause.enemy, TRAIT_HUNTER) ? "caught by " : "killed by ");
        describe_enemies(text, content, cause.enemy, 1);
    } else if (cause.harm == HARM_HAZARD && cause.hazard != NONE) {
        text_add(text, "killed by %s", content_name(content, KIND_HAZARD, cause.hazard));
    } else if (cause.harm == HARM_GROUND) {
        text_put(text, "burned by the ground");
    } else if (cause.harm == HARM_CLOCK) {
        text_put(text, "out of time");
    } else {
        text_put(text, cause.harm == HARM_CHEAT ? "killed by a cheat" : "killed");
    }
}
