// Draws a reel's frames, and pipes them to ffmpeg.
#pragma once

#include "app/display.h"
#include "screens/shell/video_job.h"

// Starts at zero, which is idle.
typedef struct {
    GPid child;
    int pipe;
    char *path, *partial; // it is written under the second name, and renamed when whole
    Size size;
    int rate, frames, done;
} Video;

// Whether ffmpeg is installed. The error says how to get it.
bool video_is_possible(GError **error);

// Only one may be under way. Until it is idle, Ctrl+C or a kill removes its partial file.
bool video_start(Video *video, const Reel *reel, Size size, GError **error);

// Adds one frame, and updates the reel's progress. After the last, the file is whole and the
// video is idle. A failure leaves it idle too, and any earlier file of that name as it was.
bool video_advance(Video *video, Reel *reel, Display *display, Quality quality, GError **error);

// Harmless when idle.
void video_abandon(Video *video);
