// Auto quality, on simulated machines.
#include "app/runtime/auto_quality.h"

#include <math.h>

#include "core/random.h"
#include "testing.h"

#define MINUTE 60.0
#define HOUR 3600.0

static const Size WINDOW = {1280, 720}, FULL_HD = {1920, 1080}, ULTRA_HD = {3840, 2160};

// Relative to high quality.
static const double GPU_COST[QUALITY_COUNT] = {0.3, 0.7, 1};
static const double PROCESSOR_COST[QUALITY_COUNT] = {0.5, 0.75, 1};

typedef struct {
    Size size;
    double rate;      // of the monitor
    double gpu;       // milliseconds for a million pixels at high quality
    double processor; // milliseconds for a frame at high quality
    double cap;       // milliseconds that a frame takes at any step
    double noise;     // the share by which frames differ
    bool no_vsync;

    AutoQuality tuner;
    Random random;
} Machine;

typedef struct {
    int changes, quality_changes;
    double rate;   // frames a second
    double scaled; // the share of the time
} Play;

static void switch_on(Machine *machine)
{
    machine->tuner = auto_quality_new(QUALITY_HIGH);
}

static double frame_seconds(Machine *machine)
{
    AutoStep step = machine->tuner.step;
    double pixels = machine->size.width * machine->size.height * pow(auto_step_scale(step), 2);
    double ms = fmax(machine->gpu * GPU_COST[step.quality] * pixels / 1e6,
                     machine->processor * PROCESSOR_COST[step.quality]);
    ms *= 1 + machine->noise * random_real(&machine->random, -1, 1);
    double seconds = fmax(ms, machine->cap) / 1000;
    return machine->no_vsync ? seconds : ceil(seconds * machine->rate) / machine->rate;
}

static Play play(Machine *machine, double duration)
{
    Play result = {0};
    AutoQuality *tuner = &machine->tuner;
    double time = 0;
    int frames = 0;
    for (; time < duration; frames++) {
        auto_quality_set_display(tuner, machine->size, machine->rate);
        AutoStep before = tuner->step;
        double seconds = frame_seconds(machine);
        auto_quality_add_frame(tuner, seconds);
        time += seconds;
        result.scaled += before.shrinks > 0 ? seconds : 0;
        result.quality_changes += tuner->step.quality != before.quality;
        result.changes +=
            tuner->step.quality != before.quality || tuner->step.shrinks != before.shrinks;
    }
    result.rate = frames / time;
    result.scaled /= time;
    return result;
}

// Where it rests, once any probe is over.
static void assert_step(Machine *machine, Quality quality, double scale)
{
    while (machine->tuner.phase == AUTO_PROBING)
        play(machine, 0.1);
    assert_int_equal(machine->tuner.step.quality, quality);
    assert_near(auto_step_scale(machine->tuner.step), scale, 0.01);
}

TEST(a_fast_gpu_is_left_alone)
{
    const double rates[] = {30, 60, 144, 240};
    for (int i = 0; i < 8; i++) {
        Machine machine = {ULTRA_HD,       rates[i / 2], .gpu = 0.3,
                           .processor = 2, .noise = 0.3, .no_vsync = i % 2};
        switch_on(&machine);
        assert_int_equal(play(&machine, 10 * MINUTE).changes, 0);
    }
}

TEST(a_weak_gpu_at_4k_soon_holds_the_rate_by_scale_alone)
{
    for (int no_vsync = 0; no_vsync < 2; no_vsync++) {
        Machine machine = {ULTRA_HD, 60, .gpu = 7, .noise = 0.05, .no_vsync = no_vsync};
        switch_on(&machine);
        assert_int_equal(play(&machine, 8).quality_changes, 0);
        assert_step(&machine, QUALITY_HIGH, 0.5);
        Play hour = play(&machine, HOUR);
        assert_true(hour.rate > 59.8);
        assert_int_equal(hour.quality_changes, 0);
        assert_in_range(hour.changes, 2, 32);
    }
}

TEST(a_weaker_one_gives_up_quality_once)
{
    Machine machine = {ULTRA_HD, 60, .gpu = 20, .noise = 0.05};
    switch_on(&machine);
    assert_int_equal(play(&machine, 20).quality_changes, 2);
    Play hour = play(&machine, HOUR);
    assert_step(&machine, QUALITY_LOW, 0.5);
    assert_true(hour.rate > 59.8);
    assert_int_equal(hour.quality_changes, 0);
}

TEST(a_hopeless_one_rests_at_the_last_step)
{
    Machine machine = {FULL_HD, 60, .gpu = 300, .noise = 0.05, .no_vsync = true};
    switch_on(&machine);
    play(&machine, MINUTE);
    assert_step(&machine, QUALITY_LOW, 0.42);
    assert_true(play(&machine, HOUR).changes <= 40);
    assert_step(&machine, QUALITY_LOW, 0.42);
}

TEST(time_to_spare_is_found_though_vsync_hides_it)
{
    Machine machine = {ULTRA_HD, 60, .gpu = 20};
    switch_on(&machine);
    play(&machine, 30);
    machine.gpu = 1; // as when a laptop is plugged in
    Play after = play(&machine, 8 * MINUTE);
    assert_step(&machine, QUALITY_HIGH, 1);
    assert_near(after.rate, 60, 0.01);
    assert_int_equal(after.quality_changes, 2);
}

TEST(a_faster_monitor_takes_a_smaller_scene)
{
    Machine machine = {FULL_HD, 60, .gpu = 6, .noise = 0.05};
    switch_on(&machine);
    assert_int_equal(play(&machine, MINUTE).changes, 0);
    machine.rate = 144;
    play(&machine, 10);
    assert_step(&machine, QUALITY_HIGH, 0.71);
    assert_true(play(&machine, 10 * MINUTE).rate > 143);
}

TEST(quality_is_not_given_up_to_go_beyond_60_frames_a_second)
{
    Machine machine = {FULL_HD, 144, .gpu = 12};
    switch_on(&machine);
    Play all = play(&machine, 10 * MINUTE);
    assert_int_equal(all.quality_changes, 0);
    assert_near(all.rate, 72, 1);
    assert_step(&machine, QUALITY_HIGH, 0.71); // as quick as the smallest
}

TEST(no_load_makes_it_flap)
{
    // Every threshold lies somewhere in this sweep.
    for (int i = 0; i < 140; i++) {
        Machine machine = {FULL_HD,
                           60,
                           .gpu = 7 * pow(1.04, i >> 1),
                           .noise = 0.1,
                           .no_vsync = i % 2,
                           .random = {(uint64_t)i}};
        switch_on(&machine);
        play(&machine, 5 * MINUTE);
        Play rest = play(&machine, 15 * MINUTE);
        if (rest.changes > 15 || rest.quality_changes > 4 || rest.rate < 55)
            fail_msg("machine %d: %d changes, %d of quality, %.1f frames a second", i, rest.changes,
                     rest.quality_changes, rest.rate);
    }
}

TEST(a_load_that_comes_and_goes_is_not_chased)
{
    Machine machine = {FULL_HD, 60, .noise = 0.05};
    switch_on(&machine);
    int changes = 0;
    for (int i = 0; i < 120; i++) { // half an hour
        machine.gpu = i % 2 ? 9 : 7;
        changes += play(&machine, 15).changes;
    }
    assert_in_range(changes, 1, 24);
}

TEST(hitches_do_not_count)
{
    Machine machine = {FULL_HD, 60, .gpu = 4};
    switch_on(&machine);
    for (int i = 0; i < 100; i++) {
        assert_int_equal(play(&machine, 0.7).changes, 0);
        auto_quality_add_frame(&machine.tuner, i % 10 ? 0.1 : 5);
    }
    for (int i = 0; i < 10; i++) { // a place is loaded
        machine.cap = 45;
        assert_int_equal(play(&machine, 1.5).changes, 0);
        machine.cap = 0;
        assert_int_equal(play(&machine, 3.1).changes, 0);
    }
    assert_step(&machine, QUALITY_HIGH, 1);
}

// As for menus, compiling and lost focus.
TEST(skipped_frames_neither_lower_the_step_nor_raise_it)
{
    Machine machine = {ULTRA_HD, 60, .gpu = 3.5};
    switch_on(&machine);
    play(&machine, 8);
    for (int i = 0; i < 400; i++) {
        machine.gpu = i < 200 ? 50 : 0.1;
        auto_quality_skip_frame(&machine.tuner);
        assert_int_equal(play(&machine, 1).changes, 0);
    }
    assert_step(&machine, QUALITY_HIGH, 0.71);
}

TEST(a_slow_processor_gets_less_detail_at_full_size)
{
    Machine machine = {FULL_HD, 60, .gpu = 1, .processor = 20, .noise = 0.05};
    switch_on(&machine);
    play(&machine, 40);
    assert_step(&machine, QUALITY_MEDIUM, 1);
    Play hour = play(&machine, HOUR);
    assert_true(hour.rate > 59.8 && hour.scaled < 0.01);
    assert_true(hour.quality_changes <= 6);
}

TEST(it_goes_back_when_nothing_helps)
{
    const Machine machines[] = {
        {FULL_HD, 144, .gpu = 1, .processor = 9, .noise = 0.1},
        {FULL_HD, 144, .gpu = 1, .processor = 9, .noise = 0.1, .no_vsync = true},
        {ULTRA_HD, 60, .gpu = 1, .cap = 30},
    };
    for (int i = 0; i < 3; i++) {
        Machine machine = machines[i];
        switch_on(&machine);
        assert_true(play(&machine, 20).changes > 0);
        assert_step(&machine, QUALITY_HIGH, 1);
        assert_int_equal(play(&machine, HOUR).changes, 0);
    }
}

TEST(the_monitors_rate_is_the_goal_again_once_the_processor_keeps_up)
{
    Machine machine = {FULL_HD, 144, .gpu = 1, .processor = 9};
    switch_on(&machine);
    play(&machine, 20);
    machine.processor = 3;
    play(&machine, 2 * MINUTE);
    machine.gpu = 4;
    play(&machine, 6);
    assert_step(&machine, QUALITY_HIGH, 0.84);
}

TEST(full_screen_is_scaled_and_the_window_is_not)
{
    Machine machine = {WINDOW, 60, .gpu = 7};
    switch_on(&machine);
    for (int i = 0; i < 3; i++) {
        machine.size = WINDOW;
        assert_near(play(&machine, MINUTE).scaled, 0, 0);
        machine.size = ULTRA_HD;
        play(&machine, 8);
        assert_step(&machine, QUALITY_HIGH, 0.5);
    }
}

TEST(dragging_a_window_to_any_size_changes_no_quality)
{
    Machine machine = {.rate = 60, .gpu = 1, .cap = 80};
    switch_on(&machine);
    for (int side = 1; side < 2000; side += 7) {
        machine.size = (Size){2 * side, side};
        assert_int_equal(play(&machine, 0.2).changes, 0);
    }
    assert_step(&machine, QUALITY_HIGH, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_gpu_is_left_alone),
        cmocka_unit_test(a_weak_gpu_at_4k_soon_holds_the_rate_by_scale_alone),
        cmocka_unit_test(a_weaker_one_gives_up_quality_once),
        cmocka_unit_test(a_hopeless_one_rests_at_the_last_step),
        cmocka_unit_test(time_to_spare_is_found_though_vsync_hides_it),
        cmocka_unit_test(a_faster_monitor_takes_a_smaller_scene),
        cmocka_unit_test(quality_is_not_given_up_to_go_beyond_60_frames_a_second),
        cmocka_unit_test(no_load_makes_it_flap),
        cmocka_unit_test(a_load_that_comes_and_goes_is_not_chased),
        cmocka_unit_test(hitches_do_not_count),
        cmocka_unit_test(skipped_frames_neither_lower_the_step_nor_raise_it),
        cmocka_unit_test(a_slow_processor_gets_less_detail_at_full_size),
        cmocka_unit_test(it_goes_back_when_nothing_helps),
        cmocka_unit_test(the_monitors_rate_is_the_goal_again_once_the_processor_keeps_up),
        cmocka_unit_test(full_screen_is_scaled_and_the_window_is_not),
        cmocka_unit_test(dragging_a_window_to_any_size_changes_no_quality),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
