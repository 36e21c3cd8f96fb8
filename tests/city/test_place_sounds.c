// What is heard where, and when.
#include "city/place_sounds.h"
#include "core/list.h"
#include "testing.h"
#include "world/terrain.h"

static Ambience heard(World *world, Vec2 position, double hour, double rain)
{
    Car car = {.pose.position = position, .y = world_terrain_at(world, position).height};
    PlaceSounds place = place_sounds_at(world, &car);
    Ambience ambience = place_sounds_ambience(&place, (AmbientConditions){hour, rain});
    for (AmbientKind kind = 0; kind < AMBIENT_KIND_COUNT; kind++)
        assert_between(ambience.gains[kind], 0, 1);
    return ambience;
}

TEST(the_country_has_birds_by_day_and_crickets_by_night_and_neither_in_rain)
{
    World *world = world_new(1);
    Vec2 place = pose_point(world_source(world)->country_start, 250, 0);
    Ambience noon = heard(world, place, 12, 0), night = heard(world, place, 1, 0);
    assert_true(noon.gains[AMBIENT_BIRDSONG] > 0.1 && noon.gains[AMBIENT_CRICKETS] == 0);
    assert_true(night.gains[AMBIENT_CRICKETS] > 0.1 && night.gains[AMBIENT_BIRDSONG] == 0);
    Ambience wet = heard(world, place, 12, 1);
    assert_true(wet.gains[AMBIENT_RAIN] == 1 && wet.gains[AMBIENT_BIRDSONG] == 0);
    assert_near(noon.gains[AMBIENT_SURF], 0, 0);

    Ambience town = heard(world, world_town_at(world, (Vec2){0})->centre, 12, 0);
    assert_true(town.gains[AMBIENT_WIND] < noon.gains[AMBIENT_WIND]);
    world_free(world);
}

// The first church within some hundreds of metres of the middle of the home town.
static Vec2 find_church(World *world)
{
    FeatureId *ids = NULL;
    world_find_parcels(world, aabb_around(world_town_at(world, (Vec2){0})->centre, 400),
                       PARCEL_CELL, &ids);
    Vec2 found = {NAN, NAN};
    list_each (id, ids) {
        const WorldObject *objects = world_objects(world, *id);
        list_each (object, objects)
            if (object->plan && object->plan->use == USE_CHURCH && isnan(found.x))
                found = aabb_centre(object->solid.box);
    }
    arrfree(ids);
    assert_false(isnan(found.x));
    return found;
}

TEST(bells_come_from_a_church_and_not_at_night)
{
    World *world = world_generate(LAND_COAST, 1);
    Vec2 place = vec2_add(find_church(world), (Vec2){30, 0});
    Ambience noon = heard(world, place, 12, 0);
    assert_between(noon.gains[AMBIENT_BELLS], 0.9, 1);
    assert_between(noon.directions[AMBIENT_BELLS].x, -1, -0.9);
    assert_near(heard(world, place, 2, 0).gains[AMBIENT_BELLS], 0, 0);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_country_has_birds_by_day_and_crickets_by_night_and_neither_in_rain),
        cmocka_unit_test(bells_come_from_a_church_and_not_at_night),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
