#include "city/events/discovery_plan.h"

#include <glib.h>

#include "city/discoveries/carrots.h"
#include "city/discoveries/jumps.h"
#include "city/discoveries/speed_traps.h"
#include "core/list.h"

#define LONGEST_STREET_NAME (EVENT_NAME_SIZE / 3) // bytes
#define OTHER_KINDS_APART 45.0                    // metres
#define CLOSEST 25.0                              // metres between two of a kind
#define KM_PER_HOUR (1 / 3.6)                     // m/s

static const struct {
    double outskirts;           // metres beyond a town's bounds
    double apart;               // from others of its kind, as a share of the town's diagonal
    double shares[MEDAL_COUNT]; // of the trial's result, that each medal needs
    double unit;                // to which those are rounded down
    const char *endings[3];     // of its name, by its number
} KINDS[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = {.outskirts = 450,
                    .apart = 0.14,
                    .shares = {0, 0.45, 0.7, 0.92},
                    .unit = 1,
                    .endings = {"Leap", "Launch", "Long Hop"}},
    [EVENT_SPEED_TRAP] = {.outskirts = 350,
                          .apart = 0.2,
                          .shares = {0, 0.65, 0.82, 0.96},
                          .unit = 5 * KM_PER_HOUR,
                          .endings = {"Flash", "Straight", "Snapshot"}},
    [EVENT_CARROT] = {.outskirts = 150, .apart = 0.08},
};

// A search that keeps failing goes further out, and nearer to the others.
static const struct {
    double failures; // after which it goes twice as far
    int insisting;   // until which a carrot must have its own kind of place
    int verge;       // after which a carrot settles for the edge of a road
} PATIENCE = {.failures = 12, .insisting = 7, .verge = 45};

// For one on a street that has no name.
static const char *const OWNERS[] = {"Hare’s",    "Daredevil’s", "Postman’s", "Robot’s",
                                     "Poacher’s", "Mayor’s",     "Baker’s",   "Lop-Ear’s"};

// By a carrot's number. A jump's carrot takes the place of each of the last few.
static const HidingPlace HIDING_PLACES[CARROTS_IN_TOWN] = {
    HIDE_PARK,     HIDE_ALLEY, HIDE_WATERSIDE, HIDE_HILL, HIDE_ALLEY,
    HIDE_DEAD_END, HIDE_ALLEY, HIDE_WATERSIDE, HIDE_HILL, HIDE_PARK};

// Counting from 0. NULL if there are too few.
static const TownEvent *nth_jump(const TownEvent *events, int number)
{
    list_each (event, events)
        if (event->kind == EVENT_JUMP && number-- == 0)
            return event;
    return NULL;
}

static bool find(DiscoverySearch *search, const TownEvent *earlier, TownEventKind kind, int number,
                 int failures, Discovery *found)
{
    if (kind != EVENT_CARROT)
        return (kind == EVENT_JUMP ? jump_find : speed_trap_find)(search, found);
    const TownEvent *jump = nth_jump(earlier, CARROTS_IN_TOWN - 1 - number);
    return (jump && jump_find_carrot(&jump->flight, &jump->run_up, found)) ||
           carrot_find(search, failures < PATIENCE.verge ? HIDING_PLACES[number] : HIDE_VERGE,
                       failures < PATIENCE.insisting, found);
}

static void set_name(TownEvent *event, const Discovery *found, int number, Random *random)
{
    const char *street =
        found->street && strlen(found->street) < LONGEST_STREET_NAME ? found->street : NULL;
    if (event->kind == EVENT_CARROT)
        g_snprintf(event->name, sizeof event->name, "%s%s%s", found->hint, street ? ", off " : "",
                   street ? street : "");
    else
        g_snprintf(event->name, sizeof event->name, "%s %s",
                   street ? street : OWNERS[random_int(random, 0, G_N_ELEMENTS(OWNERS) - 1)],
                   KINDS[event->kind].endings[number]);
}

// Taking a carrot scores 1, which is gold.
static MedalTargets targets_of(TownEventKind kind, double result)
{
    MedalTargets targets = {0};
    double unit = KINDS[kind].unit;
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++)
        targets.needs[medal] =
            kind == EVENT_CARROT ? 1 : unit * floor(KINDS[kind].shares[medal] * result / unit);
    return targets;
}

bool discovery_plan(World *world, const Town *town, const TownEvent *earlier, int number,
                    int failures, Random *random, TownEvent *event)
{
    double slack = 1 + failures / PATIENCE.failures;
    DiscoverySearch search =
        discovery_search_new(world, town, random, TOWN_EVENTS_RADIUS,
                             fmin(slack * KINDS[event->kind].outskirts, EVENTS_OUTSKIRTS));
    double size = fmin(vec2_length(aabb_size(town->bounds)), 2 * TOWN_EVENTS_RADIUS);
    double apart = fmax(KINDS[event->kind].apart * size / slack, CLOSEST);
    list_each (other, earlier)
        arrput(search.exclusions,
               ((Exclusion){other->pose.position,
                            other->kind == event->kind ? apart : OTHER_KINDS_APART / slack}));
    Discovery found = {0};
    bool is_found = find(&search, earlier, event->kind, number, failures, &found) &&
                    search_can_drive_to(&search, found.run_up.points->position);
    discovery_search_free(&search);
    if (!is_found) {
        path_free(&found.run_up);
        return false;
    }
    event->pose = found.pose;
    event->height = found.height;
    event->half_width = found.half_width;
    event->run_up = found.run_up;
    event->flight = found.flight;
    event->targets = targets_of(event->kind, found.result);
    set_name(event, &found, number, random);
    return true;
}
