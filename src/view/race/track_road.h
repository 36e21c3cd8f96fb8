// The surface of a course, meshed in pieces. Its layers are levels of the backdrop, so where
// stretches cross or touch, the tarmac of each covers the lines and kerbs of the other.
#pragma once

#include "race/track/course.h"
#include "view/streets/streets.h"

typedef struct {
    const Course *course;
    bool centre_line;
    const Pose *grid; // a list of the cars' places at the start
} TrackRoad;

int track_road_pieces(const Course *course);

// Holds all that `track_road_mesh` makes of a piece, apart from the grid, which lies on others.
Aabb track_road_bounds(const Course *course, int piece);

StreetMesh *track_road_mesh(const TrackRoad *road, int piece);
