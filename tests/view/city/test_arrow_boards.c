#include "city/events/street_course.h"
#include "city/events/town_events.h"
#include "racing/contest.h"
#include "testing.h"
#include "view/city/events/arrow_boards.h"

#define SPAN 15.0 // metres either side of a corner's middle

static double turn_about(const Course *course, double distance)
{
    return angle_between(course_at(course, distance - SPAN).heading,
                         course_at(course, distance + SPAN).heading);
}

static bool is_signed(const ArrowBoard *boards, const Course *course, double distance, int side)
{
    list_each (board, boards)
        if (board->is_corner && board->side == side &&
            fabs(course_between(course, distance, board->distance)) < 2 * SPAN)
            return true;
    return false;
}

// Returns how many places were sharp.
static int check_corners(World *world, const TownEvent *event)
{
    Contest contest = {0};
    street_course_lay(&contest, world, event);
    const Course *course = &contest.course;
    ArrowBoard *boards = arrow_boards_plan(world, event, course);
    int sharp = 0;
    for (int at = (int)contest.start; at < arrlast(contest.checkpoints).distance; at += 5) {
        double turn = turn_about(course, at);
        if (fabs(turn) < 1.2)
            continue;
        sharp++;
        if (!is_signed(boards, course, at, turn > 0 ? 1 : -1))
            fail_msg("%s has no board for a turn of %.1f at %d m", event->id, turn, at);
    }
    list_each (board, boards) {
        CoursePoint beside = course_at(course, board->distance);
        if (board->is_corner)
            assert_true(vec2_distance(beside.position, board->pose.position) > beside.width / 2);
    }
    arrfree(boards);
    contest_free(&contest);
    return sharp;
}

TEST(every_sharp_corner_has_a_board_beside_the_road_that_points_its_way)
{
    for (Land land = 0; land < LAND_COUNT; land++) {
        World *world = world_generate(land, 3);
        TownEvents town = {.town = *world_town_at(world, world_source(world)->start.position)};
        town_events_complete(&town, world);
        int sharp = 0;
        list_each (event, town.events)
            if (event->kind == EVENT_SPRINT || event->kind == EVENT_CIRCUIT)
                sharp += check_corners(world, event);
        assert_true(sharp > 20);
        town_events_free(&town);
        world_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sharp_corner_has_a_board_beside_the_road_that_points_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
