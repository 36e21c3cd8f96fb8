#include "core/list.h"
#include "testing.h"
#include "world/streets/parking_bays.h"

static Vec2 *rectangle(Aabb box)
{
    Vec2 *corners = NULL;
    for (int i = 0; i < 4; i++)
        arrput(corners, convex_from_aabb(box).corners[i]);
    return corners;
}

// Counts the bays of a car park of a size, with aisles along it at some values of z.
static int count_bays(Vec2 size, const double *aisles, int count, RoadKind kind)
{
    Parcel parcel = {.bounds = {{-20, -20}, {80, 80}}};
    parcel.outline = rectangle(parcel.bounds);
    arrput(parcel.areas, ((CoverArea){COVER_CAR_PARK, {rectangle((Aabb){{0, 0}, size})}}));
    Road roads[2];
    const Road **list = NULL;
    for (int i = 0; i < count; i++) {
        roads[i] = (Road){.kind = kind, .width = 5, .bounds = parcel.bounds};
        arrput(roads[i].points, ((Vec2){-10, aisles[i]}));
        arrput(roads[i].points, ((Vec2){60, aisles[i]}));
        arrput(list, &roads[i]);
    }
    BayRow *rows = parking_bays_new(&parcel, list);
    int bays = 0;
    list_each (row, rows)
        bays += row->count;
    for (int i = 0; i < count; i++)
        arrfree(roads[i].points);
    holed_polygon_free(&parcel.areas->polygon);
    arrfree(parcel.areas);
    arrfree(parcel.outline);
    arrfree(list);
    arrfree(rows);
    return bays;
}

TEST(an_aisle_has_bays_on_each_side_that_has_room)
{
    assert_int_equal(count_bays((Vec2){50, 14}, (double[]){7}, 1, ROAD_SERVICE), 40);
    assert_int_equal(count_bays((Vec2){50, 11}, (double[]){7}, 1, ROAD_SERVICE), 20);
    assert_int_equal(count_bays((Vec2){50, 14}, (double[]){7}, 1, ROAD_STREET), 0);
}

TEST(close_aisles_share_one_row_and_closer_ones_have_none_between_them)
{
    assert_int_equal(count_bays((Vec2){50, 28}, (double[]){7, 21}, 2, ROAD_SERVICE), 80);
    assert_int_equal(count_bays((Vec2){50, 25}, (double[]){7, 18}, 2, ROAD_SERVICE), 60);
    assert_int_equal(count_bays((Vec2){50, 22}, (double[]){7, 15}, 2, ROAD_SERVICE), 40);
}

TEST(a_row_of_only_a_few_bays_is_left_out)
{
    assert_int_equal(count_bays((Vec2){10, 14}, (double[]){7}, 1, ROAD_SERVICE), 8);
    assert_int_equal(count_bays((Vec2){8, 14}, (double[]){7}, 1, ROAD_SERVICE), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_aisle_has_bays_on_each_side_that_has_room),
        cmocka_unit_test(close_aisles_share_one_row_and_closer_ones_have_none_between_them),
        cmocka_unit_test(a_row_of_only_a_few_bays_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
