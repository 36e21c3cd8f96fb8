// What towns offer, and where.
#include "city/events/event_driving.h"
#include "city/events/street_course.h"

static int count_timed(const TownEvents *town)
{
    int count = 0;
    list_each (event, town->events)
        count += event_is_timed(event->kind);
    return count;
}

static void check_route(World *world, const TownEvent *event)
{
    assert_between(event->laps * event->length, event->kind == EVENT_CHASE ? 900 : 1800, 3000);
    list_each (road, event->roads) {
        assert_true(lane_count(world, *road) > 0);
        bool is_last = road == &arrlast(event->roads);
        if (!is_last || event->kind == EVENT_CIRCUIT)
            assert_true(
                feature_id_equal(world_road_end(world, *road)->id,
                                 world_road_start(world, is_last ? *event->roads : road[1])->id));
    }
    Path line = street_route_line(world, event);
    assert_near(vec2_distance(line.points->position, event->pose.position), 0, 0.1);
    path_free(&line);
}

TEST(a_home_town_has_eight_timed_events_on_joined_roads_and_each_is_found_by_its_id)
{
    for (Land land = 0; land < LAND_COUNT; land++) {
        World *world = world_generate(land, 1841);
        TownEvents home = home_events(world);
        assert_between(count_timed(&home), 8, 11);
        assert_between(
            vec2_distance(home.events->pose.position, world_source(world)->start.position), 50,
            600);
        list_each (event, home.events) {
            Town town;
            assert_true(town_of_event(world, event->id, &town));
            assert_true(feature_id_equal(town.id, home.town.id));
            assert_ptr_equal(town_events_find(&home, event->id), event);
            if (event_is_timed(event->kind))
                check_route(world, event);
        }
        town_events_free(&home);
        world_free(world);
    }
}

TEST(every_town_next_to_home_has_a_few)
{
    World *world = world_new(1841);
    Town *towns = NULL;
    world_find_towns(world, aabb_around((Vec2){0}, 2200), &towns);
    assert_true(arrlen(towns) >= 5);
    list_each (town, towns) {
        TownEvents events = {.town = *town};
        town_events_complete(&events, world);
        assert_true(count_timed(&events) >= 3);
        town_events_free(&events);
    }
    arrfree(towns);
    world_free(world);
}

TEST(events_planned_on_the_way_are_those_planned_at_once)
{
    World *world = world_new(7), *other = world_new(7);
    TownEvents at_once = home_events(world);
    EventCatalogue catalogue = {0};
    for (int i = 0; i < 200; i++)
        event_catalogue_step(&catalogue, other, (Vec2){i % 2 * 1920.0, 0});
    const TownEvents *slowly = event_catalogue_town(&catalogue, &at_once.town);
    assert_true(slowly->is_complete);
    assert_int_equal(arrlen(slowly->events), arrlen(at_once.events));
    list_each (event, at_once.events) {
        const TownEvent *twin = &slowly->events[event - at_once.events];
        assert_string_equal(twin->name, event->name);
        assert_memory_equal(&twin->pose, &event->pose, sizeof event->pose);
        assert_near(twin->length, event->length, 0);
    }
    event_catalogue_free(&catalogue);
    town_events_free(&at_once);
    world_free(world);
    world_free(other);
}

TEST(text_that_is_no_id_names_no_town)
{
    World *world = world_new(7);
    const char *const texts[] = {"",
                                 "/",
                                 "sprint-1",
                                 "0/sprint-1",
                                 "0,x/sprint-1",
                                 "0,0,9/sprint-1",
                                 "0,0,0,0/sprint-1",
                                 "99999999999,0/sprint-1"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_false(town_of_event(world, texts[i], &(Town){0}));
    world_free(world);
}

// Records, ghosts and challenges are keyed by these, and would be orphaned by another route.
TEST(a_seeds_routes_stay_as_they_are)
{
    static const uint64_t PINNED[LAND_COUNT] = {
        0x7661b705247923bc, 0x2ef30e185289b3fe, 0xb70c3398b70cc862,
        0xf11cfaa83bebfc45, 0x36b0d969a5169d25,
    };
    for (Land land = 0; land < LAND_COUNT; land++) {
        World *world = world_generate(land, 7);
        TownEvents home = home_events(world);
        uint64_t hash = 0;
        list_each (event, home.events)
            if (event_is_timed(event->kind))
                hash = hash_combine(hash, event_fingerprint(event, world));
        assert_int_equal(hash, PINNED[land]);
        town_events_free(&home);
        world_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_home_town_has_eight_timed_events_on_joined_roads_and_each_is_found_by_its_id),
        cmocka_unit_test(every_town_next_to_home_has_a_few),
        cmocka_unit_test(events_planned_on_the_way_are_those_planned_at_once),
        cmocka_unit_test(text_that_is_no_id_names_no_town),
        cmocka_unit_test(a_seeds_routes_stay_as_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
