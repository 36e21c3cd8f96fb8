// The surface of a course, meshed in pieces. Verges, tarmac and paint each have a depth layer, so
// where stretches cross or touch, the tarmac of each covers the lines and kerbs of the other.
#pragma once

#include "race/track/track_course.h"
#include "view/streets/streets.h"

typedef struct {
    const Course *course;
    bool centre_line;
    bool on_terrain;
    const Pose *grid; // a list of the cars' poses at the start
} TrackRoad;

int track_road_pieces(const Course *course);

// Bounds a piece's mesh, apart from the starting grid: that is meshed with piece 0, but lies on
// others.
Aabb track_road_bounds(const Course *course, int piece);

StreetMesh *track_road_mesh(const TrackRoad *road, int piece);
