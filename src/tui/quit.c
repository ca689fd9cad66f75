#include "tui/quit.h"

#include "tui/dialog.h"

void quit_once_saved(App *app) {
    Session *session = app->session;
    if (session_suspend(session) || !account_can_be_saved(&session->account)) {
        app_quit(app);
        return;
    }
    Text question = TEXT_OF(2 * sizeof(Failure));
    session_take_notice(session, &TEXT_OF(1)); /* the question says the same */
    text_add(&question,
             "Your latest progress is not saved: %s.\n\nIf you stay, it is saved as soon as that "
             "is mended.",
             session->trouble.message);
    dialog_ask(app, question.data, (Answers){"Quit, and lose it", "Stay", app_quit, NULL});
}
