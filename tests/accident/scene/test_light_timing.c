#include "accident/scene/light_timing.h"

#include "accident/xml_scenes.h"

enum { WEST_ARM, EAST_ARM, SOUTH_ARM, JUNCTION_BEFORE };

TEST(a_light_has_just_turned_and_only_its_own_junction_keeps_in_step)
{
    for (int step = 0; step < 200; step++) {
        Scene scene =
            scene_of(SCENE("<sign kind='light' position='-11,3.5' heading='90'/>"
                           "<sign kind='light' position='11,-3.5' heading='270'/>"
                           "<sign kind='light' position='3.5,11' heading='0' offset='15'/>"
                           "<sign kind='light' position='-55,3.5' heading='90' offset='4'/>"));
        double time = step * 0.373;
        SignalLight colour = step % 2 ? LIGHT_RED : LIGHT_GREEN;
        edit_turn_light(&scene, WEST_ARM, colour, time);
        for (int arm = WEST_ARM; arm <= EAST_ARM; arm++) {
            assert_int_equal(scene_sign_light(&scene.signs[arm], time), colour);
            assert_int_not_equal(scene_sign_light(&scene.signs[arm], time - 0.03), colour);
        }
        assert_int_equal(scene_sign_light(&scene.signs[SOUTH_ARM], time),
                         colour == LIGHT_RED ? LIGHT_GREEN : LIGHT_RED);
        assert_near(scene.signs[JUNCTION_BEFORE].offset, 4, 0);
        scene_free(&scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_light_has_just_turned_and_only_its_own_junction_keeps_in_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
