// What a picture shows before the first tick, as `--screenshot` takes one.
#include "core/list.h"
#include "screens/city/city_play.h"
#include "testing.h"

TEST(cones_and_crates_stand_where_play_will_show_them)
{
    CityPlay play = city_play_new(city_new(world_new(1841), 0));
    LitterPiece *before = NULL;
    list_each (piece, play.litter.pieces)
        arrput(before, *piece);
    city_step(play.city, (CityControls){0});
    litter_step(&play.litter, play.city);
    assert_true(arrlen(before) > 20);
    assert_int_equal(arrlen(play.litter.pieces), arrlen(before));
    for (ptrdiff_t i = 0; i < arrlen(before); i++)
        assert_memory_equal(&play.litter.pieces[i].now, &before[i].now, sizeof before->now);
    arrfree(before);
    city_play_free(&play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cones_and_crates_stand_where_play_will_show_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
