/* Buying characters with banked gold, and buying ranks for them. */
#include "tui/menus/menus.h"
#include "view/words/describe.h"

enum { RANKS_AHEAD = 5 };

static Account *account_of(const App *app) { return &app->session->account; }

/* The ranks' frame has a character as its subject. */
static void describe_rank(App *app, const Frame *frame, int32_t number, Row *row) {
    const LadderDef *def = content_rank(app_content(app), number);
    const int32_t level = account_rank(account_of(app), frame->subject, number);
    text_add(&row->label, "%s %d/%d", def->entry.name, level, def->cap);
    text_put(&row->detail, level ? "Now: " : "Now: nothing");
    if (level)
        describe_effects(&row->detail, app_content(app), KIND_RANK, &def->entry.effects, level);
    if (level < def->cap) {
        text_add(&row->value, "%d gold", ladder_price(def, level));
        text_put(&row->detail, "\nNext rank: ");
        describe_effects(&row->detail, app_content(app), KIND_RANK, &def->entry.effects, level + 1);
    }
    for (int32_t later = level + 2; later <= min32(def->cap, level + RANKS_AHEAD); later++) {
        text_add(&row->detail, "\nRank %d: ", later);
        describe_effects(&row->detail, app_content(app), KIND_RANK, &def->entry.effects, later);
    }
    describe_stats_touched(&row->detail, app_content(app), &def->entry.effects);
    text_put(&row->detail, account_ranks_open(account_of(app))
                               ? "\nRanks last for ever, for this character alone."
                               : "\nRanks open once you win a run and go on into endless mode.");
    row_picture(row, app_content(app), (Item){KIND_RANK, number});
    row->goal = def->cap;
    row->progress = level;
    row->style = account_ranks_open(account_of(app)) ? HUE_PLAIN : HUE_GREY;
}

static void buy_rank(App *app, Frame *frame) {
    Mistake error;
    if (!account_buy_rank(account_of(app), frame->subject, frame->cursor, &error))
        app_say(app, "%s", error.failure.message);
}

static void heading(App *app, const Frame *frame, Text *title, Text *corner) {
    if (frame->subject == NONE)
        text_put(title, "CHARACTERS");
    else
        text_add(title, "RANKS: %s",
                 content_name(app_content(app), KIND_CHARACTER, frame->subject));
    text_add(corner, "%d gold banked", account_of(app)->profile.gold);
}

static int32_t count(App *app, const Frame *frame) {
    return app_content(app)->counts[frame->subject == NONE ? KIND_CHARACTER : KIND_RANK];
}

static void open_ranks(App *app, Frame *frame, int32_t step) {
    static const Browser rows = {.hints = "Up/Down choose|Enter buy|Esc back",
                                 .heading = heading,
                                 .count = count,
                                 .describe = describe_rank,
                                 .choose = buy_rank};
    static const Screen screen = BROWSER_SCREEN(rows);
    if (step > 0)
        app_push(app, &screen, frame->cursor, 0);
}

static void describe(App *app, const Frame *frame, int32_t number, Row *row) {
    const CharacterDef *def = content_character(app_content(app), number);
    const bool owned = account_owns(account_of(app), number);
    text_put(&row->label, def->entry.name);
    if (owned)
        text_put(&row->value, number == app->session->choices.character ? "chosen" : "yours");
    else
        text_add(&row->value, "%d gold", def->price);
    row->style = owned                                         ? HUE_WHITE
                 : def->price <= account_of(app)->profile.gold ? HUE_YELLOW
                                                               : HUE_GREY;
    row_picture(row, app_content(app), (Item){KIND_CHARACTER, number});
    describe_item(&row->detail, app_content(app), row->item);
}

static void choose(App *app, Frame *frame) {
    Mistake error;
    if (!account_owns(account_of(app), frame->cursor) &&
        !account_buy_character(account_of(app), frame->cursor, &error)) {
        app_say(app, "%s", error.failure.message);
        return;
    }
    app->session->choices.character = frame->cursor;
    choices_remember(&app->session->choices, account_of(app));
    app_say(app, "%s will be your character in the next run.",
            content_name(app_content(app), KIND_CHARACTER, frame->cursor));
}

void characters_open(App *app) {
    static const Browser rows = {.hints =
                                     "Up/Down choose|Enter unlock or select|Right ranks|Esc back",
                                 .heading = heading,
                                 .count = count,
                                 .describe = describe,
                                 .choose = choose,
                                 .adjust = open_ranks};
    static const Screen screen = BROWSER_SCREEN(rows);
    if (app->depth == 1)
        app->session->choices = choices_recall(account_of(app));
    app_push(app, &screen, NONE, 0)->cursor = app->session->choices.character;
}
