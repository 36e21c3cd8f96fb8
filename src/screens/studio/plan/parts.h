// The layers of the plan, from the bottom up.
#pragma once

#include "core/list.h"
#include "screens/studio/plan.h"
#include "ui/canvas/paint.h"

#define PLAN_SHADOW ((Colour){14, 20, 36, 70})
#define PLAN_SHADOW_SLANT ((Vec2){0.6, 0.8}) // the way that shadows fall

// A car at the picture's time.
typedef struct {
    const SceneCar *car;
    CarSnapshot moment;
    bool selected, bystander;
    bool unseen; // by the selected driver, while blind spots are shown
} Figure;

void plan_paint_streets(const Canvas *canvas, const StreetLayout *layout);
void plan_paint_skids(const Canvas *canvas, const PlanPicture *picture);
void plan_paint_solids(const Canvas *canvas, const Solid *solids);
void plan_paint_paths(const Canvas *canvas, const PlanPicture *picture);
void plan_paint_vehicles(const Canvas *canvas, const Figure *figures, double time);
void plan_paint_ghost(const Canvas *canvas, const SceneCar *car, Obb outline);
void plan_paint_signs(const Canvas *canvas, const SceneSign *signs, double time);
void plan_paint_impacts(const Canvas *canvas, const Collision *collisions, double time);
void plan_paint_tags(const Canvas *canvas, const PlanPicture *picture, const Figure *figures);

// In a scene of many cars, one in a dull colour that takes no hit is there only as traffic.
bool plan_is_bystander(const PlanPicture *picture, int car);

// Where a sign is drawn, in points, for tags to keep clear of.
ScreenRect plan_sign_area(const Canvas *canvas, const SceneSign *sign);

// `ahead` and `right` run from -1 to 1 across the outline.
static inline Vec2 plan_body_point(Obb outline, double ahead, double right)
{
    return vec2_add_scaled(
        vec2_add_scaled(outline.centre, outline.forward, ahead * outline.half_length),
        vec2_right(outline.forward), right * outline.half_width);
}
