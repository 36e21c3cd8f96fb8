// Where a picture is taken from. There is no roll: the horizon stays level.
#pragma once

#include "core/geometry.h"

typedef struct {
    Pose pose;
    double height;        // metres above the ground
    double pitch;         // radians; positive looks up
    double field_of_view; // radians, from the bottom of the picture to its top
} Viewpoint;

// Nothing nearer to the eye than this is drawn, in metres.
#define VIEWPOINT_NEAR 0.3

static inline Viewpoint viewpoint_lerp(Viewpoint from, Viewpoint to, double t)
{
    return (Viewpoint){
        .pose = pose_lerp(from.pose, to.pose, t),
        .height = lerp(from.height, to.height, t),
        .pitch = lerp(from.pitch, to.pitch, t),
        .field_of_view = lerp(from.field_of_view, to.field_of_view, t),
    };
}
