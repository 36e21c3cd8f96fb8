// The city's HUD: title, place, speedometer and hints.
#pragma once

#include "camera/camera.h"
#include "city/city.h"
#include "screens/shell/shell.h"

typedef struct {
    const City *city;
    const char *street; // or NULL
    CameraMode camera;
    double hour;
    double title;   // its opacity; the rest of the HUD fades in as it fades out
    double hints;   // their opacity
    bool brief;     // to leave room for a bunny run's board
    bool has_board; // a timed event's, in place of the caption
} CityHud;

// "Seed 1841" or "Coast, carrot cake", cut short if it is long. The caller frees it.
char *city_hud_seed_label(const Profile *profile, Seed seed);

void city_hud_paint(const CityHud *hud, const Shell *shell, const Painter *painter,
                    const Input *input);
