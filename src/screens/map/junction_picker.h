// A real town's map, on which the player picks the spot for a new scene.
#pragma once

#include "screens/shell/shell.h"

typedef struct {
    World *world;   // the picker takes it over
    Screen *editor; // beneath the picker
    bool replaces;  // the player has already agreed to give up the editor's work
    void (*take_scene)(Screen *editor, Scene scene);
} JunctionPickerDef;

Screen *junction_picker_new(JunctionPickerDef def);
