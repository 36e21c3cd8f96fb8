// A car is driven to every jump, speed trap and carrot of a town, and the game's judge scores it.
// The short form takes one seed of each land. EVENT_SEEDS=20 takes so many, from EVENT_FIRST_SEED,
// and EVENT_TOWNS adds real towns, whose paths it separates by colons. Both list each result.
#include "city/discoveries/run_up.h"
#include "city/events/discovery_judge.h"
#include "city/events/discovery_plan.h"
#include "city/events/event_driving.h"

#define PATIENCE (40 * TICKS_PER_SECOND)

static TownEvents *plan_town(EventCatalogue *catalogue, World *world, const Town *town)
{
    TownEvents *events = event_catalogue_town(catalogue, town);
    town_events_complete(events, world);
    return events;
}

static const TownEvent *first_of(const TownEvents *town, TownEventKind kind)
{
    list_each (event, town->events)
        if (event->kind == kind)
            return event;
    fail();
    return NULL;
}

// From where the game stands the car, at no more than so many m/s.
static DiscoveryScore drive_to(City *city, const EventCatalogue *catalogue, const TownEvent *event,
                               double speed)
{
    DiscoveryJudge judge = {0};
    Driver driver = {0};
    discovery_stand_car(event, city);
    assert_int_equal(city->ground.material, GROUND_ROAD);
    for (int tick = 0; tick < PATIENCE; tick++) {
        CarControls controls = run_up_drive(&driver, &event->run_up, &city->car, &city->spec);
        controls.throttle = fmin(controls.throttle, speed - car_speed(&city->car));
        city_step(city, (CityControls){controls});
        DiscoveryScore score = discovery_judge_step(&judge, city, catalogue);
        if (score.event == event)
            return score;
        if (controls.handbrake && !city->car.airborne)
            break;
    }
    return (DiscoveryScore){0};
}

// Returns how many faults there are.
static int sweep_town(City *city, const Town *town, const char *label, int least_jumps)
{
    EventCatalogue catalogue = {0};
    const TownEvents *events = plan_town(&catalogue, city->world, town);
    int counts[EVENT_KIND_COUNT] = {0}, faults = 0;
    list_each (event, events->events) {
        if (!event_is_discovery(event->kind))
            continue;
        counts[event->kind]++;
        DiscoveryScore score = drive_to(city, &catalogue, event, INFINITY);
        faults += score.medal != MEDAL_GOLD;
        if (score.medal != MEDAL_GOLD || g_getenv("EVENT_SEEDS"))
            print_message("# %s %s %s: %.1f of %.1f, air %.1f '%s'\n",
                          score.medal == MEDAL_GOLD ? "won" : "LOST", label, event->id,
                          score.result, event->targets.needs[MEDAL_GOLD], event->flight.air,
                          event->name);
    }
    bool has_enough = counts[EVENT_CARROT] == CARROTS_IN_TOWN && counts[EVENT_SPEED_TRAP] > 0 &&
                      counts[EVENT_JUMP] >= least_jumps;
    if (!has_enough || g_getenv("EVENT_SEEDS"))
        print_message("# %s %s, %s: %d jumps, %d speed traps, %d carrots\n",
                      has_enough ? "has" : "LOST", label, town->name, counts[EVENT_JUMP],
                      counts[EVENT_SPEED_TRAP], counts[EVENT_CARROT]);
    event_catalogue_free(&catalogue);
    return faults + !has_enough;
}

// The long form takes the last town of the next tile too.
static int sweep(World *world, const char *label)
{
    City *city = city_new(world, 0);
    int faults = sweep_town(city, world_home_town(world), label, 1);
    const Town *towns = g_getenv("EVENT_SEEDS") && !world_is_real(world)
                            ? world_tile(world, (Vec2i){0, -1})->towns
                            : NULL;
    if (towns)
        faults += sweep_town(city, (Town[]){arrlast(towns)}, label, 0);
    city_free(city);
    return faults;
}

TEST(the_coupe_wins_gold_at_every_discovery_in_every_land)
{
    int faults = 0, first = setting("EVENT_FIRST_SEED", 1);
    for (int seed = first; seed < first + setting("EVENT_SEEDS", 1); seed++) {
        for (Land land = 0; land < LAND_COUNT; land++) {
            g_autofree char *label = g_strdup_printf("%s %d", LAND_NAMES[land], seed);
            faults += sweep(world_generate(land, seed), label);
        }
    }
    g_auto(GStrv) paths =
        g_strsplit(g_getenv("EVENT_TOWNS") ? g_getenv("EVENT_TOWNS") : "", ":", 0);
    for (char **path = paths; *path; path++) {
        World *world = world_open(*path, (RealTownOptions){.add_rows = true}, NULL);
        assert_non_null(world);
        g_autofree char *label = g_path_get_basename(*path);
        faults += sweep(world, label);
    }
    assert_int_equal(faults, 0);
}

TEST(a_slow_car_scores_less_and_passes_under_a_carrot_in_the_air)
{
    City *city = city_new(world_new(1841), 0);
    EventCatalogue catalogue = {0};
    const TownEvents *town = plan_town(&catalogue, city->world, world_home_town(city->world));
    DiscoveryScore pass = drive_to(city, &catalogue, first_of(town, EVENT_SPEED_TRAP), 20);
    DiscoveryScore hop = drive_to(city, &catalogue, first_of(town, EVENT_JUMP), 20);
    assert_between(pass.result, 19, 20);
    assert_between(hop.result, 15, 30);
    assert_true(pass.medal == MEDAL_NONE && hop.medal == MEDAL_NONE);
    assert_string_equal(arrlast(town->events).name, "In the air");
    assert_null(drive_to(city, &catalogue, &arrlast(town->events), 20).event);

    city->is_in_event = true;
    assert_null(drive_to(city, &catalogue, first_of(town, EVENT_SPEED_TRAP), 20).event);
    city->is_in_event = false;
    TownEvent *carrot = town_events_find(town, "0,0/carrot-1");
    carrot->medal = MEDAL_GOLD;
    assert_null(drive_to(city, &catalogue, carrot, INFINITY).event);
    event_catalogue_free(&catalogue);
    city_free(city);
}

TEST(planning_fills_no_other_tile_and_depends_on_the_world_alone)
{
    World *world = world_generate(LAND_COAST, 2);
    TownEvents first = home_events(world);
    for (int i = 0; i < 9; i++)
        assert_int_equal(world_tile_is_ready(world, (Vec2i){i % 3 - 1, i / 3 - 1}), i == 4);
    TownEvents second = home_events(world);
    assert_int_equal(arrlen(first.events), arrlen(second.events));
    for (ptrdiff_t i = 0; i < arrlen(first.events); i++) {
        assert_memory_equal(&first.events[i].pose, &second.events[i].pose, sizeof(Pose));
        assert_memory_equal(&first.events[i].targets, &second.events[i].targets,
                            sizeof(MedalTargets));
    }
    town_events_free(&first);
    town_events_free(&second);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_coupe_wins_gold_at_every_discovery_in_every_land),
        cmocka_unit_test(a_slow_car_scores_less_and_passes_under_a_carrot_in_the_air),
        cmocka_unit_test(planning_fills_no_other_tile_and_depends_on_the_world_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
