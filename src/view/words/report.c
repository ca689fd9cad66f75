#include "view/words/report.h"

#include "core/field/enemies.h"
#include "core/flow/maze.h"
#include "core/player/market.h"
#include "core/player/offers.h"
#include "core/player/shop.h"
#include "core/run.h"
#include "text/parse.h"
#include "view/ahead.h"
#include "view/cards.h"
#include "view/screen/scene.h"
#include "view/words/advice.h"
#include "view/words/describe.h"
#include "view/words/describe_schedule.h"
#include "view/words/narrate.h"
#include "view/words/status.h"

enum { ADVICE_SIZE = 512 };

static void add_phase(Text *text, const World *w, const Seat *seat) {
    const Game *game = &w->game;
    const Enemy *boss = enemies_boss(w);
    const Figure left = figure_countdown(game->turns_left);
    if (game->phase == PHASE_SHOP)
        text_put(text, shop_weapon_pending(seat) ? "Shop: 'shop' lists the cards; pick a weapon"
                                                 : "Shop: 'shop' lists the cards; 'leave' goes on");
    else if (game->phase == PHASE_VICTORY)
        text_put(text, "Victory: 'retire' or 'continue'");
    else if (game->phase == PHASE_OVER)
        text_put(text, "Run over: 'new' starts another");
    else if (game->phase == PHASE_BOSS && boss)
        text_add(text, "%s has %d of %d health", enemy_def(w, boss)->entry.name, boss->hp,
                 boss->max_hp);
    else if (game->phase == PHASE_BREAK)
        text_add(text, "Break after wave %d, %s left", game->wave, left.text);
    else
        text_add(text, "%s %d, %s left", describe_round_title(game->mode), game->wave, left.text);
    if (game->phase == PHASE_WAVE && describe_wave_is_special(w->content, game->wave_kind))
        text_add(text, " (%s)", content_name(w->content, KIND_WAVE, game->wave_kind));
}

static void add_offers(Text *text, const World *w, const Seat *seat) {
    const char *lead = " On offer: ";
    const bool market = market_is_affordable(w, seat);
    if (!phase_has_turns(w->game.phase) || !(market || offers_held(seat)))
        return;
    for (ShelfKind kind = 0; kind < SHELF_COUNT; kind++)
        if (kind == SHELF_MARKET ? market : seat->shelves[kind].count > 0) {
            text_add(text, "%s%s", lead, describe_shelf(kind));
            lead = ", ";
        }
    text_put(text, "; 'shop' lists the cards.");
}

static void add_choice(Text *text, const World *w, const Seat *seat) {
    int32_t kinds[WAVE_CHOICES];
    if (schedule_call(w, seat) && schedule_choices(w, kinds) > 0)
        text_add(text, " Next wave: 'choose %s' or 'choose %s'; 'shop' compares them.",
                 content_id(w->content, KIND_WAVE, kinds[0]),
                 content_id(w->content, KIND_WAVE, kinds[1]));
}

static void add_wave_card(Text *text, const World *w, int32_t choice, int32_t kind) {
    const Entry *entry = &content_wave(w->content, kind)->entry;
    text_add(text, "  choose %s: %s%s. Threat: %s Reward: ", entry->id, entry->name,
             kind == schedule_next_kind(w) ? " (comes next)" : "", entry_text(entry));
    describe_wave_reward(text, w->content, kind, w->game.wave + 1);
    Text votes = TEXT_OF(LEAST_COLUMNS);
    if (w->game.seat_count > 1)
        ahead_put_votes(&votes, w, choice);
    text_add(text, "%s%s.\n", votes.length ? ". Votes: " : "", votes.data);
}

static void add_ahead(Text *text, const World *w) {
    int32_t kinds[WAVE_CHOICES];
    const int32_t count = schedule_choices(w, kinds);
    if (count > 0)
        text_add(text, "wave %d:\n", w->game.wave + 1);
    for (int32_t i = 0; i < count; i++)
        add_wave_card(text, w, i, kinds[i]);
    ahead_put_boss(text, w);
    text_put(text, ahead_boss(w).def != NONE ? "\n" : "");
}

void report_brief(Text *text, const World *w, const Seat *seat) {
    text_add(text, "Turn %d. ", w->game.turn);
    add_phase(text, w, seat);
    text_add(text, ". Health %d/%d, stamina %d, gold %d, XP %d.", seat->hp,
             seat_stat(seat, STAT_MAX_HP), seat->stamina / UNIT, seat->gold, seat->xp);
    if (w->game.phase == PHASE_MAZE) {
        text_put(text, " Exit: ");
        status_offset(text, maze_compass(w));
        text_put(text, ".");
    }
    add_offers(text, w, seat);
    add_choice(text, w, seat);
    Text advice = TEXT_OF(ADVICE_SIZE);
    advice_put(&advice, w, seat);
    text_add(text, "%s%s\n", advice.length ? " " : "", advice.data);
}

void report_state(Text *text, const World *w, const Seat *seat) {
    const Game *game = &w->game;
    text_add(text, "%s in %s, %s", content_name(w->content, KIND_CHARACTER, seat->character),
             game->mode == MODE_ARENA ? content_name(w->content, KIND_MAP, game->map)
                                      : "the Labyrinth",
             world_difficulty(w)->entry.id);
    describe_ordeals(text, w->content, game->trial, game->twist);
    text_add(text, ", seed %llu%s. You are at %d,%d with %d kill%s.\n",
             (unsigned long long)game->seed, game->practice ? ", practice" : "", seat->pos.x,
             seat->pos.y, seat->kills, plural(seat->kills));
    report_brief(text, w, seat);
    add_ahead(text, w);
    report_build(text, w, seat);
    report_stats(text, w, seat);
}

void report_map(Text *text, const World *w, const Seat *seat) {
    const Terrain *terrain = world_known_terrain(w);
    for (int32_t y = 0; y < terrain->height; y++) {
        for (int32_t x = 0; x < terrain->width; x++)
            text_add(text, "%c", TILE_LETTERS[terrain_at(terrain, (Pos){x, y})]);
        text_put(text, "\n");
    }
}

static void add_card(Text *text, const World *w, const Card *card) {
    text_put(text, "  ");
    format_command(text, w->content, &card->command, false);
    text_add(text, ": %s (%s%s)", card->title, card->tag, card->locked ? ", locked" : "");
    describe_archetypes(text, w->content, card->entry);
    text_put(text, ", ");
    if (card->currency)
        text_add(text, "%d %s, ", card->price, card->currency);
    for (const char *letter = card->summary; *letter; letter++)
        text_put(text, *letter == '\n' ? ", " : (char[]){*letter, '\0'});
    if (card->partner_count > 0) {
        text_put(text, ". Works with ");
        cards_name_partners(text, w->content, card, LEAST_COLUMNS);
    }
    text_add(text, ". %s%s%s\n", entry_text(card->entry),
             card->refusal && entry_text(card->entry)[0] ? " " : "", card->why_not);
}

static void add_market_commands(Text *text, const World *w, const Seat *seat) {
    if (command_rerolls_market(w, seat))
        text_add(text, "  reroll: other boons, %d XP.\n", market_reroll_price(w, seat));
    text_add(text,
             "  lock ID: keep a card, or let it go. banish ID: never see it again, %d left.\n",
             market_banishes_left(w, seat));
}

static void add_tab(Text *text, const World *w, const Seat *seat, Tab tab) {
    text_add(text, "%s:\n", tab_names[tab]);
    for (int32_t i = 0; i < cards_count(w, seat, tab); i++) {
        Card card;
        cards_get(&card, w, seat, tab, i);
        add_card(text, w, &card);
    }
    if (tab == TAB_TRAINING)
        text_add(text, "  reroll: other training, %d XP.\n", shop_reroll_price(w, seat));
    if (tab == TAB_MARKET)
        add_market_commands(text, w, seat);
}

void report_shop(Text *text, const World *w, const Seat *seat) {
    for (Tab tab = TAB_WEAPON; tab < TAB_COUNT; tab++)
        if (tab == TAB_MARKET ? market_is_open(w, seat) : cards_count(w, seat, tab) > 0)
            add_tab(text, w, seat, tab);
    add_ahead(text, w);
    text_add(text, "You have %d gold and %d XP.\n", seat->gold, seat->xp);
}

void report_look(Text *text, const World *w, const Seat *seat) {
    Cell cells[LEAST_COLUMNS * LEAST_ROWS];
    Canvas canvas = {.width = LEAST_COLUMNS, .height = LEAST_ROWS, .cells = cells};
    Scene scene = scene_of(w, seat_index(w, seat));
    Text advice = TEXT_OF(ADVICE_SIZE);
    canvas_clear(&canvas);
    const Layout layout = scene_draw(&canvas, &scene);
    advice_put(&advice, w, seat);
    canvas_wrap(&canvas, layout.log, HUE_PLAIN, advice.data);
    canvas.height = layout.keys.y;
    canvas_to_text(&canvas, text);
}

void report_summary(Text *text, const World *w, const Seat *seat) {
    const Game *game = &w->game;
    const Milestone reached = seat_reached(game, seat);
    text_add(text, "%s, ", content_name(w->content, KIND_CHARACTER, seat->character));
    narrate_ending(text, w, seat);
    text_add(text, " on %s %d after %d turn%s (%s): ", describe_round(game->mode), reached.wave,
             reached.turn, plural(reached.turn), figure_clock(reached.turn).text);
    if (game->mode == MODE_ARENA)
        text_add(text, "%d kill%s", seat->kills, plural(seat->kills));
    else
        text_add(text, "score %d", game->score);
    text_add(text, ", %d gold earned. Seed %llu.\n", seat->tally[DEED_GOLD_EARNED],
             (unsigned long long)game->seed);
}
