// Traffic keeps moving, and leaves the start clear. FLOW_SEEDS=10 tries more seeds of each land.
#include <glib.h>

#include "city/city.h"
#include "core/list.h"
#include "testing.h"

#define NEAR 120.0     // metres
#define STANDING 0.5   // m/s
#define TOUR 90.0      // seconds
#define DOWNTOWN 450.0 // metres from the middle of the home town

static int seed_count(void)
{
    const char *text = g_getenv("FLOW_SEEDS");
    return text ? (int)g_ascii_strtoll(text, NULL, 10) : 2;
}

// Appends the speed of every car near the autopilot to a list, once a second while it is downtown.
static void sample_speeds(City *city, double **speeds)
{
    Vec2 centre = world_town_at(city->world, city->car.pose.position)->centre;
    city_start_autopilot(city);
    while (city_time(city) < TOUR) {
        city_step(city, (CityControls){0});
        if (city->ticks % TICKS_PER_SECOND != 0 ||
            vec2_distance(city->car.pose.position, centre) > DOWNTOWN)
            continue;
        list_each (other, city->traffic.cars)
            if (vec2_distance(other->car.pose.position, city->car.pose.position) < NEAR)
                arrput(*speeds, vec2_length(other->car.velocity));
    }
}

static bool hits_traffic_flat_out(City *city)
{
    while (city_time(city) < 10 && city->hit_car_id == NO_CAR)
        city_step(city, (CityControls){.car.throttle = 1});
    return city->hit_car_id != NO_CAR;
}

TEST(downtown_traffic_moves_and_the_start_is_clear_in_every_land)
{
    int hits = 0;
    bool flows = true;
    for (Land land = 0; land < LAND_COUNT; land++) {
        double *speeds = NULL;
        int land_hits = 0, standing = 0;
        for (int seed = 1; seed <= seed_count(); seed++) {
            City *city = city_new(world_generate(land, (uint64_t)seed), 1);
            land_hits += hits_traffic_flat_out(city);
            city_restart(city);
            sample_speeds(city, &speeds);
            city_free(city);
        }
        g_assert(speeds);
        list_sort(speeds, compare_doubles);
        list_each (speed, speeds)
            standing += *speed < STANDING;
        double median = 3.6 * speeds[arrlen(speeds) / 2];
        double share = (double)standing / (double)arrlen(speeds);
        print_message("# %s: median %.1f km/h, %.0f%% standing, %.1f cars; %d of %d starts hit\n",
                      LAND_NAMES[land], median, 100 * share,
                      (double)arrlen(speeds) / TOUR / seed_count(), land_hits, seed_count());
        flows &= median >= 20 && share < 0.25;
        hits += land_hits;
        arrfree(speeds);
    }
    assert_true(flows);
    assert_in_range(hits, 0, LAND_COUNT * seed_count() / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(downtown_traffic_moves_and_the_start_is_clear_in_every_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
