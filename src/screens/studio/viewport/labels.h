// The text over the studio's picture: captions, name tags in 3D, and whose seat it is.
#pragma once

#include "draw/frame.h"
#include "screens/studio/plan/picture.h"

// At the foot of an area.
void labels_paint_caption(const Painter *painter, ScreenRect area, const Scene *scene, double time,
                          bool large);

typedef struct {
    int car;
    char *text;
    vec2s foot; // the point above the car, or where it will come into view
    ScreenRect area;
} NameTag3d;

// A new list of the tags of a 3D frame, all within an area; the caller frees each text too. Cars
// that collide come first, and bystanders have none. Tags rise to clear cars and each other, and
// wait at the area's edge for a car that is on its way.
NameTag3d *labels_place_name_tags(const Painter *painter, ScreenRect area,
                                  const PlanDrawParams *picture, const Frame *frame);

// Those tags, and then the labels of the list `marks` where they cover no tag or car.
void labels_paint_3d(const Painter *painter, ScreenRect area, const PlanDrawParams *picture,
                     const StopMark *marks, const Frame *frame);

// At the top left of an area. `speed` is in m/s.
void labels_paint_seat(const Painter *painter, ScreenRect area, const char *name, VehicleKind body,
                       double speed, SpeedUnit unit);

// Names a surface that is not dry, from a top left corner.
void labels_paint_surface(const Painter *painter, vec2s corner, RoadSurface surface);
