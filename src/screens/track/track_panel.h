// The track editor's side panel.
#pragma once

#include "screens/track/track_edit.h"

void track_panel(TrackEditor *editor, Ui *ui, ScreenRect area);

// The list of built-in tracks, which the panel opens.
void track_panel_builtins_popup(TrackEditor *editor, Ui *ui);
