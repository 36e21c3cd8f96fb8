// From a finish to a medal and a friend's race. A script cannot steer through a whole event, so
// here the computer's controls are handed over as the player's own.
#include "profile/unlocks.h"
#include "racing/contest_ai.h"
#include "screens/city/city_play.h"
#include "screens/city/events/event_challenge.h"
#include "screens/city/events/event_progress.h"
#include "screens/screen_table.h"
#include "testing.h"

#define EVENT "0,0/sprint-1"
#define CIRCUIT "0,0/circuit-1"

typedef struct {
    Screen level;
    CityPlay play;
} Player;

static Player start(const char *id)
{
    Shell *shell = shell_new(SCREEN_TABLE, profile_in_memory(), (Size){640, 360}, (Clipboard){0});
    Player player = {{.shell = shell},
                     city_play_new(city_new(world_generate(LAND_CLASSIC, 1841), 1))};
    CityPlay *play = &player.play;
    city_play_start_event(play, shell,
                          event_play_find(&play->events, shell, play->city->world, id));
    return player;
}

// Returns the share of the race in which it was level with the ghost. Backing out of a crash is
// not.
static double finish(Player *player)
{
    double level_for = 0;
    EventRun *run = &player->play.events.run;
    while (!event_run_is_over(run)) {
        CityControls controls = {0};
        if (run->phase == EVENT_RUNNING) {
            run->contest.on_autopilot = true;
            controls.car = contest_ai_step(&run->contest, 0, NULL);
            controls.reset = contest_ai_wants_reset(&run->contest, 0);
            run->contest.on_autopilot = false;
        }
        city_play_step(&player->play, player->level.shell, controls);
        if (fabs(ghost_pace_gap(&player->play.events.targets.pace, &run->contest)) < 0.05)
            level_for += TICK;
    }
    return level_for / run->seconds;
}

static void quit(Player *player)
{
    Profile *profile = player->level.shell->profile;
    city_play_free(&player->play);
    shell_free(player->level.shell);
    profile_free(profile);
}

TEST(a_finish_wins_a_vehicle_and_makes_a_challenge_whose_ghost_ends_at_the_line)
{
    Player me = start(EVENT), friend = start(EVENT);
    World *world = me.play.city->world;
    const Logbook *logbook = me.level.shell->profile->logbook;
    assert_true(event_progress_is_blank(me.level.shell));
    assert_false(event_challenge_make(&me.play.events, &me.level, world, &(WorldDef){0}, NULL));
    finish(&me);
    const EventRun *run = &me.play.events.run;
    assert_int_not_equal(run->medal, MEDAL_NONE);
    assert_int_equal(logbook_result(logbook, world_venue(world), EVENT)->medal, run->medal);
    assert_false(event_progress_is_blank(me.level.shell));
    TownEvent event = run->event;
    event_progress_load(me.level.shell, world, &event);
    assert_near(event.best, run->seconds, 0);
    event.length += 10;
    event_progress_load(me.level.shell, world, &event);
    assert_true(event.best == 0 && event.medal == run->medal);
    g_autofree char *news = unlocks_since(logbook, 0);
    assert_true(g_str_has_prefix(news, "Rally car"));

    Challenge sent = {0}, got = {0};
    assert_true(event_challenge_make(&me.play.events, &me.level, world, &(WorldDef){0}, &sent));
    g_autoptr(GBytes) file = challenge_to_xml(&sent);
    assert_in_range(g_bytes_get_size(file), 1, 30000);
    assert_true(challenge_from_xml(&got, "a.warren", file, NULL));
    assert_true(event_challenge_accept(&friend.play.events, &got));
    const LapTargets *targets = &friend.play.events.targets;
    assert_near(targets->challenge, run->seconds, 0);
    assert_true(vec2_within(pose_track_at(&targets->ghost, run->seconds).pose.position,
                            me.play.city->car.pose.position, 1));
    assert_between(finish(&friend), 0.8, 1);
    challenge_free(&sent);
    challenge_free(&got);
    quit(&me);
    quit(&friend);
}

TEST(the_same_drive_again_is_level_with_its_ghost_on_every_lap)
{
    Player me = start(CIRCUIT);
    assert_true(me.play.events.run.contest.laps > 1);
    assert_near(finish(&me), 0, 0);
    event_play_retry(&me.play.events, me.play.city);
    assert_between(finish(&me), 0.8, 1);
    quit(&me);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_finish_wins_a_vehicle_and_makes_a_challenge_whose_ghost_ends_at_the_line),
        cmocka_unit_test(the_same_drive_again_is_level_with_its_ghost_on_every_lap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
