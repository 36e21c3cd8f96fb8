// The accident level's editing tools: handles on the plan, the side panel and the context menu.
#pragma once

#include <jansson.h>

#include "screens/studio/studio.h"

// Ends with an empty line.
extern const HelpLine DRAFTING_HELP[];

Drafting *drafting_new(void);
void drafting_free(Drafting *drafting);

// Call when the scene has been swapped for another. Ends drags, and keeps what it can of the
// selection.
void drafting_forget(Studio *studio);

// Either number may be SCENE_NONE. The clock stays where it is.
void drafting_select_car(Studio *studio, int car, int keyframe);

// Call if the car or road that a tool is adding to may be gone.
void drafting_stop_extending(Studio *studio);

// From `canvas_begin` to `canvas_end`, for the plan view.
void drafting_canvas(Studio *studio, Ui *ui, ScreenRect area);

// For any view. Needs 264 points by 584.
void drafting_panel(Studio *studio, Ui *ui, ScreenRect area);

// Call last.
void drafting_popups(Studio *studio, Ui *ui);

// For scripts: the tool, the selection, and the pixels of handles.
json_t *drafting_describe(const Studio *studio);
