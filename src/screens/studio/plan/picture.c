#include "screens/studio/plan/picture.h"

#include "core/list.h"

#define FEW_CARS 4     // with no more than this, none is a bystander
#define DULL_CHROMA 64 // of 255

bool plan_is_bystander(const PlanDrawParams *picture, int car)
{
    const Scene *scene = picture->scene;
    Colour colour = colour_hex(scene->cars[car].colour);
    int chroma = MAX(colour.r, MAX(colour.g, colour.b)) - MIN(colour.r, MIN(colour.g, colour.b));
    return arrlen(scene->cars) > FEW_CARS && car != picture->driver && chroma < DULL_CHROMA &&
           !playback_is_involved(picture->playback, car);
}

StopMark *plan_stop_marks(const PlanDrawParams *picture)
{
    return stop_marks_new(
        (StopMarkQuery){.scene = picture->scene,
                        .playback = picture->playback,
                        .what_if = picture->ghost_is_what_if ? picture->ghost : NULL,
                        .driver = picture->driver,
                        .until = picture->presenting ? picture->time : INFINITY});
}
