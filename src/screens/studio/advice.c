// The line in the panel that says what to do next.
#include "core/list.h"
#include "screens/editing/document.h"
#include "screens/studio/drafting_parts.h"

static const char *next_step(const Studio *studio)
{
    const Scene *scene = &studio->scene;
    if (arrlen(scene->cars) == 0)
        return arrlen(scene->roads) == 0 ? "Start with the Road tool, or load a preset."
                                         : "Add more roads, or draw a path with the Car tool.";
    if (arrlen(scene->cars) == 1)
        return "Draw a second car, whose path crosses the first's.";
    return arrlen(studio->playback.collisions) == 0
               ? "Nobody is hit. For a crash, click a car and press Meet."
               : "Press Space to watch. Click a thing to change it.";
}

static const char *about_selection(const Studio *studio)
{
    static const char *const SELECTED[THING_KIND_COUNT] = {
        [THING_CAR] = "Drag a diamond to move it, or its dot to steer and set the speed.",
        [THING_CAPTION] = "Click the words to change them. They show in videos too.",
        [THING_ROAD] = "Drag a white dot to move the road, or a small one to bend it.",
        [THING_SIGN] = "Drag it to another arm of a junction.",
        [THING_BUILDING] = "Drag it to move it, or a corner to change its size.",
    };
    const Scene *scene = &studio->scene;
    Thing thing = things_selected(studio);
    bool as_opened = thing.kind <= THING_CAR && thing.part == WHOLE &&
                     !document_is_modified(studio->screen.document);
    if (as_opened && studio->lesson != NO_LESSON && studio->part == 0)
        return "Press Space to watch. Fix 1 and Fix 2 show how to avoid it.";
    if (as_opened && studio->lesson != NO_LESSON)
        return "Press Space to watch. Ghost shows the accident beside it.";
    if (as_opened && studio->visiting && studio->has_ghost && studio->playback.collisions)
        return studio->playback.collisions->cars[1] == STRUCK_BUILDING
                   ? "Press Space. To miss it, drag the last diamonds onto the road."
                   : "Press Space to watch. Then try a lower path speed.";
    if (thing.kind == THING_ROAD && scene->roads[thing.index].locked)
        return "Unlock the road to change its shape.";
    if (thing.kind == THING_CAR && arrlen(scene->cars) == 1)
        return "Drag a diamond to adjust the path, or draw a second car.";
    if (thing.kind == THING_CAR && arrlen(scene->cars) == 2 &&
        arrlen(studio->playback.collisions) == 0)
        return "Press Meet to make the cars arrive together.";
    return thing.kind == THING_NONE ? next_step(studio) : SELECTED[thing.kind];
}

const char *advice_text(const Studio *studio)
{
    bool drawing = tool_is_drawing(studio);
    switch (studio->drafting->tool) {
    case TOOL_SELECT:
        return about_selection(studio);
    case TOOL_ROAD:
        return drawing ? "Click where the road goes next. Press Done when it is finished."
                       : "Click where the road starts. Roads that cross form a junction.";
    case TOOL_CAR:
        return drawing ? "Click where it goes next, type its speed, then press Done."
                       : "Click where the car starts. It keeps to the middle of a lane.";
    case TOOL_BUILDING:
        return "Click where it stands. It blocks the drivers' view.";
    default:
        return "Click each arm of a junction that needs one, then press Done.";
    }
}
