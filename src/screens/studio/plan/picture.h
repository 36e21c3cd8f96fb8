// The data that the plan's layers paint: a scene at one time, and its cars.
#pragma once

#include "accident/stop_marks.h"
#include "accident/streets/street_layout.h"
#include "ui/hud.h"

typedef struct {
    const Scene *scene;
    const StreetLayout *layout;
    const Playback *playback;
    const Texture *underlay;  // of the scene's picture, or NULL
    const Scene *ghost_scene; // both NULL, or the accident or the what-if to overlay
    const Playback *ghost;
    bool ghost_is_what_if;
    double time; // seconds
    int driver;  // the car to highlight and to show the blind spots of, or SCENE_NONE
    bool presenting;
    SpeedUnit unit;
} PlanDrawParams;

// A car at the picture's time.
typedef struct {
    const SceneCar *car;
    CarSnapshot state;
    Obb extent; // as it is painted, which for a person is larger than life
    bool highlighted, bystander;
    bool unseen; // by the picture's driver, while blind spots are shown
} PlanCar;

// A bystander is background traffic: in a scene of many cars, one in a dull colour that is not hit.
bool plan_is_bystander(const PlanDrawParams *picture, int car);

// Returns a new list. While presenting, the marks grow as the car goes.
StopMark *plan_stop_marks(const PlanDrawParams *picture);

// `ahead` and `right` run from -1 to 1 across the outline.
static inline Vec2 plan_body_point(Obb outline, double ahead, double right)
{
    return vec2_add_scaled(
        vec2_add_scaled(outline.centre, outline.forward, ahead * outline.half_length),
        vec2_right(outline.forward), right * outline.half_width);
}
