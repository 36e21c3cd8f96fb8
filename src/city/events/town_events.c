#include "city/events/town_events.h"

#include <glib.h>

#include "city/events/bunny_run_plan.h"
#include "city/events/discovery_plan.h"
#include "city/events/street_routes.h"
#include "core/list.h"
#include "world/model/stream.h"
#include "world/world_def.h"

#define FURTHEST_TILE 30000
#define CATALOGUE_SIZE 12               // towns
#define NOTICE (EVENTS_OUTSKIRTS + 300) // metres from a town at which its events are planned

// Between the random streams of an event's attempts. It and the kinds' numbers are part of a seed's
// layout, so it must not follow EVENT_KIND_COUNT.
#define RETRY_STRIDE 8

// Finds a place for an event, whose kind is set, and names it. `earlier` is a list of the town's
// others, and `number` counts those of its kind from 0. It has failed so many times before, and
// returns false if it does so again.
typedef bool EventPlanner(World *world, const Town *town, const TownEvent *earlier, int number,
                          int failures, Random *random, TownEvent *event);

// In the order in which they are planned. Counts are by TownCharacter, and home has a city's.
static const struct {
    TownEventKind kind;
    EventPlanner *plan;
    int counts[4];
    int retries; // for each, so that no one call need take long
} PROGRAMME[] = {
    {EVENT_SPRINT, street_route_plan, {4, 3, 3, 2}},
    {EVENT_CIRCUIT, street_route_plan, {3, 2, 2, 1}},
    {EVENT_CHECKPOINTS, street_route_plan, {2, 1, 1, 1}},
    {EVENT_CHASE, street_route_plan, {2, 1, 1, 0}},
    {EVENT_BUNNY_RUN, bunny_run_plan, {1, 1, 1, 1}},
    {EVENT_JUMP, discovery_plan, {3, 2, 2, 1}, .retries = 20},
    {EVENT_SPEED_TRAP, discovery_plan, {3, 2, 2, 1}, .retries = 7},
    {EVENT_CARROT,
     discovery_plan,
     {CARROTS_IN_TOWN, CARROTS_IN_TOWN, CARROTS_IN_TOWN, CARROTS_IN_TOWN},
     .retries = 60},
};

// A tile's first town needs no number.
static void set_id(TownEvent *event, FeatureId town, int number)
{
    g_autofree char *suffix = town.number > 0 ? g_strdup_printf(",%d", town.number) : g_strdup("");
    g_snprintf(event->id, sizeof event->id, "%d,%d%s/%s-%d", town.tile.x, town.tile.z, suffix,
               EVENT_KINDS[event->kind].name, number + 1);
}

void town_events_advance(TownEvents *town, World *world)
{
    TownCharacter size = world_is_home_town(world, &town->town) ? TOWN_CITY : town->town.character;
    int number = town->tried;
    size_t row = 0;
    for (; row < G_N_ELEMENTS(PROGRAMME) && number >= PROGRAMME[row].counts[size]; row++)
        number -= PROGRAMME[row].counts[size];
    town->is_complete = row == G_N_ELEMENTS(PROGRAMME) || !*town->town.name;
    if (town->is_complete)
        return;

    TownEvent event = {.kind = PROGRAMME[row].kind};
    set_id(&event, town->town.id, number);
    Random random =
        random_at(hash_combine(world_source(world)->seed, feature_id_key(town->town.id)),
                  STREAM_EVENTS, event.kind + RETRY_STRIDE * town->failures, number);
    if (PROGRAMME[row].plan(world, &town->town, town->events, number, town->failures, &random,
                            &event))
        arrput(town->events, event);
    else if (town->failures++ < PROGRAMME[row].retries)
        return;
    town->tried++;
    town->failures = 0;
}

void town_events_complete(TownEvents *town, World *world)
{
    while (!town->is_complete)
        town_events_advance(town, world);
}

void town_events_free(TownEvents *town)
{
    list_each (event, town->events)
        town_event_free(event);
    arrfree(town->events);
    *town = (TownEvents){0};
}

static void drop_town(EventCatalogue *catalogue)
{
    town_events_free(catalogue->towns[0]);
    g_free(catalogue->towns[0]);
    arrdel(catalogue->towns, 0);
}

TownEvents *event_catalogue_town(EventCatalogue *catalogue, const Town *town)
{
    TownEvents *found = NULL;
    for (ptrdiff_t i = 0; i < arrlen(catalogue->towns) && !found; i++) {
        if (feature_id_equal(catalogue->towns[i]->town.id, town->id) &&
            g_str_equal(catalogue->towns[i]->town.name, town->name)) {
            found = catalogue->towns[i];
            arrdel(catalogue->towns, i);
        }
    }
    if (!found) {
        found = g_new0(TownEvents, 1);
        found->town = *town;
    }
    arrput(catalogue->towns, found);
    if (arrlen(catalogue->towns) > CATALOGUE_SIZE)
        drop_town(catalogue);
    return found;
}

void event_catalogue_step(EventCatalogue *catalogue, World *world, Vec2 position)
{
    TownEvents *next = event_catalogue_town(catalogue, world_town_at(world, position));
    list_each (town, world_tile_at(world, position)->towns)
        if (next->is_complete && aabb_distance(town->bounds, position) < NOTICE)
            next = event_catalogue_town(catalogue, town);
    if (!next->is_complete)
        town_events_advance(next, world);
}

void event_catalogue_free(EventCatalogue *catalogue)
{
    while (arrlen(catalogue->towns) > 0)
        drop_town(catalogue);
    arrfree(catalogue->towns);
}

TownEvent *town_events_find(const TownEvents *town, const char *id)
{
    list_each (event, town->events)
        if (g_str_equal(event->id, id))
            return event;
    return NULL;
}

int town_events_done(const TownEvents *town)
{
    int done = 0;
    list_each (event, town->events)
        done += event->medal != MEDAL_NONE;
    return done;
}

bool town_of_event(World *world, const char *id, Town *town)
{
    g_autofree char *place = g_strndup(id, strcspn(id, "/"));
    g_auto(GStrv) parts = g_strsplit(place, ",", 3);
    gint64 numbers[3] = {0};
    for (int i = 0; i < 3 && (i < 2 || parts[i]); i++)
        if (!parts[i] || !g_ascii_string_to_signed(parts[i], 10, -FURTHEST_TILE, FURTHEST_TILE,
                                                   &numbers[i], NULL))
            return false;
    FeatureId wanted = {{(int)numbers[0], (int)numbers[1]}, (int)numbers[2]};
    list_each (listed, world_tile(world, wanted.tile)->towns) {
        if (feature_id_equal(listed->id, wanted)) {
            *town = *listed;
            return true;
        }
    }
    return false;
}

TownEvent *event_catalogue_find(EventCatalogue *catalogue, World *world, const char *id)
{
    Town town;
    if (!town_of_event(world, id, &town))
        return NULL;
    TownEvents *events = event_catalogue_town(catalogue, &town);
    town_events_complete(events, world);
    return town_events_find(events, id);
}
