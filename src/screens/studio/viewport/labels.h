// The text over the studio's picture: captions, name tags in 3D, and whose seat it is.
#pragma once

#include "draw/frame.h"
#include "screens/studio/plan/picture.h"

// At the foot of an area.
void labels_paint_caption(const Painter *painter, ScreenRect area, const Scene *scene, double time,
                          bool large);

// Above each car in a 3D frame. A tag that would cover an earlier car's is left out.
void labels_paint_name_tags(const Painter *painter, const PlanDrawParams *picture,
                            const Frame *frame);

// At the top left of an area. `speed` is in m/s.
void labels_paint_seat(const Painter *painter, ScreenRect area, const char *name, double speed,
                       SpeedUnit unit);
