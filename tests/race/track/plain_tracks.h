// Tracks whose measurements are known. Both run clockwise, 10 m wide and unsmoothed.
#pragma once

#include "core/list.h"
#include "race/track/track.h"

// From the origin, east and then south.
static inline Track square_track(double side)
{
    const Vec2 corners[] = {{0, 0}, {side, 0}, {side, side}, {0, side}};
    Track track = {0};
    for (int i = 0; i < 4; i++)
        arrput(track.vertices, ((TrackVertex){corners[i], 10}));
    return track;
}

static inline Track ring_track(double radius, int vertices)
{
    Track track = {0};
    for (int i = 0; i < vertices; i++) {
        Vec2 position = vec2_scale(vec2_from_heading(TAU * i / vertices), radius);
        arrput(track.vertices, ((TrackVertex){position, 10}));
    }
    return track;
}
