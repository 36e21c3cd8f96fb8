// The host: the machine's side of the shell. It provides a display, sound, the clipboard and the
// player's files.
#pragma once

#include "app/runtime/display.h"
#include "app/runtime/video_encoder.h"
#include "audio/audio.h"

typedef struct {
    const Options *options;
    Shell *shell;
    Display display; // when headless, it opens for the first picture
    VideoEncoder encoder;
    Audio *audio;    // NULL when headless
    char *clipboard; // stands in for the desktop's when there is no window
    WorldDef world;  // the last one printed
} Host;

// Makes the shell, with no screen. The host must not move afterwards.
void host_start(Host *host, const Options *options);
void host_stop(Host *host);

// Does nothing if it is open. The shell needs a level by now.
bool host_open_display(Host *host, GError **error);

// Does what the shell has asked for, and saves what has changed. Call once a frame.
void host_update(Host *host, const Loop *loop);
