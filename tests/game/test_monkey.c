// Random play through every screen, which is at its best under the sanitizers.
//
// MONKEY_SEED picks the play and MONKEY_ROUNDS asks for so many long tours in place of the short
// one. MONKEY_PLACES is a regular expression for the places to go to. G_MESSAGES_DEBUG=all lists
// the moves.
#include <glib/gstdio.h>
#include <inttypes.h>

#include "monkey/monkey.h"
#include "store/scratch.h"

#define RETURN_PERCENT 4 // of moves, or it would spend its time in the menus

typedef struct {
    int moves;                          // at each place
    int frame_percent, picture_percent; // of moves, after which one is checked
} VisitPlan;

static const VisitPlan SHORT_VISIT = {.moves = 25, .frame_percent = 10};
static const VisitPlan LONG_VISIT = {.moves = 300, .frame_percent = 10, .picture_percent = 1};

static uint64_t from_environment(const char *name, uint64_t otherwise)
{
    const char *text = g_getenv(name);
    return text ? g_ascii_strtoull(text, NULL, 10) : otherwise;
}

static void play_at(Monkey *monkey, int place, VisitPlan plan)
{
    // Each quality's shaders take seconds to compile, so only a long visit renders the others.
    monkey->shell->profile->settings.values[SETTING_QUALITY] = QUALITY_CHOICE_AUTO;
    monkey_check_picture(monkey);
    for (int move = 0; move < plan.moves; move++) {
        g_debug("-- in %s at tick %" PRId64, shell_top(monkey->shell)->kind->name,
                monkey->shell->ticks);
        if (random_chance(&monkey->random, RETURN_PERCENT))
            monkey_return(monkey, place);
        monkey_move(monkey);
        if (random_chance(&monkey->random, plan.frame_percent)) {
            monkey_check_state(monkey);
            monkey_check_frame(monkey);
        }
        if (random_chance(&monkey->random, plan.picture_percent))
            monkey_check_picture(monkey);
    }
    monkey_check_state(monkey);
}

TEST(random_play_breaks_no_screen)
{
    uint64_t seed = from_environment("MONKEY_SEED", 1),
             rounds = from_environment("MONKEY_ROUNDS", 0);
    assert_int_equal(g_chdir(g_get_home_dir()), 0);
    Monkey monkey;
    monkey_start(&monkey, seed);
    const char *places = g_getenv("MONKEY_PLACES");
    int missed = 0;
    for (uint64_t stop = 0; stop < MAX(rounds, 1) * PLACE_COUNT; stop++) {
        int place = (int)((seed + stop) % PLACE_COUNT);
        if (places && !g_regex_match_simple(places, place_name(place), 0, 0))
            continue;
        g_debug("==== to %s", place_name(place));
        monkey_write_files();
        monkey_visit(&monkey, place);
        if (!monkey_is_at(&monkey, place)) {
            print_message("# did not reach: %s\n", place_name(place));
            missed++;
        }
        play_at(&monkey, place, rounds > 0 ? LONG_VISIT : SHORT_VISIT);
    }
    print_message("# seed %" PRIu64 ": %" PRId64 " events, %" PRId64 " ticks, %" PRId64
                  " frames, %" PRId64 " rendered\n",
                  seed, monkey.events, monkey.shell->ticks, monkey.frames, monkey.renders);
    monkey_stop(&monkey);
    assert_int_equal(missed, 0);
}

// The test runs only if a write outside the scratch home is refused.
static int check_sandbox(void **state)
{
    make_home(state);
    g_autofree char *outside = g_dir_make_tmp("warren-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(outside, "file", NULL);
    g_autoptr(GBytes) nothing = g_bytes_new("", 0);
    bool escaped = file_write(path, nothing, NULL);
    g_remove(path);
    g_rmdir(outside);
    return escaped ? -1 : 0;
}

int main(void)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    g_setenv("MESA_SHADER_CACHE_DISABLE", "true", true); // it would be in the real home folder
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(random_play_breaks_no_screen, check_sandbox, remove_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
