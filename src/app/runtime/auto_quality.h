// Dynamic resolution: chooses the quality and render scale that hold the monitor's rate.
// It goes by frame times alone, and reads no clock or device. Vsync hides any time to spare, so the
// only way to find some is to try a better step, and to wait longer after each try that fails.
#pragma once

#include "draw/quality.h"
#include "input/event.h"

#define MAX_SHRINKS 8
#define MAX_TRIMMED_FRAMES 8

typedef struct {
    Quality quality;
    int shrinks; // each leaves 71% of the scene's pixels, so four halve its width
} AutoStep;

typedef enum {
    AUTO_STEADY,
    AUTO_DESCENDING, // stepping down until frames are on time
    AUTO_PROBING,    // trying a better step
} AutoPhase;

// Frames that are judged together. Times are in seconds.
typedef struct {
    int count;
    double total;
    double slowest[MAX_TRIMMED_FRAMES]; // the slowest first
} FrameRun;

// Times are in seconds.
typedef struct {
    AutoStep step;
    Size size;     // of the picture
    double period; // of the monitor

    FrameRun run;
    double settling;              // left until frames count again
    double late_for, on_time_for; // without a break, at this step
    double at_full_rate_for;      // likewise, by the monitor's period and not by `tolerated`

    AutoPhase phase;
    AutoStep origin;                              // of the descent or the probe
    double origin_time;                           // of a frame there
    int failures[QUALITY_COUNT][MAX_SHRINKS + 1]; // of each step, lately
    double tolerated;                             // a frame time that no step could better, or 0
    int shortfalls;                               // descents that ended by tolerating one
} AutoQuality;

// It starts at that quality and at full size.
AutoQuality auto_quality_new(Quality quality);

// Call it before giving it each frame. After a change, it forgets which steps were too slow.
void auto_quality_set_display(AutoQuality *tuner, Size size, double refresh_rate);

// A frame of play, drawn at the present step. It may change the step.
void auto_quality_add_frame(AutoQuality *tuner, double seconds);

// A frame whose time means nothing, such as a menu's. The next few do not count either.
void auto_quality_skip_frame(AutoQuality *tuner);

// The scene's width and height, as a share of the picture's.
double auto_step_scale(AutoStep step);
