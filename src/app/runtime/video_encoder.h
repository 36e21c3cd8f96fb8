// Draws a video job's frames, and pipes them to ffmpeg with its sound.
#pragma once

#include "app/runtime/display.h"
#include "platform/child.h"
#include "screens/shell/video_job.h"

// Zero-initialised, it is idle.
typedef struct {
    Child ffmpeg;
    char *path, *partial; // it is written under the second name, and renamed when whole
    Size size;
    int rate, frame_count, frames_written;
} VideoEncoder;

// Whether ffmpeg is installed. The error says how to get it.
bool video_encoder_is_installed(GError **error);

// Only one may be under way. Until it is idle, Ctrl+C or a kill removes its partial file.
bool video_encoder_start(VideoEncoder *encoder, VideoJob *job, Size size, bool mute,
                         GError **error);

// Adds one frame, and updates the job's progress. After the last, the file is whole and the encoder
// is idle. A failure leaves it idle too, and any earlier file of that name as it was.
bool video_encoder_add_frame(VideoEncoder *encoder, VideoJob *job, Display *display,
                             Quality quality, GError **error);

// Stops ffmpeg, and removes the partial file. Does nothing when idle.
void video_encoder_abort(VideoEncoder *encoder);
