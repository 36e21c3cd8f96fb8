// Exports a video of a scene, as the viewport shows it, with titles, captions and sound.
#pragma once

#include "screens/shell/video_job.h"
#include "screens/studio/viewport/viewport.h"

// Borrows the viewport.
VideoJob *video_export_new(Viewport *viewport, const char *path);
void video_export_free(VideoJob *job);

// Asks for a file, and then shows the progress.
void video_export_open_dialog(Viewport *viewport);
