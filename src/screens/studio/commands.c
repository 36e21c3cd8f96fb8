// Edits that both a button and the context menu can ask for.
#include "accident/motion/keyframe_edit.h"
#include "accident/scene/scene_edit.h"
#include "core/list.h"
#include "screens/studio/drafting_parts.h"
#include "screens/studio/meeting.h"

#define NEXT_KEYFRAME_AHEAD 10.0 // metres
#define MEETING_LEAD 1.0         // seconds before a meeting at which the clock is left

void command_settle(Studio *studio, bool made, Edited what, const char *refusal)
{
    if (made)
        studio_edited(studio, what);
    else
        shell_notify(studio->screen.shell, "%s", refusal);
}

void command_settle_path(Studio *studio, bool made)
{
    if (made)
        things_select(studio, things_selected(studio));
    command_settle(studio, made, EDITED_CARS,
                   "The car could not do that within the limits of a scene");
}

// At the present time if that is between two keyframes, or else after the selected one.
void command_add_keyframe(Studio *studio, int car)
{
    Scene *scene = &studio->scene;
    const Keyframe *keyframes = scene->cars[car].keyframes;
    int last = (int)arrlen(keyframes) - 1, before = 0;
    while (before < last && keyframes[before + 1].time <= studio->time)
        before++;
    if (before == last) {
        Keyframe end = motion_keyframe(playback_motion(&studio->playback, car), last);
        Vec2 ahead = pose_point((Pose){end.position, end.heading}, NEXT_KEYFRAME_AHEAD, 0);
        command_settle_path(studio, edit_append_keyframe(scene, car, ahead));
        return;
    }
    double time = studio->time > keyframes[before].time
                      ? studio->time
                      : (keyframes[before].time + keyframes[before + 1].time) / 2;
    command_settle_path(studio, edit_insert_keyframe(scene, car, time));
}

void command_add_caption(Studio *studio)
{
    tool_take(studio, TOOL_SELECT);
    int caption = edit_add_caption(&studio->scene, studio->time, "Say what happens here");
    things_select(studio, (Thing){THING_CAPTION, caption, WHOLE});
    studio->screen.shell->ui.field_to_edit = "Words";
    studio_edited(studio, EDITED_WORDS);
}

void command_meet(Studio *studio, int car)
{
    Scene *scene = &studio->scene;
    Shell *shell = studio->screen.shell;
    Meeting meeting = meeting_find(scene, &studio->playback, car);
    if (meeting.other == SCENE_NONE) {
        shell_notify(shell, "First draw a path that crosses %s's", scene->cars[car].name);
        return;
    }
    // No car can start before the scene does, so the other may have to wait instead.
    double time = meeting.time + edit_shift_car(scene, car, meeting.other_time - meeting.time);
    edit_shift_car(scene, meeting.other, time - meeting.other_time);
    tool_take(studio, TOOL_SELECT);
    things_select(studio, (Thing){THING_CAR, car, WHOLE});
    studio_edited(studio, EDITED_CARS);
    studio->time = fmax(0, time - MEETING_LEAD);
    shell_notify(shell, "%s and %s get there together at %.1f s", scene->cars[car].name,
                 scene->cars[meeting.other].name, time);
}

bool all_roads_locked(const Scene *scene)
{
    bool locked = arrlen(scene->roads) > 0;
    list_each (road, scene->roads)
        locked &= road->locked;
    return locked;
}

void command_lock_roads(Studio *studio, bool locked)
{
    list_each (road, studio->scene.roads)
        road->locked = locked;
    studio_edited(studio, EDITED_WORDS);
}
