// Passes clicks and drags on the plan to the editor's tools, handles and context menu.
#pragma once

#include "screens/studio/editor/context_menu.h"
#include "screens/studio/editor/handles.h"

// Zero is ready for use.
typedef struct {
    ScreenRect area; // the canvas's, in the last pass
    Handle *handles; // a list, as last offered
    Handle grabbed;  // the latest one
    ContextMenu menu;
} PlanInput;

void plan_input_free(PlanInput *input);

// Call when the scene has been replaced. Ends drags, and puts the tool down if nothing is selected.
void plan_input_reset(PlanInput *input, SceneEditor *editor);

// Runs the canvas, from `canvas_begin` to `canvas_end`. Call it before the panels.
void plan_input_begin(PlanInput *input, SceneEditor *editor, Ui *ui, ScreenRect area);

// Applies the canvas's event and shows the context menu. Call it after the panels, in any view.
void plan_input_end(PlanInput *input, SceneEditor *editor, Ui *ui);
