#include "screens/map/event_atlas.h"

#include <stdatomic.h>

#include "core/list.h"

#define PICTURE_BUDGET 3000 // microseconds
#define SPARE_TOWNS 40      // kept beyond those that are wanted

struct EventAtlas {
    World *world;
    ProgressLoader *load;
    TownEvents *towns; // a list of complete ones, the oldest first

    bool is_planning;
    TownEvents next; // while there is a thread, it alone touches this and its world
    World *threads_world;
    GThread *thread;
    atomic_bool is_done, is_closing;
};

EventAtlas *event_atlas_new(World *world, const EventCatalogue *catalogue, ProgressLoader *load)
{
    EventAtlas *atlas = g_new0(EventAtlas, 1);
    atlas->world = world;
    atlas->load = load;
    list_each (town, catalogue->towns) {
        if (!(*town)->is_complete || (*town)->known < arrlen((*town)->events))
            continue;
        TownEvents copy = {.town = (*town)->town, .is_complete = true};
        list_each (event, (*town)->events)
            arrput(copy.events, town_event_copy(event));
        arrput(atlas->towns, copy);
    }
    return atlas;
}

void event_atlas_free(EventAtlas *atlas)
{
    atlas->is_closing = true;
    g_clear_pointer(&atlas->thread, g_thread_join);
    g_clear_pointer(&atlas->threads_world, world_free);
    town_events_free(&atlas->next);
    list_each (town, atlas->towns)
        town_events_free(town);
    arrfree(atlas->towns);
    g_free(atlas);
}

const TownEvents *event_atlas_town(const EventAtlas *atlas, const Town *town)
{
    list_each (known, atlas->towns)
        if (feature_id_equal(known->town.id, town->id) && g_str_equal(known->town.name, town->name))
            return known;
    return NULL;
}

static void *plan_on_thread(void *data)
{
    EventAtlas *atlas = data;
    while (!atlas->next.is_complete && !atlas->is_closing)
        town_events_advance(&atlas->next, atlas->threads_world);
    atlas->is_done = true;
    return NULL;
}

static void begin_town(EventAtlas *atlas, const Town *town, bool waits)
{
    atlas->next = (TownEvents){.town = *town};
    atlas->is_planning = true;
    if (waits || !world_source(atlas->world)->fills_slowly)
        return;
    if (!atlas->threads_world)
        atlas->threads_world = world_with_own_cache(atlas->world);
    atlas->is_done = false;
    atlas->thread = g_thread_new("events", plan_on_thread, atlas);
}

// False if it is not yet complete.
static bool finish_town(EventAtlas *atlas, Shell *shell, bool waits)
{
    if (atlas->thread && !waits && !atlas->is_done)
        return false;
    g_clear_pointer(&atlas->thread, g_thread_join);
    gint64 deadline = g_get_monotonic_time() + PICTURE_BUDGET;
    while (!atlas->next.is_complete) {
        if (!waits && g_get_monotonic_time() > deadline)
            return false;
        town_events_advance(&atlas->next, atlas->world);
    }
    list_each (event, atlas->next.events)
        atlas->load(shell, atlas->world, event);
    arrput(atlas->towns, atlas->next);
    atlas->next = (TownEvents){0};
    atlas->is_planning = false;
    return true;
}

void event_atlas_plan(EventAtlas *atlas, Shell *shell, const Town *towns, bool waits)
{
    while (arrlen(atlas->towns) > arrlen(towns) + SPARE_TOWNS) {
        town_events_free(atlas->towns);
        arrdel(atlas->towns, 0);
    }
    if (atlas->is_planning && !finish_town(atlas, shell, waits))
        return;
    list_each (town, towns) {
        if (event_atlas_town(atlas, town))
            continue;
        begin_town(atlas, town, waits);
        if (!waits)
            return;
        finish_town(atlas, shell, waits);
    }
}
