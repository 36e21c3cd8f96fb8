#include "screens/map/event_text.h"

#include "screens/map/map_markers.h"

char *event_summary(const TownEvent *event)
{
    GString *text = g_string_new(EVENT_KINDS[event->kind].title);
    if (event->laps > 1)
        g_string_append_printf(text, "  ·  %d laps of %s", event->laps,
                               distance_text(event->length).text);
    else if (event_is_timed(event->kind))
        g_string_append_printf(text, "  ·  %s", distance_text(event->length).text);
    if (event->weather != WEATHER_CLEAR)
        g_string_append_printf(text, "  ·  %s", WEATHER_TITLES[event->weather]);
    return g_string_free(text, FALSE);
}

static char *best_text(const TownEvent *event, SpeedUnit unit)
{
    if (event_is_timed(event->kind))
        return g_strdup(clock_text(event->best, 2).text);
    if (event->kind == EVENT_JUMP)
        return g_strdup_printf("%.1f m", event->best);
    if (event->kind == EVENT_SPEED_TRAP)
        return g_strdup_printf("%.0f %s", event->best * unit.per_metre_a_second, unit.name);
    return g_strdup_printf("%.0f", event->best);
}

char *event_standing(const TownEvent *event, SpeedUnit unit)
{
    if (event->kind == EVENT_CARROT)
        return g_strdup(event->medal == MEDAL_NONE ? "Not found yet" : "Found");
    if (event->best == 0)
        return g_strdup("Not tried yet");
    g_autofree char *best = best_text(event, unit);
    return g_strdup_printf("%s  ·  Best %s",
                           event->medal == MEDAL_NONE ? "No medal" : MEDAL_TITLES[event->medal],
                           best);
}
