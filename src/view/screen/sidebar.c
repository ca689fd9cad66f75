#include "view/screen/sidebar.h"

#include "core/field/enemies.h"
#include "core/flow/maze.h"
#include "core/player/market.h"
#include "core/player/offers.h"
#include "core/seat/vitals.h"
#include "core/turn.h"
#include "view/ahead.h"
#include "view/preview.h"
#include "view/words/describe.h"
#include "view/words/describe_schedule.h"
#include "view/words/status.h"

#include <string.h>

enum { MOVES_ROWS = 4 };

/* The next row, or one off the canvas when none is left. */
static Rect take_row(Sidebar *s) {
    const Rect row = {s->area.x, s->area.height > 0 ? s->area.y : NONE, s->area.width, 1};
    s->area.y++;
    s->area.height--;
    return row;
}

Sidebar sidebar_take_foot(Sidebar *s, int32_t rows) {
    Sidebar foot = *s;
    foot.area.height = clamp32(rows, 0, max32(0, s->area.height));
    s->area.height -= foot.area.height;
    foot.area.y += s->area.height;
    return foot;
}

void sidebar_add_pair(Sidebar *s, Style style, const char *left, Style right_style,
                      const char *right) {
    const Rect row = take_row(s);
    canvas_put_left(s->canvas, (Rect){row.x, row.y, row.width - utf8_width(right) - 1, 1}, style,
                    left);
    canvas_put_right(s->canvas, row, right_style, right);
}

void sidebar_add_heading(Sidebar *s, const char *title) {
    canvas_heading(s->canvas, take_row(s), title);
}

static void add_gauge(Sidebar *s, const char *label, int32_t value, int32_t full, Hue hue) {
    const Rect row = take_row(s);
    Text figures = TEXT_OF(SIDEBAR_LINE);
    text_add(&figures, "%3d/%d", value, full);
    const int32_t x = canvas_put(s->canvas, row.x, row.y, HUE_PLAIN, label) + 1;
    canvas_bar(s->canvas, (Rect){x, row.y, row.x + row.width - x - (int32_t)figures.length - 1, 1},
               value, full, hue);
    canvas_put_right(s->canvas, row, HUE_WHITE, figures.data);
}

void sidebar_put_keyed(Text *label, const Sidebar *s, const char *name, Control control) {
    text_put(label, name);
    if (s->scene->bindings)
        text_add(label, " [%s]", bindings_label(s->scene->bindings, control).text);
}

static void add_power(Sidebar *s, const char *name, Control control, const char *wait) {
    Text label = TEXT_OF(SIDEBAR_LINE);
    sidebar_put_keyed(&label, s, name, control);
    sidebar_add_pair(s, wait ? HUE_GREY : HUE_CYAN, label.data, wait ? HUE_GREY : HUE_CYAN,
                     wait ? wait : "ready");
}

static void add_vitals(Sidebar *s) {
    const Seat *seat = s->seat;
    const CharacterDef *character = content_character(s->w->content, seat->character);
    Text gold = TEXT_OF(SIDEBAR_LINE);
    Text xp = TEXT_OF(SIDEBAR_LINE);
    Text kills = TEXT_OF(SIDEBAR_LINE);
    text_add(&gold, "Gold %d", seat->gold);
    text_add(&xp, "XP %d", seat->xp);
    text_add(&kills, "%d kill%s", seat->kills, plural(seat->kills));
    const bool arena = s->w->game.mode == MODE_ARENA;
    sidebar_add_pair(s, HUE_WHITE | BOLD, character->entry.name, HUE_PLAIN,
                     arena ? kills.data : "");
    if (arena)
        add_gauge(s, "HP", seat->hp, seat_stat(seat, STAT_MAX_HP),
                  vitals_wounded(s->w, seat) ? HUE_RED : HUE_GREEN);
    add_gauge(s, "ST", seat->stamina / UNIT, seat_stat(seat, STAT_MAX_STAMINA), HUE_BLUE);
    sidebar_add_pair(s, HUE_YELLOW, gold.data, HUE_PURPLE, arena ? xp.data : "");
    if (character->ability.count > 0)
        add_power(s, character->ability_name, CONTROL_ABILITY,
                  seat->ability_spent ? "spent" : NULL);
    const Figure rest = figure_countdown(seat->freeze_rest);
    if (seat_stat(seat, STAT_FREEZE_TIME) > 0)
        add_power(s, "Freeze", CONTROL_FREEZE, seat->freeze_rest ? rest.text : NULL);
}

static void add_offer_row(Sidebar *s, Style style, const char *name, const char *note) {
    Text label = TEXT_OF(SIDEBAR_LINE);
    sidebar_put_keyed(&label, s, name, CONTROL_SHOP);
    sidebar_add_pair(s, style, label.data, style, note);
}

static void add_market(Sidebar *s) {
    const Shelf *shelf = &s->seat->shelves[SHELF_MARKET];
    int32_t affordable = 0;
    int32_t lack = LARGEST;
    for (int32_t i = 0; i < shelf->count; i++) {
        const int32_t price = market_price(s->seat, shelf->offers[i]);
        affordable += price <= s->seat->xp;
        lack = min32(lack, price - s->seat->xp);
    }
    Text note = TEXT_OF(SIDEBAR_LINE);
    text_add(&note, affordable ? "%d to buy" : "%d XP short", affordable ? affordable : lack);
    if (shelf->count > 0 && (affordable || !s->tight))
        add_offer_row(s, affordable ? HUE_YELLOW | BOLD : HUE_GREY, "Market", note.data);
}

/* The shop shows its own, so these are the offers that came in mid-fight. */
static void add_offers(Sidebar *s) {
    const char *const names[] = {[SHELF_WEAPON] = offers_are_chests(s->w) ? "Chest" : "Free weapon",
                                 [SHELF_BOON] = "Free boon",
                                 [SHELF_TRAINING] = "Training"};
    if (!phase_has_turns(s->w->game.phase))
        return;
    for (int32_t kind = 0; kind < COUNT_OF(names); kind++) {
        const Shelf *shelf = &s->seat->shelves[kind];
        Text count = TEXT_OF(SIDEBAR_LINE);
        if (shelf->owed > 0)
            text_add(&count, "x%d", capped_sum(shelf->owed, 1));
        if (shelf->count > 0)
            add_offer_row(s, HUE_YELLOW | BOLD, names[kind], count.data);
    }
    add_market(s);
}

/* The key that tells more is left out beside a long name. */
static void add_named(Sidebar *s, const char *title, Control control, Item item) {
    const Entry *entry = content_entry(s->w->content, item);
    Text label = TEXT_OF(SIDEBAR_LINE);
    sidebar_put_keyed(&label, s, title, control);
    const bool fits = utf8_width(label.data) + utf8_width(entry->name) < s->area.width;
    sidebar_add_pair(s, HUE_GREY, fits ? label.data : title, entry->hue, entry->name);
}

static void add_schedule(Sidebar *s) {
    const Game *game = &s->w->game;
    const int32_t boss = ahead_boss(s->w).def;
    int32_t kinds[WAVE_CHOICES];
    if (game->twist != NONE && !s->tight)
        add_named(s, "Twist", CONTROL_BUILD, (Item){KIND_TWIST, game->twist});
    if (game->phase == PHASE_BREAK && schedule_choices(s->w, kinds) > 0)
        add_named(s, "Next", CONTROL_AHEAD, (Item){KIND_WAVE, schedule_next_kind(s->w)});
    else if (describe_wave_is_special(s->w->content, game->wave_kind) && !s->tight)
        add_named(s, "Wave", CONTROL_AHEAD, (Item){KIND_WAVE, game->wave_kind});
    if (boss != NONE && game->phase != PHASE_BOSS)
        add_named(s, "Boss", CONTROL_AHEAD, (Item){KIND_ENEMY, boss});
}

static void add_team(Sidebar *s) {
    for (int32_t i = 0; i < s->w->game.seat_count; i++) {
        const Seat *mate = &s->w->game.seats[i];
        if (i == s->scene->seat || !seat_in_run(mate))
            continue;
        Text name = TEXT_OF(LINE_SIZE);
        Text health = TEXT_OF(SIDEBAR_LINE);
        text_add(&name, "@%d %s", i + 1,
                 s->scene->names && s->scene->names[i]
                     ? s->scene->names[i]
                     : content_name(s->w->content, KIND_CHARACTER, mate->character));
        if (seat_active(mate))
            text_add(&health, "%d/%d", mate->hp, seat_stat(mate, STAT_MAX_HP));
        else
            text_put(&health, mate->presence == SEAT_AWAY ? "away" : "dead");
        sidebar_add_pair(s, scene_seat_hue(s->scene->seat, i), name.data,
                         vitals_wounded(s->w, mate) ? HUE_RED : HUE_PLAIN, health.data);
    }
}

static void add_weapons_tightly(Sidebar *s) {
    const int32_t half = (s->area.width + 1) / 2;
    Rect row = {0};
    for (int32_t slot = 0; slot < s->seat->weapon_count; slot++) {
        const Weapon *weapon = &s->seat->weapons[slot];
        const Entry *entry = &content_weapon(s->w->content, weapon->def)->entry;
        const Figure level = figure_whole(weapon->level);
        if (slot % 2 == 0)
            row = take_row(s);
        Text name = TEXT_OF(SIDEBAR_LINE);
        text_put_shortened(&name, entry->name, half - 2 - utf8_width(level.text));
        canvas_print(s->canvas, row.x + slot % 2 * half, row.y, entry->hue, "%s %s", name.data,
                     level.text);
    }
}

static void add_weapons(Sidebar *s) {
    sidebar_add_heading(s, "WEAPONS");
    for (int32_t slot = 0; slot < s->seat->weapon_count; slot++) {
        const Weapon *weapon = &s->seat->weapons[slot];
        const Entry *entry = &content_weapon(s->w->content, weapon->def)->entry;
        const int32_t cooldown = status_cooldown(weapon);
        Text name = TEXT_OF(SIDEBAR_LINE);
        text_add(&name, "%s %d", entry->name, weapon->level);
        if (weapon->counters.count > 0)
            text_add(&name, " (%d)", weapon->counters.count);
        sidebar_add_pair(s, entry->hue, name.data, HUE_PLAIN,
                         cooldown > 0 ? figure_seconds(cooldown).text : "ready");
    }
}

static void add_compass(Sidebar *s) {
    const Pos gap = maze_compass(s->w);
    const Dir bearing = dir_bearing((Pos){0, 0}, gap);
    Text east = TEXT_OF(SIDEBAR_LINE);
    Text south = TEXT_OF(SIDEBAR_LINE);
    status_offset(&east, (Pos){gap.x, 0});
    status_offset(&south, (Pos){0, gap.y});
    sidebar_add_heading(s, "COMPASS");
    const Pos hub = {s->area.x + 3, s->area.y + 1};
    sidebar_add_pair(s, HUE_PLAIN, "", HUE_GREY, "the exit is");
    sidebar_add_pair(s, HUE_PLAIN, "", HUE_GREEN, gap.x ? east.data : "");
    sidebar_add_pair(s, HUE_PLAIN, "", HUE_GREEN, gap.y ? south.data : "");
    canvas_set(s->canvas, hub.x, hub.y, '@', HUE_GREY);
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++) {
        const Pos step = pos_step((Pos){0, 0}, dir);
        canvas_set(s->canvas, hub.x + 2 * step.x, hub.y + step.y,
                   dir == bearing ? "^/>\\v/<\\"[dir] : (char)'.',
                   dir == bearing ? HUE_GREEN | BOLD | INVERSE : INK_DARK);
    }
}

static void add_holdings(Sidebar *s, const char *title, Kind kind) {
    for (int32_t i = 0; i < s->seat->holding_count; i++) {
        const Holding *holding = &s->seat->holdings[i];
        if (holding->item.kind != kind)
            continue;
        if (title && !s->tight)
            sidebar_add_heading(s, title);
        title = NULL;
        const Entry *entry = content_entry(s->w->content, holding->item);
        Text name = TEXT_OF(SIDEBAR_LINE);
        Text left = TEXT_OF(SIDEBAR_LINE);
        status_window(&left, holding);
        Text tier = TEXT_OF(SIDEBAR_LINE);
        if (kind == KIND_UPGRADE)
            text_add(&tier, " %s", figure_roman(holding->level).text);
        const int32_t room = s->area.width - (int32_t)(tier.length + left.length) - 1;
        text_put_shortened(&name, entry->name, s->tight ? room : NAME_SIZE);
        text_put(&name, tier.data);
        const bool fits = utf8_width(name.data) + (int32_t)left.length < s->area.width;
        sidebar_add_pair(s, entry->hue, name.data, HUE_WHITE, fits ? left.data : "");
        if (!fits)
            sidebar_add_pair(s, HUE_PLAIN, "", HUE_WHITE, left.data);
    }
}

static void add_move(const Sidebar *s, Rect place, int32_t move) {
    Command command = preview_command(s->scene->seat, move);
    if (s->scene->aiming_dash && move != MOVE_WAIT)
        command.verb = VERB_DASH;
    const Outlook outlook = preview_once(s->scene->previews, s->w, &command);
    const Figure taken = figure_brief(outlook.taken, 0);
    const int32_t room = place.width - (int32_t)strlen(taken.text) - 1 - outlook.marked;
    Text text = TEXT_OF(SIDEBAR_LINE);
    if (!outlook.possible)
        text_put(&text, "##");
    else if (outlook.fatal)
        text_put(&text, "DEATH");
    else
        text_add(&text, "%s/%s%s", taken.text, figure_brief(outlook.dealt, room).text,
                 outlook.marked ? "!" : "");
    const Style style = outlook.taken || outlook.fatal ? HUE_RED
                        : outlook.marked               ? HUE_ORANGE
                        : outlook.dealt                ? HUE_GREEN
                                                       : HUE_GREY;
    canvas_put_centred(s->canvas, place, style, text.data);
}

static void add_moves(Sidebar s) {
    const int32_t stride = (s.area.width + 1) / 3; /* a blank column parts them */
    sidebar_add_heading(&s, s.scene->aiming_dash ? "DASHES take/deal" : "MOVES take/deal");
    for (int32_t move = 0; move < MOVE_COUNT && turn_waits_for(s.w, s.seat); move++) {
        const Pos at = move == MOVE_WAIT ? (Pos){1, 1} : pos_step((Pos){1, 1}, (Dir)move);
        add_move(&s, (Rect){s.area.x + at.x * stride, s.area.y + at.y, stride - 1, 1}, move);
    }
}

static void add_perks(Sidebar *s) {
    int32_t rows = 1;
    for (int32_t i = 0; i < s->seat->holding_count; i++)
        rows += s->seat->holdings[i].item.kind == KIND_PERK;
    if (rows <= s->area.height) {
        Sidebar foot = sidebar_take_foot(s, rows);
        add_holdings(&foot, "PERKS", KIND_PERK);
    }
}

static void add_figures(Sidebar *s) {
    add_vitals(s);
    add_offers(s);
    add_schedule(s);
    add_team(s);
    if (s->w->game.mode != MODE_ARENA)
        add_compass(s);
    else if (s->tight)
        add_weapons_tightly(s);
    else
        add_weapons(s);
    add_holdings(s, "UPGRADES", KIND_UPGRADE);
    add_holdings(s, "EFFECTS", KIND_BUFF);
}

/* Goes in the rows that NEARBY has left, and only if all of it fits. */
static void add_paragraph(Sidebar *s, const char *title, const char *words) {
    const int32_t rows = text_count_lines(words, s->area.width);
    if (rows == 0 || rows + 2 > s->area.height)
        return;
    Sidebar foot = sidebar_take_foot(s, rows + 1);
    sidebar_add_heading(&foot, title);
    canvas_wrap(s->canvas, foot.area, HUE_GREY, words);
}

/* Paragraphs on the boss and the map. They are left out at 24 rows, to keep frames small there. */
static void add_background(Sidebar *s) {
    const Game *game = &s->w->game;
    const Enemy *boss = enemies_boss(s->w);
    Text ahead = TEXT_OF(2 * BLURB_SIZE);
    if (game->mode != MODE_ARENA || s->canvas->height == LEAST_ROWS)
        return;
    if (boss)
        text_put(&ahead, entry_text(&enemy_def(s->w, boss)->entry));
    else
        ahead_put_boss_briefly(&ahead, s->w);
    add_paragraph(s, boss ? "BOSS" : "AHEAD", ahead.data);
    add_paragraph(s, "PLACE", entry_text(&content_map(s->w->content, game->map)->entry));
}

/* The rows that add_figures() would leave, found by drawing on a canvas of no size. */
static int32_t rows_after_figures(Sidebar s) {
    s.canvas = &(Canvas){0};
    add_figures(&s);
    return s.area.height;
}

/* NEARBY and the legend are sure of a few rows. First the figures close up, then the legend gives
 * way, and at last the moves do. */
void sidebar_draw(Canvas *canvas, Scene *scene, Rect area) {
    enum { NEARBY_ROWS = 4, FEWEST_NEARBY_ROWS = 3, LEGEND_ROWS = 2 };
    Sidebar s = {canvas, scene, scene->w, &scene->w->game.seats[scene->seat], area, false};
    const int32_t moves = scene->show_moves || scene->aiming_dash ? MOVES_ROWS : 0;
    sidebar_take_foot(&s, scene->spare_rows);
    s.tight = rows_after_figures(s) < moves + NEARBY_ROWS + LEGEND_ROWS;
    if (moves && rows_after_figures(s) >= moves + FEWEST_NEARBY_ROWS)
        add_moves(sidebar_take_foot(&s, moves));
    add_figures(&s);
    const int32_t kept =
        clamp32(s.area.height - NEARBY_ROWS, 0, max32(LEGEND_ROWS, s.area.height / 4));
    s.area.height -= kept;
    sidebar_add_nearby(&s);
    s.area.height += kept;
    sidebar_add_legend(&s);
    add_perks(&s);
    add_background(&s);
}
