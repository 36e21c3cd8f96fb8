// Games that die in mid-save, or save at the same moment. Each is a child process, which this
// file's own rename, unlink and flock halt at a chosen step, so that no outcome depends on timing.
#define _GNU_SOURCE // NOLINT: for RTLD_NEXT
#include "profile/profile.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../store/scratch.h"
#include "core/list.h"
#include "store/folders.h"
#include "store/picture.h"

#define OLD_LAP 60 // seconds
#define SHARED_TRACK 1

static const ScoreKey SHARED_SCORE_KEY = {.seed = 0, .generator = 1, .rules = 1};

typedef struct {
    int number; // of its own track, seed and setting
    double lap; // on the shared track
    int halt;   // a signal that it raises
    int steps;  // of changing the disk, before it does
} Game;

static Game this_game;

static void take_step(void)
{
    if (this_game.halt && this_game.steps-- == 0)
        raise(this_game.halt);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved
int rename(const char *from, const char *to)
{
    take_step();
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int unlink(const char *path)
{
    take_step();
    return unlinkat(AT_FDCWD, path, 0);
}

// Stops where it would wait, so that the test can tell.
int flock(int file, int operation)
{
    int (*real_flock)(int, int) = NULL;
    *(void **)&real_flock = dlsym(RTLD_NEXT, "flock");
    if (real_flock(file, operation | LOCK_NB) == 0)
        return 0;
    raise(SIGSTOP);
    return real_flock(file, operation);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

// The ghost is as many metres east as the lap took seconds.
static void offer_lap(Profile *profile, uint64_t track, double seconds)
{
    PoseTrack ghost = {0};
    pose_track_add(&ghost, (TimedPose){0, (Pose){{seconds, 0}}});
    records_offer_lap(profile->records, (LapClass){track, 1}, "Ring", seconds, &ghost);
    pose_track_free(&ghost);
}

static double lap_with_its_ghost(Profile *profile, uint64_t track)
{
    double seconds = 0;
    PoseTrack ghost = {0};
    assert_true(records_best_lap(profile->records, (LapClass){track, 1}, &seconds, &ghost));
    assert_non_null(ghost.poses);
    assert_near(pose_track_at(&ghost, 0).pose.position.x, seconds, 0);
    pose_track_free(&ghost);
    return seconds;
}

static const Setting OWN_SETTINGS[] = {SETTING_VOLUME, SETTING_SHAKE, SETTING_DEAD_ZONE};

static int points_for(double lap)
{
    return 1000 - (int)lap;
}

// Waits after each change, so that the steps are the same every time.
static void play(Game game)
{
    this_game = game;
    Profile *profile = profile_load();
    offer_lap(profile, SHARED_TRACK, game.lap);
    saver_wait(profile->saver);
    offer_lap(profile, 100 + game.number, game.lap);
    saver_wait(profile->saver);
    records_offer_score(profile->records, SHARED_SCORE_KEY, points_for(game.lap));
    profile_add_recent_seed(profile, (Seed){.number = (uint64_t)game.number});
    profile->settings.values[OWN_SETTINGS[game.number]] = 1;
    profile_free(profile);
    g_autoptr(GBytes) png = g_bytes_new_static("PNG", 3);
    g_free(picture_save("view", png));
}

// This process must never save, since a child would inherit the saver's pool without its threads.
static pid_t start(Game game)
{
    pid_t child = fork();
    if (child == 0) {
        play(game);
        _exit(0);
    }
    return child;
}

// Waits until it has ended, which is true, or been stopped or killed.
static bool finishes(pid_t child)
{
    int status = 0;
    assert_int_equal(waitpid(child, &status, WUNTRACED), child);
    if (WIFEXITED(status))
        assert_int_equal(WEXITSTATUS(status), 0);
    return WIFEXITED(status);
}

static void resume(pid_t child)
{
    kill(child, SIGCONT);
    assert_true(finishes(child));
}

static void start_afresh(void)
{
    assert_int_equal(remove_home(NULL) | make_home(NULL), 0);
    assert_true(finishes(start((Game){0, OLD_LAP})));
}

static void assert_kept(Profile *profile, Game game)
{
    assert_near(lap_with_its_ghost(profile, 100 + game.number), game.lap, 0);
    assert_int_equal(profile->settings.values[OWN_SETTINGS[game.number]], 1);
    assert_null(profile_take_notice(profile));
}

TEST(a_game_killed_at_any_step_leaves_the_old_record_or_the_new_with_its_ghost)
{
    Game game = {1, 50, SIGKILL};
    for (bool finished = false; !finished; game.steps++) {
        start_afresh();
        finished = finishes(start(game));
        Profile *profile = profile_load();
        double lap = lap_with_its_ghost(profile, SHARED_TRACK);
        assert_true(lap == game.lap || (lap == OLD_LAP && !finished));
        assert_true(records_best_score(profile->records, SHARED_SCORE_KEY) >= points_for(OLD_LAP));
        assert_kept(profile, (Game){0, OLD_LAP});
        profile_free(profile);
        assert_true(finishes(start((Game){2, 55}))); // no lock is left behind
    }
    assert_true(game.steps > 5);
}

// False if the first has no such step.
static bool overlap(Game first, Game second)
{
    start_afresh();
    pid_t halted = start(first);
    if (finishes(halted))
        return false;
    pid_t rival = start(second);
    bool rival_waits = !finishes(rival);
    resume(halted);
    if (rival_waits)
        resume(rival);

    Profile *profile = profile_load();
    double best = fmin(first.lap, second.lap);
    assert_near(lap_with_its_ghost(profile, SHARED_TRACK), best, 0);
    assert_int_equal(records_best_score(profile->records, SHARED_SCORE_KEY), points_for(best));
    assert_int_equal(arrlen(profile->recent_seeds), 3);
    g_autoptr(GBytes) png = g_bytes_new_static("PNG", 3);
    assert_mentions(picture_save("view", png), "view-4.png");
    assert_kept(profile, first);
    assert_kept(profile, second);
    profile_free(profile);
    return true;
}

TEST(a_second_game_that_saves_at_any_step_of_the_first_loses_nothing_of_either)
{
    Game first = {1, 50, SIGSTOP};
    while (overlap(first, (Game){2, 45}) && overlap(first, (Game){2, 55}))
        first.steps++;
    assert_true(first.steps > 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(a_game_killed_at_any_step_leaves_the_old_record_or_the_new_with_its_ghost),
        home_test(a_second_game_that_saves_at_any_step_of_the_first_loses_nothing_of_either),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
