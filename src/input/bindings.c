#include "input/bindings.h"

Bindings bindings_default(void)
{
    return (Bindings){{
        [ACTION_FORWARD] = {KEY_W},
        [ACTION_BACK] = {KEY_S},
        [ACTION_LEFT] = {KEY_A},
        [ACTION_RIGHT] = {KEY_D},
        [ACTION_BOOST] = {KEY_LEFT_SHIFT},
        [ACTION_HANDBRAKE] = {KEY_SPACE},
        [ACTION_RESET] = {KEY_R},
        [ACTION_CAMERA_MODE] = {KEY_T},
        [ACTION_FLY_IN] = {KEY_P},
        [ACTION_FURTHER] = {KEY_E, KEY_LEFT},
        [ACTION_NEARER] = {KEY_Q, KEY_RIGHT},
        [ACTION_DISTANCE_RESET] = {KEY_TAB},
        [ACTION_ANGLE_UP] = {KEY_UP},
        [ACTION_ANGLE_DOWN] = {KEY_DOWN},
        [ACTION_CURSOR] = {KEY_C},
        [ACTION_NEXT_TIME] = {KEY_N},
        [ACTION_FRAME_FIGURES] = {KEY_F3},
        [ACTION_ESCAPE] = {KEY_ESCAPE},
    }};
}
