// Renders a video's sound, with no sound device.
#pragma once

#include <glib.h>

#include "screens/shell/video_job.h"

// A scratch file of 16-bit little-endian stereo at AUDIO_RATE, which the caller closes; or -1.
int soundtrack_record(VideoJob *job, GError **error);
