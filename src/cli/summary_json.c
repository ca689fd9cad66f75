#include "cli/summary_json.h"

#include "cli/json_out.h"
#include "play/chronicle_words.h"
#include "play/summary.h"

static json_t *ledger_json(const Content *content, const SeatRecord *record, Side side) {
    const char *counted = side == SIDE_DEALT ? "kills" : "hits";
    LedgerTable table;
    chronicle_table(&table, content, record, side, COUNT_OF(table.rows));
    json_t *json = json_object();
    put_int(json, "amount", (json_int_t)table.amount);
    put_int(json, counted, (json_int_t)table.count);
    json_t *list = put(json, "by", json_array());
    for (const LedgerRow *row = table.rows; row < table.rows + table.row_count; row++) {
        const Item by = row->share.by;
        json_t *one = append_object(list);
        put_text(one, "name", row->name);
        if (by.index != NONE && (by.kind != KIND_ENEMY || side == SIDE_TAKEN)) {
            put_text(one, "kind", kind_names[by.kind]);
            put_text(one, "id", content_entry(content, by)->id);
        }
        put_int(one, "amount", (json_int_t)row->share.amount);
        put_int(one, counted, (json_int_t)row->share.count);
    }
    return json;
}

static json_t *numbers_json(const int32_t *numbers, int32_t count) {
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++)
        json_array_append_new(list, json_integer(numbers[i]));
    return list;
}

json_t *summary_json(const World *w, const Chronicle *chronicle, Assists assists) {
    Text text = TEXT_OF(SUMMARY_SIZE);
    json_t *json = json_object();
    summary_write(&text, w, chronicle, assists);
    put_text(json, "text", text.data);
    put_int(json, "from_turn", chronicle->from_turn);
    json_t *seats = put(json, "seats", json_array());
    for (int32_t i = 0; i < chronicle->seat_count; i++) {
        const SeatRecord *record = &chronicle->seats[i];
        json_t *seat = append_object(seats);
        put(seat, "dealt", ledger_json(w->content, record, SIDE_DEALT));
        put(seat, "taken", ledger_json(w->content, record, SIDE_TAKEN));
        put_int(seat, "stretch_turns", record->stretch_turns);
        put(seat, "health", numbers_json(record->health, record->stretch_count));
        put(seat, "waves", numbers_json(record->waves, record->stretch_count));
    }
    return json;
}
