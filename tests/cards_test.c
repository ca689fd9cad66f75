/* Content in words: whatever the effect language can say, a card can explain. */
#include "core/base/vocabulary.h"
#include "support/lab.h"

typedef struct {
    const char *effects; /* in test_data()'s spelling */
    const char *words;
} Case;

#define HEAL "'do': 'heal'"
#define ON(deed, each, counted)                                                                    \
    {                                                                                              \
        "{'on': '" deed "', " HEAL "}, {'on': '" deed "', 'every': 3, " HEAL "}",                  \
            "Each " each ": heal 1; every 3 " counted ": heal 1."                                  \
    }
#define DO(keys, words)                                                                            \
    { "{'on': 'kill', " keys "}", "Each kill: " words "." }
#define WHEN(keys, words)                                                                          \
    { "{'on': 'damage', 'if': [{" keys "}], " HEAL "}", words ": heal 1." }
#define IF(keys, words) WHEN(keys, "Each hit " words)
#define PER(keys, words)                                                                           \
    { "{'on': 'damage', 'per': {" keys "}, " HEAL "}", "Each hit: heal 1" words "." }

static const Case of_boons[] = {
    {"{'on': 'gain', 'do': 'modify', 'stat': 'armour', 'add': 2}", "Armour +2."},
    ON("kill", "kill", "kills"),
    ON("elite_kill", "elite kill", "elite kills"),
    ON("boss_kill", "boss kill", "boss kills"),
    ON("damage", "hit", "damage dealt"),
    ON("hurt", "wound", "damage taken"),
    ON("block", "block", "hits blocked"),
    ON("heal", "heal", "health healed"),
    ON("step", "step", "steps"),
    ON("wait", "wait", "turns stood still"),
    ON("dash", "dash", "dashes"),
    ON("ability", "ability use", "abilities used"),
    ON("pickup", "item pickup", "items picked up"),
    ON("shield", "shield pickup", "shields collected"),
    ON("tortoise", "tortoise", "tortoises found"),
    ON("gold_earned", "gold gain", "gold earned"),
    ON("gold_spent", "purchase", "gold spent on upgrades"),
    ON("upgrade", "upgrade", "upgrades bought"),
    ON("boon", "boon", "boons gained"),
    ON("training", "training", "training bought"),
    ON("evolution", "evolution", "weapons evolved"),
    ON("wave", "wave's end", "waves survived"),
    ON("maze", "exit", "mazes escaped"),
    ON("victory", "victory", "victories"),
    ON("endless", "endless run", "endless runs"),
    ON("death", "death", "deaths"),
    ON("turn", "turn", "turns"),
    ON("attack", "attack", "attacks"),
    ON("blow", "blow", "blows"),
    ON("arrive", "enemy's arrival", "enemies that arrive"),
    ON("phase", "enemy's change of form", "changes of form"),
    ON("afflict", "status you inflict", "statuses inflicted"),
    ON("slam", "slam", "slams"),
    {"{'on': 'fixture', " HEAL "}",
     "Each fixture set off: heal 1. Fixtures stand on the map, and go off when you step on them."},

    DO("'do': 'heal', 'amount': 4, 'to': 'team'", "heal 4 for each player"),
    DO("'do': 'stamina', 'to': 'player'", "+1 stamina"),
    DO("'do': 'gold', 'to': 'usual'", "+1 gold"),
    DO("'do': 'xp'", "+1 XP"),
    DO("'do': 'buff', 'buff': 'might'", "attack x1.5 for 10s"),
    DO("'do': 'buff', 'buff': 'loop'", "Loop for 2s (each dash: Loop for 2s)"),
    DO("'do': 'blast', 'around_player': true", "1 damage to all within 1 of you"),
    DO("'do': 'zap', 'radius': 4", "1 damage to one enemy within 4"),
    DO("'do': 'damage', 'amount': 7", "7 damage to the enemy"),
    DO("'do': 'stun', 'to': 'enemy'", "stun the enemy for 0.5s"),
    DO("'do': 'chill', 'to': 'nearest'", "chill one enemy within 1 for 0.5s"),
    DO("'do': 'ignite', 'to': 'area', 'amount': 4", "ignite all within 1 for 2s"),
    DO("'do': 'push'", "push all within 1 back by 1"),
    DO("'do': 'reload'", "weapons ready 0.5s sooner"),
    DO("'do': 'nuke', 'amount': 10", "kill all ordinary enemies, take 10% from the rest"),
    DO("'do': 'count', 'amount': 2", "+2 charges"),
    DO("'do': 'reset'", "charges go back to 0"),
    DO("'do': 'pay', 'amount': 5", "pay 5 health"),
    DO("'do': 'fire', 'weapon': 'pebble', 'amount': 2",
       "a free Pebble attack at level 2. Pebble: Base damage 10, reach 8"),
    DO("'do': 'fire', 'weapon': 'pebble', 'there': true",
       "a free Pebble attack from there. Pebble: Base damage 10, reach 8"),
    DO("'do': 'buff', 'buff': 'guard'", "block 2 hits in the next 5s"),
    DO("'do': 'offer', 'shelf': 'weapon'", "1 pick of weapons"),
    DO("'do': 'spawn', 'enemy': 'mite', 'amount': 3", "summon 3 mites"),
    DO("'do': 'mend', 'to': 'area'", "restore 1 health to all within 1"),
    DO("'do': 'hazard', 'hazard': 'hail'",
       "beware hail. Hail: It stings. Base damage 4, after 1s; leaves embers"),
    DO("'do': 'stun', 'to': 'boss'", "stun the boss for 0.5s"),
    DO("'do': 'steal'", "the enemy steals 1 gold"),
    DO("'do': 'vanish'", "the enemy vanishes with no reward"),
    DO("'do': 'afflict', 'status': 'poison', 'amount': 2",
       "2 poison on the enemy. While poisoned, an enemy loses 2 health a turn per stack. Lasts 3s. "
       "Stacks up to 5"),
    DO("'do': 'afflict', 'status': 'fear'",
       "leave the enemy afraid for 1s. While afraid, an enemy runs from you, takes x1.5 damage. "
       "Lasts 1s. Bosses are spared"),
    {"{'on': 'blow', 'chance': 0.125, 'do': 'boost', 'mul': 2, 'tag': 'holy'}",
     "Each blow, 12.5% chance: holy, damage x2."},

    IF("'is': 'one'", "if 1 is at least 1"),
    IF("'is': 'health', 'below': 50", "if you have under 50% health"),
    IF("'is': 'health', 'below': 50, 'not': true", "if you have at least 50% health"),
    IF("'is': 'wounds', 'at_least': 10, 'below': 20", "if you are missing 10 to 19 health"),
    IF("'is': 'stamina', 'at_least': 10, 'below': 20, 'not': true",
       "if you have under 10% or over 19% stamina"),
    IF("'is': 'gold', 'not': true", "if you hold no gold"),
    IF("'is': 'xp', 'at_least': 9", "if you hold at least 9 XP"),
    IF("'is': 'kills'", "if you have at least 1 kill"),
    IF("'is': 'wave', 'at_least': 3, 'below': 4", "if the wave is exactly 3"),
    WHEN("'is': 'level', 'at_least': 2", "From level 2, each hit"),
    IF("'is': 'level', 'below': 2", "if its level is under 2"),
    IF("'is': 'count', 'below': 3", "if this boon has under 3 charges"),
    IF("'is': 'moving'", "if you are moving"),
    IF("'is': 'moving', 'below': 1", "if you stand still"),
    IF("'is': 'crowd', 'radius': 2, 'at_least': 3", "if you have at least 3 enemies within 2"),
    IF("'is': 'amount', 'at_least': 20", "if it is for at least 20 damage"),
    WHEN("'is': 'boss'}, {'is': 'own'", "Each of its hits on a boss"),
    WHEN("'is': 'own', 'not': true", "Each hit"),
    WHEN("'is': 'tagged', 'tag': 'holy'", "Each holy hit"),
    IF("'is': 'enemy_health', 'at_least': 100}, {'is': 'distance', 'below': 2",
       "on an unhurt, adjacent enemy"),
    IF("'is': 'enemy_health', 'below': 25", "if the enemy has under 25% health"),
    IF("'is': 'distance', 'at_least': 4", "if the enemy is at least 4 cells away"),
    IF("'is': 'stacks', 'status': 'poison'", "on a poisoned enemy"),
    IF("'is': 'stacks', 'status': 'poison', 'at_least': 3",
       "if the enemy has at least 3 stacks of poison"),
    IF("'is': 'elite', 'not': true}, {'is': 'enemy_tagged', 'tag': 'holy'",
       "if the enemy is no elite and the enemy counts as holy"),

    IF("'is': 'dashing'", "if you have just dashed"),
    IF("'is': 'stood', 'at_least': 2", "if you have stood for at least 2 turns"),
    IF("'is': 'kin', 'tag': 'holy', 'at_least': 3", "if you hold at least 3 holy cards"),
    IF("'is': 'traps'", "if you have at least 1 trap or pet out"),
    IF("'is': 'shielded'", "if you can block a hit"),

    PER("'of': 'dashing'", " if you have just dashed"),
    PER("'of': 'stood'", " per turn stood"),
    PER("'of': 'kin', 'tag': 'holy'", " per holy card"),
    PER("'of': 'traps'", " per trap or pet out"),
    PER("'of': 'shielded'", " if you can block a hit"),
    PER("'of': 'one'", ""),
    PER("'of': 'health', 'each': 10", " per 10% health you have"),
    PER("'of': 'wounds', 'each': 10", " per 10 health missing"),
    PER("'of': 'stamina'", " per 1% stamina you have"),
    PER("'of': 'gold', 'each': 10, 'most': 25", " per 10 gold held (up to 25 times)"),
    PER("'of': 'xp', 'each': 5", " per 5 XP held"),
    PER("'of': 'kills'", " per kill this run"),
    PER("'of': 'wave'", " per wave reached"),
    PER("'of': 'level'", " per level"),
    PER("'of': 'count', 'each': 5", " per 5 charges"),
    PER("'of': 'moving'", " if you are moving"),
    PER("'of': 'crowd', 'radius': 2", " per enemy within 2 of you"),
    PER("'of': 'amount', 'each': 10", " per 10 damage of it"),
    PER("'of': 'own'", " if this boon did it"),
    PER("'of': 'tagged', 'tag': 'holy'", " if it counts as holy"),
    PER("'of': 'enemy_health', 'each': 20", " per 20% health the enemy has"),
    PER("'of': 'distance'", " per cell of distance"),
    PER("'of': 'stacks', 'status': 'poison'", " per stack of poison"),
    PER("'of': 'boss'", " if the enemy is a boss"),
    PER("'of': 'elite'", " if the enemy is an elite"),
    PER("'of': 'enemy_tagged', 'tag': 'holy'", " if the enemy counts as holy"),

    {"{'stat': 'attack', 'mul': 1.5, 'if': [{'is': 'health', 'below': 50}]}",
     "Attack x1.5 while you have under 50% health."},
    {"{'stat': 'attack', 'mul': 1.02, 'per': {'of': 'gold', 'each': 50}}",
     "Attack +2% per 50 gold held."},
    {"{'on': 'kill', " HEAL "}, {'on': 'kill', 'do': 'xp'}, {'on': 'kill', 'chance': 0.5, " HEAL
     "}",
     "Each kill: heal 1 and +1 XP; each kill, 50% chance: heal 1."},
    {"{'on': 'kill', 'if': [{'is': 'boss'}], " HEAL "}, {'on': 'kill', 'do': 'xp'}",
     "Each kill of a boss: heal 1; each kill: +1 XP."},
    {"{'on': 'hurt', " HEAL "}, {'on': 'block', " HEAL "}", "Each wound or block: heal 1."},
    {"{'on': 'kill', 'if': [{'is': 'stacks', 'status': 'burn'}], " HEAL "},"
     "{'on': 'kill', 'if': [{'is': 'stacks', 'status': 'chill'}], " HEAL "}",
     "Each kill of a burning or chilled enemy: heal 1 for each."},
    {"{'on': 'dash', 'do': 'stun'}, {'on': 'dash', 'do': 'blast', 'per': {'of': 'wave'}}",
     "Each dash: stun all within 1 for 0.5s and 1 damage per wave reached to them all."},
};

static const Case of_drops[] = {
    {"{'do': 'grant', 'boon': 'badge'}", "Badge for the run (armour +1)."},
    {"{'do': 'boons', 'amount': 2}", "2 random boons."},
    {"{'if': [{'is': 'wounds'}], 'chance': 0.5, " HEAL "}",
     "If you are missing at least 1 health, 50% chance: heal 1."},
};

static const Case of_enemies[] = {
    {"{'on': 'hurt', 'do': 'steal', 'amount': 9}", "When it wounds you: it steals 9 gold."},
    {"{'on': 'kill', 'do': 'spawn', 'enemy': 'colossus', 'amount': 2}",
     "When it dies: summon the Colossus 2 times."},
    {"{'on': 'kill', " HEAL "}, {'on': 'kill', 'do': 'gold'}",
     "When it dies: you heal 1 and you gain 1 gold."},
    {"{'on': 'turn', 'every': 4, 'if': [{'is': 'enemy_health', 'below': 50}], 'do': 'mend'}",
     "Every 4 turns if it has under 50% health: restore 1 health to it."},
};

static void write_mod(void) {
    lab_write("{}");
    lab_row("tags.json", "holy", "'name': 'holy'");
    lab_row("statuses.json", "poison",
            "'name': 'poison', 'adjective': 'poisoned', 'colour': 'green', 'damage': 2,"
            "'seconds': 3, 'most_stacks': 5");
    lab_row("statuses.json", "fear",
            "'name': 'fear', 'adjective': 'afraid', 'flees': true, 'damage_taken': 1.5,"
            "'spares_bosses': true");
    lab_row("buffs.json", "guard", "'name': 'Guard', 'seconds': 5, 'hits': 2");
    lab_row("hazards.json", "hail",
            "'name': 'hail', 'text': 'It stings.', 'damage': 4, 'leaves': 'embers'");
    lab_row("boons.json", "badge",
            "'name': 'Badge', 'rarity': 'rare', 'hidden': true,"
            "'effects': [{'stat': 'armour', 'add': 1}]");
    lab_row("buffs.json", "loop",
            "'name': 'Loop', 'seconds': 2,"
            "'effects': [{'on': 'dash', 'do': 'buff', 'buff': 'loop'}]");
}

/* What `list` says of the row "probe", on one line. */
static const char *listed(const char *chapter) {
    const Finished end = program_run("", "list %s --data data", chapter);
    REQUIRE(end.status == 0, "%s", end.err);
    return program_shell(end.out,
                         "sed -n '/^probe:/,/^[^ ]/s/^    //p' | paste -sd' ' | tr -d '\\n'")
        .out;
}

static void add_boon(const char *effects) {
    lab_row("boons.json", "probe", "'name': 'Probe', 'rarity': 'rare', 'effects': [%s]", effects);
}

TEST_EACH(a_boon_explains_its_effects, of_boons) {
    write_mod();
    add_boon(of_boons[row].effects);
    ck_assert_str_eq(listed("boons"), of_boons[row].words);
}

TEST_EACH(a_drop_explains_its_effects, of_drops) {
    write_mod();
    lab_row("drops.json", "probe", "'name': 'probe', 'glyph': 'p', 'effects': [%s]",
            of_drops[row].effects);
    ck_assert_str_eq(listed("drops"), of_drops[row].words);
}

TEST_EACH(an_enemy_explains_its_effects_as_its_own, of_enemies) {
    write_mod();
    lab_row("enemies.json", "probe", "'name': 'probe', 'glyph': 'p', 'hp': 9, 'effects': [%s]",
            of_enemies[row].effects);
    ASSERT_CONTAINS(listed("enemies"), of_enemies[row].words);
}

static bool is_used(const char *usage) {
    bool used = false;
    for (int i = 0; i < COUNT_OF(of_boons); i++)
        used |= strstr(of_boons[i].effects, usage) != NULL;
    for (int i = 0; i < COUNT_OF(of_drops); i++)
        used |= strstr(of_drops[i].effects, usage) != NULL;
    return used;
}

static void require_cases(const char *key, const char *const *words) {
    for (; *words; words++)
        REQUIRE(is_used(test_format("'%s': '%s'", key, *words)), "no case has '%s': '%s'", key,
                *words);
}

TEST(every_word_of_the_language_has_a_case) {
    require_cases("on", deed_names);
    require_cases("do", action_names);
    require_cases("to", target_names);
    require_cases("is", measure_names);
    require_cases("of", measure_names);
}

static void add_weapon(const char *keys) {
    lab_row("weapons.json", "probe", "'name': 'Probe', 'damage': 10, 'cooldown': 1, %s", keys);
}

TEST_TIMES(a_level_can_name_any_aim, AIM_COUNT) {
    write_mod();
    add_weapon(test_format("'aim': '%s', 'levels': [{'aim': '%s'}]",
                           aim_names[(row + 1) % AIM_COUNT], aim_names[row]));
    ASSERT_CONTAINS(listed("weapons"), "Level 2: now ");
    ASSERT_LACKS(listed("weapons"), "null");
}

TEST(a_weapon_tells_of_its_pets_levels_and_statuses) {
    write_mod();
    add_weapon("'aim': 'pet', 'radius': 5, 'lasts': 9, 'status': 'poison',"
               "'levels': [{'count': 2}, {'damage': 12, 'stacks': 2}]");
    ck_assert_str_eq(
        listed("weapons"),
        "Melee: 10 damage a turn, reach 1, weight 0, calls a pet every 1s (1 at most) that hunts "
        "within 5 of you, adds 1 poison, stays 9s. Level 2: pets 1 -> 2. Level 3: base damage 10 "
        "-> 12, poison 1 -> 2. Each level adds 50% to its base damage, so it deals 24 at level 3. "
        "While poisoned, an enemy loses 2 health a turn per stack. Lasts 3s. "
        "Stacks up to 5.");
}

TEST(the_card_of_a_held_weapon_says_all_that_its_next_level_changes) {
    write_mod();
    lab_row("weapons.json", "stick",
            "'levels': [{'form': 'cross', 'reach': 2, 'cooldown': 1, 'stun': 1}]");
    json_t *reply = talk_do(talk_start("script --data data --seed 1"), "cheat shop; shop");
    ck_assert_str_eq(path_text(reply, "shop.0.changes"),
                     "damage 10 -> 15\ncooldown 0.5s -> 1s\nreach 1 -> 2\nshape ring -> cross\n"
                     "stun 0s -> 1s");
}

static const char second_level_heals[] =
    "'effects': [{'on': 'kill', 'if': [{'is': 'level', 'at_least': 2}], 'do': 'heal'}]";

static const char *first_card(const char *commands, const char *key) {
    return path_text(talk_do(talk_start("script --data data --seed 1"), "%s; shop", commands),
                     "shop.0.%s", key);
}

TEST(a_level_card_tells_what_begins_at_that_level_and_when_it_evolves) {
    write_mod();
    lab_rules("{'weapons': {'level_cap': 2}}");
    lab_row("weapons.json", "stick", "%s", second_level_heals);
    add_weapon("'evolves_from': 'stick', 'evolves_with': 'speed_up'");
    ck_assert_str_eq(first_card("cheat shop", "changes"),
                     "damage 10 -> 15\neach kill: heal 1\nthen Speed Up evolves it");
    ASSERT_CONTAINS(first_card("cheat give speed_up; cheat shop", "changes"),
                    "evolves into Probe!");
    ASSERT_CONTAINS(program_run("state\n", "script --data data").out, "from level 2, each kill");
}

TEST(a_cards_figures_leave_out_a_potion) {
    write_mod();
    ck_assert_str_eq(first_card("cheat give might_potion; cheat shop", "changes"),
                     "damage 10 -> 15");
}

TEST(a_card_names_its_archetype_and_what_it_works_with) {
    write_mod();
    lab_row("tags.json", "holy", "'archetype': true");
    lab_row("weapons.json", "stick", "'tags': ['holy'], 'status': 'poison'");
    lab_row("boons.json", "kin", "'name': 'Kin', 'rarity': 'rare', 'tags': ['holy']");
    add_boon("{'on': 'kill', 'if': [{'is': 'stacks', 'status': 'poison'}], " HEAL "}");
    const char *commands = "cheat give kin; cheat give probe; cheat give eagle_eye; cheat shop";
    json_t *reply = talk_do(talk_start("script --data data --seed 1"), "%s; shop", commands);
    ck_assert_str_eq(path_dump(path_get(reply, "shop.0.archetypes")), "[\"holy\"]");
    ck_assert_str_eq(path_dump(path_get(reply, "shop.0.works_with")), "[\"kin\",\"probe\"]");
    Terminal *terminal = terminal_start("play --data data --seed 1 --exec '%s'", commands);
    terminal_wait(terminal, "[holy]");
    terminal_type_for(terminal, RIGHT, "Works with Kin, Probe.");
    ASSERT_CONTAINS(program_run("", "list archetypes --data data").out, "Rare: Kin.");
    ASSERT_CONTAINS(program_run("", "list tags --json --data data").out, "\"archetype\":true");
}

TEST(a_boons_limits_and_slams_are_explained) {
    write_mod();
    lab_rules("{'clashes': {'slam': 7}}");
    add_boon("{'on': 'slam', " HEAL "}");
    lab_row("boons.json", "probe", "'tags': ['holy'], 'cap': 3, 'needs': 2");
    ASSERT_CONTAINS(listed("boons"), "Offered once you hold 2 holy cards. Stacks up to level 3.");
    ASSERT_CONTAINS(listed("boons"), "an enemy takes 7 per cell");
}

TEST(fodder_and_fixtures_are_explained) {
    write_mod();
    lab_row("enemies.json", "probe", "'name': 'probe', 'glyph': 'p', 'hp': 1, 'fodder': true");
    ASSERT_CONTAINS(listed("enemies"), "Fodder: ");
    lab_row("drops.json", "keg", "'name': 'keg', 'glyph': 'B', 'fixture': true");
    ASSERT_CONTAINS(program_run("", "list drops --data data").out, "A fixture: ");
}

TEST(a_hidden_weapon_is_not_listed_with_those_that_can_be_picked) {
    write_mod();
    add_weapon("'hidden': true");
    ASSERT_CONTAINS(listed("conjured"), "10 damage");
    ck_assert_str_eq(listed("weapons"), "");
}

TEST(phases_statuses_and_kinds_of_wave_are_explained) {
    write_mod();
    lab_row("enemies.json", "probe",
            "'name': 'egg', 'glyph': 'p', 'hp': 9,"
            "'next_phase': {'below': 0.5, 'becomes': 'mite'}");
    lab_row("statuses.json", "probe",
            "'name': 'rot', 'adjective': 'rotting', 'pace': 0.5,"
            "'effects': [{'on': 'kill', 'do': 'blast'}]");
    lab_row("waves.json", "probe",
            "'name': 'Swarm', 'from_wave': 2, 'every': 3, 'spawn_rate': 2, 'share': 0.8,"
            "'enemies': [{'enemy': 'mite'}]");
    ASSERT_CONTAINS(listed("enemies"), "- Under 50% health, becomes a mite.");
    ck_assert_str_eq(listed("statuses"), "While rotting, an enemy acts at x0.5 speed. Lasts 1s. "
                                         "When it dies: 1 damage to all within 1.");
    ck_assert_str_eq(listed("waves"), "Can come from wave 2, every 3 waves. Enemies arrive x2 as "
                                      "fast. 80% of its packs are: mite.");
}

static const char *told(const char *commands) {
    const Finished end =
        program_run(test_replace(test_format("cheat calm;%s;", commands), ';', '\n'),
                    "script --data data --seed 1");
    ASSERT_LACKS(end.out, "Refused");
    return end.out;
}

TEST(the_stats_count_a_modifier_only_as_far_as_it_applies_now) {
    write_mod();
    add_boon("{'stat': 'armour', 'add': 5, 'if': [{'is': 'health', 'below': 50}]},"
             "{'stat': 'armour', 'add': 1, 'per': {'of': 'gold', 'each': 25}}");
    ASSERT_CONTAINS(told("cheat give probe;state"), "armour 2 = base 0, +2 Probe for now\n");
    ASSERT_CONTAINS(told("cheat give probe;cheat hp 9;wait;state"),
                    "armour 7 = base 0, +5 Probe for now, +2 Probe for now\n");
}

TEST(thefts_payments_and_phases_are_narrated) {
    write_mod();
    add_boon("{'on': 'wait', 'do': 'pay', 'amount': 3}");
    lab_row("enemies.json", "biter",
            "'effects': [{'on': 'hurt', 'do': 'steal', 'amount': 9},"
            "{'on': 'turn', 'every': 2, 'do': 'vanish'}]");
    lab_row("enemies.json", "dummy", "'hp': 15, 'next_phase': {'below': 0.5, 'becomes': 'mite'}");
    const char *story =
        told("cheat give probe;cheat spawn biter 21 10;cheat spawn dummy 19 10;wait;threats;wait");
    ASSERT_CONTAINS(story, "Probe costs you 3 health.");
    ASSERT_CONTAINS(story, "A biter steals 9 gold!");
    ASSERT_CONTAINS(story, " hp, 9 gold.");
    ASSERT_CONTAINS(story, "A dummy becomes a mite!");
    ASSERT_CONTAINS(story, "A biter vanishes with 18 gold.");
}

TEST(slams_crossfire_fixtures_and_an_empty_chest_are_narrated) {
    write_mod();
    lab_rules("{'clashes': {'slam': 7, 'crossfire': 1}, 'shop': {'live_cards': true},"
              "'weapons': {'slots': 1, 'level_cap': 1}, 'drops': {'chest': 'chest'}}");
    lab_row("drops.json", "chest",
            "'name': 'chest', 'glyph': 'C', 'effects': [{'do': 'offer', 'shelf': 'weapon'}]");
    lab_row("drops.json", "gong",
            "'name': 'gong', 'glyph': 'G', 'fixture': true,"
            "'effects': [{'do': 'push', 'radius': 2, 'amount': 3}]");
    lab_row("enemies.json", "probe",
            "'name': 'sniper', 'glyph': 'p', 'hp': 9, 'damage': 5, 'gait': 'rooted',"
            "'tricks': [{'do': 'shoot', 'range': 9}]");
    lab_row("enemies.json", "post", "'name': 'post', 'glyph': 'i', 'hp': 1, 'gait': 'rooted'");
    const char *story = told("cheat spawn gong 21 10;cheat spawn dummy 23 10;"
                             "cheat spawn dummy 24 10;move e;cheat give chest");
    ASSERT_CONTAINS(story, "You set off the gong!");
    ASSERT_CONTAINS(story, "You slam ");
    ASSERT_CONTAINS(story, "You open the chest.");
    ASSERT_CONTAINS(story, "No weapon can rise: +");
    ASSERT_CONTAINS(told("cheat spawn probe 26 10;cheat spawn post 23 10;wait 8"),
                    "Crossfire kills a post.");
    char *yard = test_format("%s", test_read("data/maps/yard.txt"));
    strchr(yard, '@')[3] = 'o';
    test_write("data/maps/yard.txt", yard);
    ASSERT_CONTAINS(told("cheat god;cheat wave 1;cheat spawn post 24 10;wait 20"),
                    "A vent kills a post.");
}

TEST(more_kills_than_the_log_holds_are_counted_exactly) {
    write_mod();
    add_boon("{'do': 'nuke'}");
    const char *commands = "cheat god";
    for (int i = 0; i < 150; i++)
        commands = test_format("%s;cheat spawn mite %d %d", commands, 1 + i % 30, 12 + i / 30);
    ASSERT_CONTAINS(told(test_format("%s;cheat give probe", commands)), "In all, 150 kills");
}

TEST(a_script_is_told_of_offers_in_mid_wave) {
    write_mod();
    add_boon("{'do': 'offer', 'amount': 2}");
    const char *story = told("cheat give probe;shop");
    ASSERT_CONTAINS(story, "New in the shop: boons.");
    ASSERT_CONTAINS(story, "On offer: boons; 'shop' lists the cards.");
    ASSERT_CONTAINS(story, "boon:\n  pick ");
    Talk *talk = talk_start("script --data data --seed 1");
    ck_assert_str_eq(path_text(talk_event(talk_do(talk, "cheat give probe"), "offer"), "shelf"),
                     "boon");
    ASSERT_STATE(talk, "seats.0.offers_owed", "{'boon':1}");
    ASSERT_CONTAINS(talk_show(talk, "seats.0.legal"),
                    test_format("'pick %s'", talk_text(talk, "seats.0.offers.boon.0.id")));
}

static Terminal *playing(const char *commands) {
    Terminal *terminal =
        terminal_start("play --data data --seed 1 --exec 'cheat calm; %s'", commands);
    terminal_wait(terminal, "Esc menu");
    return terminal;
}

TEST(offers_in_mid_wave_are_taken_one_by_one_with_no_clock) {
    write_mod();
    add_boon("{'do': 'offer', 'amount': 2}");
    Terminal *terminal =
        terminal_start("play --data data --seed 1 --exec 'cheat calm; cheat give probe'");
    terminal_wait(terminal, "[ Boon *");
    terminal_type_for(terminal, "s", "Free boon [s]");
    terminal_type_for(terminal, "s\r", "Nothing is chosen yet");
    ASSERT_CONTAINS(terminal_text(terminal), "[ Boon *");
    ASSERT_LACKS(terminal_text(terminal), "Leave");
    ASSERT_LACKS(terminal_text(terminal), "Closes in");
    terminal_type(terminal, RIGHT "\r");
    terminal_wait_gone(terminal, "Nothing is chosen yet");
    ASSERT_CONTAINS(terminal_text(terminal), "[ Boon *");
    terminal_type_for(terminal, RIGHT "\r", "WAVE 1");
    terminal_wait(terminal, "Turn 0");
    ASSERT_LACKS(terminal_text(terminal), "Free boon");
    ASSERT_LACKS(terminal_text(terminal), "New in the shop");
}

TEST(a_pet_under_a_marked_attack_does_not_pass_for_an_enemy) {
    write_mod();
    add_weapon("'glyph': 'w', 'aim': 'pet', 'lasts': 60");
    lab_row("enemies.json", "dummy", "'damage': 1, 'tricks': [{'do': 'lob', 'radius': 3}]");
    Terminal *terminal = playing("cheat give probe; wait; cheat spawn dummy 30 10; wait");
    terminal_wait(terminal, "!!@!!!");
    ASSERT_CONTAINS(terminal_text(terminal), "w& your pet");
    ASSERT_LACKS(terminal_text(terminal), "w!");
}

TEST(the_screen_shows_statuses_hoards_and_pets) {
    write_mod();
    add_weapon("'glyph': 'w', 'aim': 'pet', 'lasts': 60");
    lab_row("weapons.json", "stick", "'status': 'poison', 'stacks': 2");
    lab_row("enemies.json", "biter", "'hp': 99, 'effects': [{'on': 'hurt', 'do': 'steal'}]");
    lab_row("boons.json", "plate",
            "'name': 'Plate', 'rarity': 'rare', 'effects': [{'stat': 'armour', 'add': 4}]");
    Terminal *terminal =
        playing("cheat give probe; cheat give plate; cheat spawn biter 21 10; wait");
    terminal_wait(terminal, "x$");
    terminal_wait(terminal, "w& your pet");
    terminal_wait(terminal, "poisoned");
    terminal_type_for(terminal, "x\t", "health, 6 damage, poisoned x2.");
}
