// What is written over the city.
#pragma once

#include "camera/camera.h"
#include "city/city.h"
#include "screens/screen.h"

typedef struct {
    const City *city;
    CameraMode camera;
    double hour;
    double title; // its opacity; the rest shows as it goes
    double hints; // their opacity
    bool shows_figures;
} CityHud;

void city_hud_draw(const CityHud *hud, const Shell *shell, const Input *input, Frame *frame);
