// A video that a screen wants made. The application draws its frames and hands them to ffmpeg.
#pragma once

#include "draw/frame.h"

typedef struct Reel Reel;
struct Reel {
    char *path;
    double seconds;
    void (*draw)(Reel *reel, double time, Frame *frame); // fills a frame that has been begun

    // The application sets these.
    double progress; // 0 to 1
    bool over;       // whether it succeeded or not; the player has been told

    bool cancelled; // the screen then waits until it is over
};

// Those that a video's name may have. NULL ends them.
extern const char *const REEL_ENDINGS[];
