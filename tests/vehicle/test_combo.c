#include "vehicle/combo.h"

#include "core/list.h"
#include "testing.h"
#include "vehicle/boost_meter.h"
#include "vehicle/vehicles.h"

static const CarSpec *const SPEC = &VEHICLES[VEHICLE_COUPE].car;
static const CarControls FORWARDS = {.throttle = 1};

// An empty plain, with the car heading north from the origin.
typedef struct {
    Car car, other;
    Surface surface;
    ComboInput input;
    bool has_other, touches;
    Combo combo;
    int banked, lost;
} Plain;

static Plain plain_at_speed(double speed)
{
    return (Plain){.car.velocity = {0, -speed}};
}

static void drive(Plain *plain, CarControls controls, double seconds)
{
    NearbyCar *others = NULL;
    if (plain->has_other)
        arrput(others, ((NearbyCar){1, &plain->other, SPEC, plain->touches}));
    for (long tick = lround(seconds / TICK); tick > 0; tick--) {
        Car before = plain->car;
        car_step(&plain->car, SPEC, controls, plain->surface);
        plain->other.pose.position.z += plain->other.velocity.z * TICK;
        ComboInput input = plain->input;
        input.car = &plain->car;
        input.before = &before;
        input.spec = SPEC;
        input.others = others;
        combo_step(&plain->combo, input);
        plain->banked += plain->combo.banked;
        plain->lost += plain->combo.lost;
    }
    arrfree(others);
}

static int points_for_passing(double gap, double other_speed, bool touches)
{
    Plain plain = plain_at_speed(25);
    plain.other = (Car){.pose.position = {gap + SPEC->width, -40}, .velocity = {0, -other_speed}};
    plain.has_other = true;
    plain.touches = touches;
    drive(&plain, FORWARDS, 8);
    return plain.banked;
}

TEST(a_nearer_miss_earns_more_and_is_paid_once)
{
    assert_in_range(points_for_passing(0.9, 10, false), 20, 30);
    assert_in_range(points_for_passing(0.1, -10, false), 50, 60);
}

TEST(a_wide_berth_a_parked_car_and_a_touch_earn_nothing)
{
    assert_int_equal(points_for_passing(1.5, 10, false), 0);
    assert_int_equal(points_for_passing(0.3, 0, false), 0);
    assert_int_equal(points_for_passing(0.3, 10, true), 0);
}

static void flick(Plain *plain)
{
    drive(plain, (CarControls){.throttle = 1, .steering = 1, .handbrake = true}, 0.45);
    drive(plain, FORWARDS, 2);
}

TEST(a_handbrake_turn_is_a_drift_and_a_bend_or_a_slide_on_grass_is_not)
{
    Plain bend = plain_at_speed(20), turn = plain_at_speed(25), meadow = plain_at_speed(25);
    drive(&bend, (CarControls){.throttle = 0.5, .steering = 1}, 4);
    assert_int_equal(combo_value(&bend.combo), 0);
    flick(&turn);
    assert_in_range(combo_value(&turn.combo), 15, 80);
    meadow.surface = SURFACE_GRASS;
    flick(&meadow);
    assert_int_equal(combo_value(&meadow.combo), 0);
}

TEST(feats_chain_into_a_multiplier_and_are_banked_after_a_pause)
{
    Plain plain = plain_at_speed(30);
    for (int i = 0; i < 3; i++) {
        plain.input.smashed = 1;
        drive(&plain, FORWARDS, TICK);
        plain.input.smashed = 0;
        drive(&plain, FORWARDS, COMBO_WINDOW - 0.1);
    }
    assert_int_equal(plain.banked, 0);
    drive(&plain, FORWARDS, 0.2);
    assert_int_equal(plain.banked, 3 * 25 * 2);
    assert_int_equal(plain.combo.links, 0);
}

TEST(oncoming_lanes_pay_by_the_metre_and_air_by_the_second)
{
    Plain wrong_side = plain_at_speed(40), crawling = plain_at_speed(10), jump = plain_at_speed(30);
    wrong_side.input.is_oncoming = crawling.input.is_oncoming = jump.car.airborne = true;
    drive(&wrong_side, FORWARDS, 5);
    drive(&crawling, (CarControls){0}, 5);
    drive(&jump, FORWARDS, 2);
    assert_int_equal(combo_value(&wrong_side.combo), 100);
    assert_int_equal(combo_value(&crawling.combo), 0);
    assert_int_equal(combo_value(&jump.combo), 140);
}

TEST(a_rationed_combo_earns_no_more_than_its_credit)
{
    Plain plain = plain_at_speed(40);
    plain.combo = (Combo){.is_rationed = true, .credit = 60};
    plain.input.is_oncoming = true;
    drive(&plain, FORWARDS, 20);
    assert_int_equal(plain.banked, 60);
}

TEST(a_crash_loses_it_but_a_nudge_a_bunny_or_being_hit_at_rest_does_not)
{
    const struct {
        double own, jolt;
        bool is_soft, loses;
    } hits[] = {
        {20, 10, false, true}, {20, 2, false, false}, {20, 10, true, false}, {0, 10, false, false}};
    for (size_t i = 0; i < sizeof hits / sizeof *hits; i++) {
        Combo combo = {.points[FEAT_AIR] = 50, .links = 1};
        Car before = {.velocity.x = hits[i].own},
            after = {.velocity.x = hits[i].own - hits[i].jolt};
        combo_step(&combo,
                   (ComboInput){&after, &before, SPEC, {.hit = true, .is_soft = hits[i].is_soft}});
        assert_int_equal(combo.lost, hits[i].loses ? 50 : 0);
    }
}

TEST(a_meter_lasts_its_seconds_and_feats_fill_it)
{
    BoostMeter meter = BOOST_METER_FULL;
    Car car = {0};
    int ticks = 0;
    for (int i = 0; i < 10 * TICKS_PER_SECOND; i++)
        ticks += car.boosting = boost_meter_spend(&meter, &car);
    assert_near(ticks * TICK, BOOST_SECONDS, 0.02);
    boost_meter_fill(&meter, 5);
    assert_false(boost_meter_spend(&meter, &car));
    boost_meter_fill(&meter, 50);
    assert_true(boost_meter_spend(&meter, &car));
    assert_true(boost_meter_spend(&(BoostMeter){0}, &car));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_nearer_miss_earns_more_and_is_paid_once),
        cmocka_unit_test(a_wide_berth_a_parked_car_and_a_touch_earn_nothing),
        cmocka_unit_test(a_handbrake_turn_is_a_drift_and_a_bend_or_a_slide_on_grass_is_not),
        cmocka_unit_test(feats_chain_into_a_multiplier_and_are_banked_after_a_pause),
        cmocka_unit_test(oncoming_lanes_pay_by_the_metre_and_air_by_the_second),
        cmocka_unit_test(a_rationed_combo_earns_no_more_than_its_credit),
        cmocka_unit_test(a_crash_loses_it_but_a_nudge_a_bunny_or_being_hit_at_rest_does_not),
        cmocka_unit_test(a_meter_lasts_its_seconds_and_feats_fill_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
