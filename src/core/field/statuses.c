#include "core/field/statuses.h"

static void add_stacks(Enemy *enemy, const Dose *dose, int32_t most) {
    const int32_t stacks = min32(capped_sum(enemy_stacks(enemy, dose->status), dose->stacks), most);
    enemy->status_stacks[dose->status] = (uint16_t)(max32(1, stacks) - 1);
}

bool status_give(World *w, Enemy *enemy, const Dose *dose) {
    const int32_t status = dose->status;
    const StatusDef *def = content_status(w->content, status);
    if (dose->length <= 0 || (def->spares_bosses && enemy_is_steadfast(enemy)))
        return false;
    if (def->most_stacks > 1)
        add_stacks(enemy, dose, def->most_stacks);
    if (dose->length > enemy->status_left[status]) {
        enemy->status_left[status] = dose->length;
        if (def->damage != NONE || def->entry.effects.count > 0)
            enemy->status_seat[status] = (uint8_t)dose->seat;
    }
    enemy->statuses |= 1U << status;
    if (def->holds)
        enemy_interrupt(w, enemy);
    if (world_reports(w, EVENT_STATUS))
        emit(w, &(Event){EVENT_STATUS,
                         dose->seat,
                         enemy->uid,
                         {KIND_STATUS, status},
                         dose->by,
                         enemy_stacks(enemy, status),
                         .zone = zone_cell(enemy->pos)});
    return true;
}
