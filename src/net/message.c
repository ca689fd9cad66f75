#include "net/message.h"

#include "store/content_bundle.h"
#include "store/json_file.h"
#include "store/setup_line.h"
#include "text/parse.h"

DEFINE_WORDS(MessageType, MESSAGE_TYPES, MESSAGE_TYPE_COUNT, message_type_names)

static const Field member_schema[] = {
    {AT(Member, name), ANY_TEXT},
    {AT(Member, loadout), RECORD(loadout_schema), REQUIRED},
    {AT(Member, connected), FLAG},
    {AT(Member, ready), FLAG},
    END_OF_FIELDS,
};

#define IN(part, member) NAMED(#member, Message, part.member)
#define SEAT AT(Message, seat), INT(0, MAX_SEATS - 1)

static const Field hello_schema[] = {
    {IN(hello, version), TEXT}, {IN(hello, rules), BITS},    {IN(hello, code), TEXT},
    {IN(hello, key), BITS},     {IN(hello, name), ANY_TEXT}, END_OF_FIELDS,
};

static const Field choose_schema[] = {
    {AT(Message, loadout), RECORD(loadout_schema), REQUIRED},
    {AT(Message, ready), FLAG},
    END_OF_FIELDS,
};

static const Field roster_schema[] = {
    {SEAT},
    {IN(roster, map), ROW(KIND_MAP)},
    {IN(roster, difficulty), ROW(KIND_DIFFICULTY)},
    {IN(roster, trial), INT(0, MAX_TRIALS)},
    {IN(roster, daily), BITS},
    {IN(roster, deadline_ms), INT(0, LONGEST_DEADLINE_MS)},
    {IN(roster, resumed), FLAG},
    {IN(roster, started), FLAG},
    {NAMED_LIST("members", Message, roster.members, roster.count), RECORD(member_schema)},
    END_OF_FIELDS,
};

static const Field ask_schema[] = {
    {AT(Message, turn), AMOUNT}, {AT(Message, by_bot), FLAG}, END_OF_FIELDS};
static const Field apply_schema[] = {
    {AT(Message, yours), FLAG}, {AT(Message, by_bot), FLAG}, END_OF_FIELDS};
static const Field chat_schema[] = {
    {SEAT}, {NAMED("text", Message, chat), ANY_TEXT}, END_OF_FIELDS};
static const Field run_schema[] = {{AT(Message, clock_ms), AMOUNT}, END_OF_FIELDS};
static const Field empty_schema[] = {END_OF_FIELDS};
static const Field reason_schema[] = {
    {IN(reason, code), TEXT}, {IN(reason, text), ANY_TEXT}, END_OF_FIELDS};

static const Field *const schemas[MESSAGE_TYPE_COUNT] = {
    [MESSAGE_HELLO] = hello_schema,   [MESSAGE_CHOOSE] = choose_schema,
    [MESSAGE_ASK] = ask_schema,       [MESSAGE_REPAIR] = empty_schema,
    [MESSAGE_CHAT] = chat_schema,     [MESSAGE_PING] = empty_schema,
    [MESSAGE_ROSTER] = roster_schema, [MESSAGE_RUN] = run_schema,
    [MESSAGE_APPLY] = apply_schema,   [MESSAGE_DENY] = reason_schema,
    [MESSAGE_BYE] = reason_schema,    [MESSAGE_RULES] = empty_schema,
};

static bool has_command(MessageType type) { return type == MESSAGE_ASK || type == MESSAGE_APPLY; }

static const Content *content_for(const MessageContent *content, MessageType type) {
    return type == MESSAGE_CHOOSE ? content->sets->current : content->game;
}

/* The take_ functions read and remove the keys that no schema describes. */
static bool take_type(Reader *reader, json_t *json, Message *message) {
    const char *name = json_string_value(json_object_get(json, "type"));
    const int32_t type = name ? word_find(message_type_names, name) : NONE;
    if (type == NONE)
        return record_fail(reader, "it has no known type");
    message->type = (MessageType)type;
    json_object_del(json, "type");
    return true;
}

static bool take_command(Reader *reader, json_t *json, Message *message) {
    const char *text = json_string_value(json_object_get(json, "command"));
    Words words;
    Mistake error;
    if (!parse_words(&words, text ? text : "", &error) ||
        !parse_command(reader->content, &words, &message->command, &error))
        return record_fail(reader, "%s", error.failure.message);
    json_object_del(json, "command");
    return true;
}

static bool take_hash(Reader *reader, json_t *json, Message *message) {
    const json_t *hash = json_object_get(json, "hash");
    message->hashed = hash != NULL;
    if (hash && !(json_is_string(hash) && parse_uint64(json_string_value(hash), &message->hash)))
        return record_fail(reader, "its hash is not a number in a string");
    json_object_del(json, "hash");
    return true;
}

static bool take_snapshot(Reader *reader, json_t *json, Snapshot *room) {
    if (!room)
        return record_fail(reader, "only a host sends a run");
    snapshot_prepare(room, reader->content);
    if (document_from_json(&snapshot_type, reader->content, json_object_get(json, "run"),
                           "the host's run", room, reader->failure) != LOAD_DONE)
        return false;
    json_object_del(json, "run");
    return true;
}

static bool take_rules(Reader *reader, json_t *json, ContentSets *sets, Message *message) {
    const json_t *bundle = json_object_get(json, "content");
    if (!message->snapshot)
        return record_fail(reader, "only a host sends rules");
    if (bundle)
        message->rules = content_sets_add(sets, bundle, "the host's rules", reader->failure);
    const bool read = !bundle || message->rules;
    json_object_del(json, "content");
    return read;
}

static bool check_loadout(Reader *reader, const Loadout *loadout) {
    const Holding *excess = loadout_excess(reader->content, loadout);
    return !excess || record_fail(reader, "no player can bring so much '%s'",
                                  content_entry(reader->content, excess->item)->id);
}

static bool check_widths(Reader *reader, const Message *message) {
    int32_t widest_name = utf8_width(message->hello.name);
    for (int32_t i = 0; i < message->roster.count; i++)
        widest_name = max32(widest_name, utf8_width(message->roster.members[i].name));
    return (widest_name <= NAME_COLUMNS && utf8_width(message->chat) <= CHAT_COLUMNS) ||
           record_fail(reader, "a name has at most %d columns, and a line of chat %d", NAME_COLUMNS,
                       CHAT_COLUMNS);
}

static bool check_sense(Reader *reader, const Message *message) {
    if (message->type == MESSAGE_CHOOSE)
        return check_loadout(reader, &message->loadout);
    if (message->roster.trial > reader->content->counts[KIND_TRIAL])
        return record_fail(reader, "there is no such trial");
    return message->type != MESSAGE_ROSTER || message->seat < message->roster.count ||
           record_fail(reader, "the reader's seat is not in the roster");
}

static bool read_object(Reader *reader, json_t *json, const MessageContent *content,
                        Message *message) {
    if (!take_type(reader, json, message))
        return false;
    reader->content = content_for(content, message->type);
    return (message->type != MESSAGE_RULES || take_rules(reader, json, content->sets, message)) &&
           (!has_command(message->type) || take_command(reader, json, message)) &&
           (message->type != MESSAGE_APPLY || take_hash(reader, json, message)) &&
           (message->type != MESSAGE_RUN || take_snapshot(reader, json, message->snapshot)) &&
           record_read(reader, schemas[message->type], json, message) &&
           check_widths(reader, message) && check_sense(reader, message);
}

bool message_parse(const MessageContent *content, const char *line, size_t length, Snapshot *room,
                   Message *message, Failure *failure) {
    Reader reader = {.file = "a message", .failure = failure};
    *message = (Message){.snapshot = room};
    if (!json_text_is_small(line, length, reader.file, failure))
        return false;
    json_t *json = json_loadb(line, length, JSON_REJECT_DUPLICATES, NULL);
    const bool sound = json_is_object(json) ? read_object(&reader, json, content, message)
                                            : record_fail(&reader, "it is not a JSON object");
    json_decref(json);
    return sound;
}

char *message_format(const MessageContent *named, const Message *message) {
    const Content *content = content_for(named, message->type);
    json_t *json = json_pack("{s:s}", "type", message_type_names[message->type]);
    json_t *fields = record_write(content, schemas[message->type], message);
    json_object_update(json, fields);
    json_decref(fields);
    if (has_command(message->type)) {
        Text text = TEXT_OF(COMMAND_SIZE);
        format_command(&text, content, &message->command, true);
        json_object_set_new(json, "command", json_string(text.data));
    }
    if (message->hashed)
        json_object_set_new(json, "hash", json_sprintf("%llu", (unsigned long long)message->hash));
    if (message->type == MESSAGE_RUN)
        json_object_set_new(json, "run",
                            document_to_json(&snapshot_type, content, message->snapshot));
    if (message->rules)
        json_object_set_new(json, "content", content_to_bundle(message->rules));
    char *line = json_dumps(json, JSON_COMPACT | DOCUMENT_PRECISION);
    json_decref(json);
    return line;
}

Message message_with_reason(MessageType type, const char *code, const char *format, ...) {
    Message message = {.type = type};
    Text text = TEXT_IN(message.reason.text);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    text_copy(message.reason.code, sizeof message.reason.code, code);
    return message;
}
