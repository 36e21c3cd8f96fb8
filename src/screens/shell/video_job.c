#include "screens/shell/video_job.h"

const char *const VIDEO_ENDINGS[] = {".mp4", ".webm", ".gif", NULL};
