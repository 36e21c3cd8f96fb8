// Making a video of a scene.
#pragma once

#include "screens/shell/video_job.h"
#include "screens/studio/studio.h"

// Borrows the studio, which is as it was once each frame has been drawn.
VideoJob *filming_reel_new(Studio *studio, const char *path);
void filming_reel_free(VideoJob *reel);

// Asks where to, and then shows the progress.
void filming_offer(Studio *studio);
