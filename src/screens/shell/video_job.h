// A video that a screen wants made. The application draws its frames and pipes them to ffmpeg.
#pragma once

#include "core/soundscape.h"
#include "draw/frame.h"

typedef struct VideoJob VideoJob;
struct VideoJob {
    char *path;
    double seconds;
    void (*draw)(VideoJob *job, double time, Frame *frame); // after `frame_begin`

    // Fills an empty soundscape with what is heard at `to`, and the cues since `from`.
    void (*hear)(VideoJob *job, double from, double to, Soundscape *sound);

    // Set by the application.
    double progress; // 0 to 1
    bool finished;   // in success or failure; the player has been told which

    bool cancelled; // set by the screen, which must then wait for `finished`
};

// The file endings that choose a video's format. NULL-terminated.
extern const char *const VIDEO_ENDINGS[];
