// What a driver cannot see: the ground behind vehicles and buildings, the blind spots between the
// eyes and the mirrors, and the ground close round a high cab. Mirrors are taken to look from the
// eye, which is within a metre or so of the truth.
#pragma once

#include "accident/playback.h"

// Degrees from straight behind that a driver's mirrors cover between them. Zeros if there are none.
typedef struct {
    double left, right;
    bool has_middle; // or else they are door mirrors alone, and the vehicle hides what follows it
} MirrorCoverage;

// The view between two bearings, clockwise and at most a few degrees apart. Everything beyond the
// line between the two rays' ends is hidden.
typedef struct {
    Vec2 rays[2];     // unit length
    double depths[2]; // metres along each: 0 in a blind spot, and the range if clear
    double nears[2];  // metres along each that the driver's own vehicle hides; may pass the depth
    bool mirrored;    // it is seen only in a mirror
} SightWedge;

typedef struct {
    Vec2 eye;
    SightWedge *wedges; // a list that goes once round the eye, with no gap or overlap
} DriverSight;

// The position of the driver's eye, on the side of the vehicle that is further from the kerb.
Vec2 driver_eye(Obb obb, VehicleKind body, bool keeps_left);

MirrorCoverage driver_mirrors(VehicleKind body, bool keeps_left);

// Out to `range` metres. The nearest face of a vehicle or building is seen, and nothing behind it.
// People and bicycles hide nothing.
DriverSight driver_sight_new(const Scene *scene, const Playback *playback, int driver, double time,
                             double range);
void driver_sight_free(DriverSight *visibility);

// Whether any part of a vehicle is seen.
bool visibility_sees(const DriverSight *visibility, Obb obb);
