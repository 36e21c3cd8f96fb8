#include "screens/city/events/event_challenge.h"

#include "screens/city/events/event_progress.h"

bool event_challenge_make(const EventPlay *play, const Screen *level, World *world,
                          const WorldDef *def, Challenge *challenge)
{
    if (play->targets.record == 0 || !challenge)
        return play->targets.record > 0;
    *challenge = lap_targets_challenge(&play->targets, level->shell->profile);
    challenge->venue = world_venue(world);
    challenge->event = g_strdup(play->run.event.id);
    challenge->route = play->targets.lap_class.track;
    if (def->path) {
        challenge->town_name = g_strdup(level->title);
        challenge->town_file = g_filename_display_basename(def->path);
        challenge->keeps_left = world_source(world)->keeps_left;
        challenge->adds_rows = def->town.add_rows;
    }
    return true;
}

bool event_challenge_accept(EventPlay *play, const Challenge *challenge)
{
    LapClass lap_class = play->targets.lap_class;
    if (play->run.phase == EVENT_OFF || lap_class.track != challenge->route ||
        lap_class.weather != challenge->weather)
        return false;
    lap_targets_accept(&play->targets, &play->run.contest, challenge);
    return true;
}
