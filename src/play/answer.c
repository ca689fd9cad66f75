#include "play/answer.h"

#include "core/turn.h"
#include "play/progress_words.h"
#include "play/summary.h"
#include "view/words/describe.h"
#include "view/words/narrate.h"
#include "view/words/report.h"

static const char help[] =
    "move DIR, dash DIR   DIR is n ne e se s sw w nw; north is up\n"
    "wait [N]             N turns, or until the shop opens or the run ends\n"
    "ability, freeze      your character's ability; the Time Lord perk\n"
    "buy ID               an upgrade, training on offer, or a boon in the market\n"
    "pick ID [SLOT]       a free weapon or boon on offer\n"
    "reroll               new training if any is on offer, or else a new market\n"
    "lock ID              keep a card in the market, or let it go again\n"
    "banish ID            replace a card in the market, and never see it again\n"
    "choose ID            the next wave's kind, of the two that 'shop' shows\n"
    "leave                the boss's shop, for the fight\n"
    "timeout              fire the shop's next clock\n"
    "continue, retire     after the victory: endless mode, or the end\n"
    "abandon, quit        end the run; stop, and suspend a profile's run\n"
    "new [SEED|daily]     the next run; after a daily, 'new daily' is that day's\n"
    "new --map ID ...     the same, with any of the run options of --help\n"
    "auto [N]             the best bot gives the next N commands\n"
    "threats              what each move costs and deals, and what is near\n"
    "dashes               the same for each dash, and where it lands\n"
    "look, map, grid      the screen; the terrain; what is round you, in layers\n"
    "state, shop, profile your build and stats; the cards; your progress\n"
    "wins, feats, goals   your best wins and trials; feats; what is nearest\n"
    "equip ID, unequip ID choose perks, once the run is over\n"
    "unlock ID            buy a character, once the run is over\n"
    "rank ID STAT         buy a character a rank, once the run is over\n"
    "perk ID [reset]      unlock a perk, or lock it again\n"
    "save FILE, load FILE a snapshot; loading makes a practice run\n"
    "snapshot NAME, restore NAME, forget NAME    the same in memory, for search\n"
    "summary [FILE]       the story of the run, to read or in a new file\n"
    "say TEXT             a line of chat, in co-op\n"
    "@N COMMAND           the command, for seat N\n"
    "cheat gold N, cheat xp N, cheat hp N, cheat god, cheat wave N, cheat shop,\n"
    "cheat calm, cheat give ID, cheat spawn ID X Y    each makes a practice run\n";

static void add_history(Text *text, const Account *account) {
    enum { RECENT = 5 };
    PastRun run;
    for (int32_t i = 0; i < RECENT && account_past_runs(account, i, 1, &run); i++) {
        text_add(text, "%s  %s%s, %s %d: %s", i ? "" : "Latest runs\n", run.character,
                 run.daily ? ", daily" : "", describe_round(run.mode), run.wave, run.ending);
        text_put(text, assists_any(run.assists) ? "; used " : "");
        assists_describe(text, run.assists);
        text_put(text, ".\n");
    }
}

static void add_profile(Text *text, const Account *account) {
    const Content *content = account->content;
    const Profile *profile = &account->profile;
    text_add(text, "%s%s: %d gold banked, %d run%s, best wave %d, best maze level %d.\nPerks\n",
             account->name ? "Profile " : "No profile, so nothing is kept",
             account->name ? account->name : "", profile->gold, profile->runs,
             plural(profile->runs), profile->bests.wave, profile->bests.level);
    for (int32_t i = 0; i < content->counts[KIND_PERK]; i++) {
        const PerkDef *def = content_perk(content, i);
        const Progress perk = account_perk(account, i);
        text_add(text, "  %s: %s ", def->entry.id, entry_text(&def->entry));
        if (perk.unlocked)
            text_put(text, "Unlocked");
        else
            text_add(text, "%d/%d", perk.progress, def->threshold);
        text_put(text, perk.active ? ", active.\n" : ".\n");
    }
    text_put(text, "Characters\n");
    for (int32_t i = 0; i < content->counts[KIND_CHARACTER]; i++) {
        text_add(text, "  %s: ", content_id(content, KIND_CHARACTER, i));
        if (account_owns(account, i))
            text_put(text, "yours");
        else
            text_add(text, "%d gold", content_character(content, i)->price);
        for (int32_t rank = 0; rank < content->counts[KIND_RANK]; rank++)
            if (account_rank(account, i, rank))
                text_add(text, ", %s rank %d", content_id(content, KIND_RANK, rank),
                         account_rank(account, i, rank));
        text_put(text, ".\n");
    }
    add_history(text, account);
}

void answer_query(Text *text, const Session *session, Query query, int32_t seat) {
    static Report *const reports[QUERY_NONE] = {
        [QUERY_STATE] = report_state,     [QUERY_MAP] = report_map,
        [QUERY_SHOP] = report_shop,       [QUERY_LOOK] = report_look,
        [QUERY_THREATS] = report_threats, [QUERY_DASHES] = report_dashes,
        [QUERY_GRID] = report_grid};
    static void (*const progress_reports[QUERY_NONE])(Text *, const Account *) = {
        [QUERY_PROFILE] = add_profile,
        [QUERY_WINS] = progress_report_wins,
        [QUERY_FEATS] = progress_report_feats,
        [QUERY_GOALS] = progress_report_goals};
    if (query == QUERY_HELP)
        text_put(text, help);
    else if (progress_reports[query])
        progress_reports[query](text, &session->account);
    else if (session->has_run && query == QUERY_SUMMARY)
        summary_write(text, &session->world, &session->chronicle, session->assists);
    else if (session->has_run)
        reports[query](text, &session->world, &session->world.game.seats[seat]);
}

static bool is_about_banking(const Note *note) {
    return note->type == EVENT_BANK || note->type == EVENT_FEAT;
}

static void add_story(Text *text, const Session *session, int32_t seat) {
    Story story;
    narrate(&story, &session->world, &session->events, seat);
    if (session->events.total > MAX_EVENTS)
        text_put(text, "Much happens. In the end:\n");
    for (int32_t i = 0; i < story.count; i++)
        if (session->account.name || !is_about_banking(&story.notes[i]))
            text_add(text, "%s\n", story.notes[i].text);
}

bool answer_ends_run(const Session *session) {
    for (int32_t i = 0; session->finished && i < events_kept(&session->events); i++)
        if (events_at(&session->events, i)->type == EVENT_BANK)
            return true;
    return false;
}

static void add_line_of(Text *text, void (*add)(Text *, const Account *, uint64_t),
                        const Session *session) {
    const size_t before = text->length;
    add(text, &session->account, session->run_id);
    text_put(text, text->length > before ? ".\n" : "");
}

static void add_ending(Text *text, const Session *session) {
    text_put(text, "The run's gold is ");
    progress_add_takings(text, &session->world, &session->world.game.seats[session->seat]);
    text_put(text, ".\n");
    if (!session->account.name) {
        text_put(text, "With no --profile, nothing is banked or kept.\n");
        return;
    }
    add_line_of(text, progress_add_feats_of_run, session);
    add_line_of(text, progress_add_perks_of_run, session);
    progress_report_goals(text, &session->account);
}

static void add_waiting(Text *text, const World *w) {
    const char *lead = "Waiting for seat";
    for (int32_t i = 0; w->game.seat_count > 1 && i < w->game.seat_count; i++)
        if (turn_waits_for(w, &w->game.seats[i])) {
            text_add(text, "%s %d", lead, i + 1);
            lead = ",";
        }
    text_put(text, lead[0] == ',' ? ".\n" : "");
}

void answer_reply(Text *text, const Session *session, const Reply *reply) {
    if (!reply->ok) {
        text_add(text, "Refused: %s\n", reply->mistake.failure.message);
    } else if (reply->query != QUERY_NONE) {
        answer_query(text, session, reply->query, reply->seat);
    } else if (reply->said[0]) {
        text_add(text, "%s\n", reply->said);
    } else if (!reply->quit) {
        add_story(text, session, max32(0, reply->seat));
        if (!session->has_run)
            return;
        if (answer_ends_run(session))
            add_ending(text, session);
        report_brief(text, &session->world, &session->world.game.seats[reply->seat]);
        add_waiting(text, &session->world);
    }
}
