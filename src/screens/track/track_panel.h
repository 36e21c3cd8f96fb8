// The track editor's side panel.
#pragma once

#include "screens/track/track_edit.h"

// Returns the place of its last row, whose widgets come after all the editor's others.
ScreenRect track_panel(TrackEditor *editor, Ui *ui, ScreenRect area);
void track_panel_last_row(TrackEditor *editor, Ui *ui, ScreenRect row);

// The menu of lands, which that row opens.
void track_panel_lands_popup(TrackEditor *editor, Ui *ui, ScreenRect row);

// The list of built-in tracks, which the panel opens.
void track_panel_builtins_popup(TrackEditor *editor, Ui *ui);
