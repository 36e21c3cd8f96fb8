#include "screens/city/town_banner.h"

#include "testing.h"

// Stays for ten seconds at so many metres outside the home town. Returns whether a name showed.
static bool shows_at(TownBanner *banner, City *city, double outside)
{
    Aabb bounds = world_town_at(city->world, (Vec2){0})->bounds;
    city->car.pose.position = (Vec2){0, bounds.max.z + outside};
    city->teleported = false;
    bool shown = false;
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        city->restarted = city->ticks++ == 0;
        town_banner_step(banner, city);
        shown |= banner->seconds_left > 0;
    }
    assert_near(banner->seconds_left, 0, 0);
    return shown;
}

TEST(a_town_is_named_on_coming_back_but_not_at_the_start_or_along_its_edge)
{
    City *city = city_new(world_new(1841), 0);
    TownBanner banner = {0};
    assert_false(shows_at(&banner, city, -100));
    assert_false(shows_at(&banner, city, 200));
    assert_true(shows_at(&banner, city, -1));
    assert_string_equal(banner.name, world_town_at(city->world, (Vec2){0})->name);
    assert_false(shows_at(&banner, city, 30));
    assert_false(shows_at(&banner, city, -1));
    city_free(city);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_town_is_named_on_coming_back_but_not_at_the_start_or_along_its_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
