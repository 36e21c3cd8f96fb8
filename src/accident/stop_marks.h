// The thinking and braking distances of an emergency stop, as lines to draw on the road.
#pragma once

#include "accident/playback.h"

typedef enum { STOP_THINKING, STOP_BRAKING, STOP_PHASE_COUNT } StopPhase;

extern const char *const STOP_PHASE_TITLES[STOP_PHASE_COUNT];
extern const uint32_t STOP_PHASE_COLOURS[STOP_PHASE_COUNT]; // 0xRRGGBB

#define STOP_MARK_POINTS 17
#define STOP_MARK_WIDTH 0.7 // metres

// The track of the car's nose in one phase.
typedef struct {
    Vec2 points[STOP_MARK_POINTS];
    double metres; // of the whole phase
    bool is_whole; // the points cover all of it
    StopPhase phase;
    int car;
    bool is_what_if;
} StopMark;

typedef struct {
    const Scene *scene;
    const Playback *playback;
    const Playback *what_if; // of `what_if_scene`, or NULL
    int driver;              // whose stop is marked alone, if they make one; or SCENE_NONE
    double until;            // seconds: a stop shows only so far, unless a hit has cut it short
} StopMarkQuery;

// Returns a new list. The what-if's marks run beside the car's own, on the side of the kerb.
StopMark *stop_marks_new(StopMarkQuery query);

// Whether to draw from one point to the next: a what-if's mark is dashed.
static inline bool stop_mark_is_inked(const StopMark *mark, int from)
{
    return !mark->is_what_if || from % 3 != 1;
}

// Where a driver's hazard is marked: at the car's nose. The car must have one.
Vec2 stop_marks_hazard_point(const Scene *scene, const Playback *playback, int car);
