// The state that the parts of the accident level's screen share.
#pragma once

#include "accident/layout.h"
#include "accident/playback.h"
#include "screens/shell.h"
#include "ui/canvas.h"

typedef struct Drafting Drafting;

typedef struct {
    Screen screen;
    Scene scene;
    Playback playback; // of the scene; `studio_edited` keeps these two up to date
    Layout layout;
    Canvas canvas;
    double time; // seconds into the scene
    bool playing;
    Drafting *drafting; // the editing tools' own state
} Studio;

typedef enum {
    EDITED_CARS,    // or the impact model, or the buildings
    EDITED_STREETS, // roads or signs
    EDITED_WORDS,   // the title, a caption, a name, a colour or a lock
} Edited;

// Call after each change to the scene, other than to its `view`. Makes a step for undo.
void studio_edited(Studio *studio, Edited what);

// Shows the list of lessons and presets.
void studio_browse(Studio *studio);
