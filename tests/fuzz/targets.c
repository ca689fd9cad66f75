/* Each target takes bytes to one parser, and plays on whatever it accepts. They write their files
 * in the current folder. */
#include "fuzz/fuzz.h"
#include "net/message.h"
#include "play/answer.h"
#include "play/replay.h"
#include "store/content_load.h"
#include "store/content_schema.h"
#include "store/history.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

static const Content *const content = &builtin_content;
static Failure failure;

static void write_file(const char *path, const char *text, size_t size) {
    FILE *file = fopen(path, "w");
    if (!file || fwrite(text, 1, size, file) != size || fclose(file) != 0)
        abort();
}

static Session *start_session(void) {
    Session *session = session_open(content, NULL, NULL, &failure);
    const RunSetup setup = run_default_setup(content, 1);
    session->restricted = true;
    session_start(session, &setup, SLOT_SOLO);
    return session;
}

/* A long wait, or any number of the slow bot's moves, would only use up the time. */
static bool is_slow(const char *line) {
    Words words;
    Mistake error;
    return parse_words(&words, line, &error) &&
           (word_matches("auto", words.word[0]) ||
            (word_matches("wait", words.word[0]) && strlen(words.word[1]) > 2));
}

static void run_lines(Session *session, char *text) {
    static char answer[ANSWER_SIZE];
    char *place = NULL;
    for (char *line = strtok_r(text, "\n", &place); line; line = strtok_r(NULL, "\n", &place)) {
        Reply reply;
        if (is_slow(line))
            continue;
        events_clear(&session->events);
        interpret(session, line, &reply);
        Text said = TEXT_IN(answer);
        if (!reply.blank)
            answer_reply(&said, session, &reply);
    }
    fuzz_play_on(&session->world);
    session_close(session, &TEXT_OF(1));
}

static void fuzz_commands(char *text, size_t size) { run_lines(start_session(), text); }

/* scripts/fuzz puts a copy of tests/tangle here, so that rows which name its own can be read. */
static const Content *tangled(void) {
    static const Content *loaded;
    if (!loaded && !(loaded = content_load(content, "tangle", &failure)))
        abort();
    return loaded;
}

static void play_folder_with(const char *path, const char *text, size_t size) {
    files_make_folders("data/maps", &failure);
    write_file(path, text, size);
    Content *loaded = content_load(tangled(), "data", &failure);
    unlink(path);
    if (loaded)
        fuzz_play_content(loaded);
    content_free(loaded);
}

static void fuzz_maps(char *text, size_t size) {
    play_folder_with(path_of("data/maps/%s.txt", content_id(content, KIND_MAP, 0)).text, text,
                     size);
}

/* The first byte, from 'a', says which kind of row the file holds; any other makes it the rules. */
static Kind kind_of_data(const char *text) {
    return text[0] >= 'a' && text[0] < 'a' + KIND_COUNT ? (Kind)(text[0] - 'a') : KIND_COUNT;
}

static void fuzz_data(char *text, size_t size) {
    const Kind kind = kind_of_data(text);
    const char *name = kind == KIND_COUNT       ? "rules.json"
                       : strstr(text, "figure") ? "bosses.json"
                                                : content_file_of(content, (Item){kind, 0});
    if (size > 0)
        play_folder_with(path_of("data/%s", name).text, text + 1, size - 1);
}

static void fuzz_saves(char *text, size_t size) {
    static Snapshot snapshot;
    static PastRun runs[2];
    write_file("save.json", text, size);
    history_read("save.json", 0, COUNT_OF(runs), runs);
    ContentSets sets = {.current = content};
    snapshot_prepare_from(&snapshot, &sets);
    const bool is_run =
        document_load(&snapshot_type, NULL, "save.json", &snapshot, &failure) == LOAD_DONE;
    if (is_run)
        fuzz_play_on(&snapshot.world);
    content_sets_free(&sets);
    if (is_run)
        return;
    Session *session = start_session();
    if (document_load(&profile_type, content, "save.json", &session->account.profile, &failure))
        session_close(session, &TEXT_OF(1));
    else
        run_lines(session, (char[]){"wait 9\nabandon\nunlock archer\nprofile\nnew"});
}

static void fuzz_replays(char *text, size_t size) {
    write_file("replay.jsonl", text, size);
    Replay *replay = replay_open(content, NULL, "replay.jsonl", &failure);
    if (!replay)
        return;
    replay_verify(replay, &failure);
    replay_seek(replay, INT64_MAX);
    replay_previous_wave(replay);
    replay_next_wave(replay);
    fuzz_play_on(&replay->world);
    replay_close(replay);
}

static void hear(const MessageContent *named, const char *text, size_t size) {
    static Snapshot room;
    Message message;
    if (!message_parse(named, text, size, &room, &message, &failure))
        return;
    free(message_format(named, &message));
    RunSetup setup = run_default_setup(content, 1);
    setup.seat_count = 2;
    if (message.type == MESSAGE_CHOOSE)
        setup.seats[1] = message.loadout;
    if (message.type != MESSAGE_RUN) {
        snapshot_prepare(&room, content);
        run_start(&room.world, &setup);
    }
    if (message.type == MESSAGE_ASK || message.type == MESSAGE_APPLY)
        command_apply(&room.world, &message.command);
    fuzz_play_on(&room.world);
}

static void fuzz_messages(char *text, size_t size) {
    ContentSets sets = {.current = content};
    hear(&(MessageContent){&sets, content}, text, size);
    content_sets_free(&sets);
}

static const struct {
    const char *name;
    void (*run)(char *text, size_t size);
} targets[] = {{"commands", fuzz_commands}, {"maps", fuzz_maps},       {"data", fuzz_data},
               {"saves", fuzz_saves},       {"replays", fuzz_replays}, {"messages", fuzz_messages}};

static void (*target)(char *text, size_t size);

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    const char *name = getenv("WAVEKEEP_FUZZ");
    for (int32_t i = 0; name && i < COUNT_OF(targets); i++)
        if (strcmp(name, targets[i].name) == 0)
            target = targets[i].run;
    if (!target) {
        fputs("WAVEKEEP_FUZZ must name a target; scripts/fuzz lists them.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = calloc(1, size + 1);
    if (!text)
        abort();
    memcpy(text, bytes, size);
    target(text, size);
    free(text);
    return 0;
}

static void mutate_document(json_t *json, Kind kind, Rng *rng) {
    json_t *run = json_object_get(json, "run");
    json_t *game = json_object_get(run ? run : json, "game");
    if (target == fuzz_data && kind == KIND_COUNT)
        fuzz_mutate(rules_schema, json, rng);
    else if (target == fuzz_data)
        fuzz_mutate(row_schemas[kind], json_array_get(json, 0), rng);
    else if (game)
        fuzz_mutate(game_schema, game, rng);
    else
        fuzz_mutate(profile_type.schema, json, rng);
}

/* Half of the changes to an input that is one JSON document go by its schema. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    const size_t start = target == fuzz_data && size > 0;
    char *text = (char *)bytes + start;
    json_t *json = seed % 2 ? json_loadb(text, size - start, 0, NULL) : NULL;
    if (!json)
        return LLVMFuzzerMutate(bytes, size, room);
    Rng rng = rng_stream(seed, 0);
    mutate_document(json, kind_of_data((const char *)bytes), &rng);
    const size_t length = start + json_dumpb(json, text, room - start, JSON_COMPACT);
    json_decref(json);
    return length < room ? length : room;
}
