#include "city/events/town_event.h"

#include "core/list.h"

const TownEventSpec EVENT_KINDS[EVENT_KIND_COUNT] = {
    [EVENT_SPRINT] = {.name = "sprint",
                      .title = "Sprint",
                      .goal = "Race through every gate to the finish",
                      .colour = 0xff9420},
    [EVENT_CIRCUIT] = {.name = "circuit",
                       .title = "Circuit",
                       .goal = "Race through every gate, lap after lap",
                       .colour = 0x38b0ff},
    [EVENT_CHECKPOINTS] = {.name = "checkpoints",
                           .title = "Checkpoints",
                           .goal = "Reach them all, in any order",
                           .colour = 0xb078ff},
    [EVENT_CHASE] = {.name = "chase",
                     .title = "Chase",
                     .goal = "Lose the police, then reach the hideout",
                     .colour = 0xff4848},
    [EVENT_BUNNY_RUN] = {.name = "bunny-run",
                         .title = "Bunny run",
                         .goal = "Take lost bunnies home against the clock",
                         .colour = 0xff58a8},
    [EVENT_JUMP] = {.name = "jump",
                    .title = "Jump",
                    .goal = "Fly as far as you can",
                    .colour = 0x38e0b0},
    [EVENT_SPEED_TRAP] = {.name = "speed-trap",
                          .title = "Speed trap",
                          .goal = "Pass it as fast as you can",
                          .colour = 0xe8f0ff},
    [EVENT_CARROT] = {.name = "carrot",
                      .title = "Golden carrot",
                      .goal = "Find it, and drive through it",
                      .colour = 0xffc83c},
};

TownEvent town_event_copy(const TownEvent *event)
{
    TownEvent copy = *event;
    copy.roads = NULL;
    list_each (road, event->roads)
        arrput(copy.roads, *road);
    copy.run_up = path_copy(&event->run_up);
    return copy;
}

void town_event_free(TownEvent *event)
{
    arrfree(event->roads);
    path_free(&event->run_up);
}
