#include "screens/studio/editor/plan_input.h"

#include "core/list.h"
#include "screens/studio/editor/picture_tool.h"
#include "screens/studio/editor/tools.h"

void plan_input_free(PlanInput *input)
{
    arrfree(input->handles);
}

void plan_input_reset(PlanInput *input, SceneEditor *editor)
{
    editor_cancel_drag(editor);
    list_clear(input->handles);
    input->menu.is_open = false;
    editor->has_first_click = false;
    if (editor_selected(editor).kind == ITEM_NONE)
        tool_choose(editor, TOOL_SELECT);
    if (editor->tool == TOOL_SELECT)
        input->area = (ScreenRect){0};
}

// The timeline grows with each car, which must not move the ground between two clicks.
static void keep_ground_still(PlanInput *input, Canvas *canvas, const Ui *ui, ScreenRect area)
{
    if (input->area.width == area.width && canvas->painter.height == ui->painter.height)
        canvas->centre.z += (area_centre(area).y - area_centre(input->area).y) / canvas->scale;
    input->area = area;
}

void plan_input_begin(PlanInput *input, SceneEditor *editor, Ui *ui, ScreenRect area)
{
    Canvas *canvas = editor->canvas;
    if (ui->pass != PASS_PAINT)
        keep_ground_still(input, canvas, ui, area);
    canvas_begin(canvas, ui, area);
    list_clear(input->handles);
    if (editor->tool == TOOL_SELECT)
        handles_offer(editor, ui, &input->handles);
    else if (ui->pass == PASS_PAINT && editor->tool == TOOL_PICTURE_SCALE)
        picture_tool_paint(editor);
    else if (ui->pass == PASS_PAINT && ui_on_top_layer(ui) &&
             (canvas->on_pad || !ui->pointer_taken))
        tool_paint_preview(editor, input_shift(ui->input));

    CanvasEvent event = canvas_end(canvas, ui);
    if (ui->pass != PASS_INPUT)
        return;
    editor->pending_event = event;
    if (event.kind == CANVAS_GRAB || event.kind == CANVAS_MENU)
        input->grabbed = event.handle == CANVAS_NOTHING ? (Handle){.item = NO_ITEM}
                                                        : input->handles[event.handle];
    if (event.kind == CANVAS_GRAB)
        canvas->auto_fit = false; // or the view would follow the drag
}

static void apply_event(PlanInput *input, SceneEditor *editor, CanvasEvent event, bool force_angle)
{
    Vec2 point = aabb_nearest(aabb_around((Vec2){0}, MAX_COORDINATE), event.position);
    switch (event.kind) {
    case CANVAS_IDLE:
        break;
    case CANVAS_GRAB:
        editor_select(editor, input->grabbed.item);
        break;
    case CANVAS_DRAG:
        handle_drag(editor, input->grabbed, point, force_angle);
        break;
    case CANVAS_CLICK:
        tool_click(editor, point, force_angle);
        break;
    case CANVAS_MENU:
        if (editor->tool == TOOL_SELECT)
            context_menu_open(&input->menu, editor, input->grabbed.item, point);
        else
            tool_finish(editor);
        break;
    }
}

void plan_input_end(PlanInput *input, SceneEditor *editor, Ui *ui)
{
    if (ui->pass == PASS_INPUT) {
        apply_event(input, editor, editor->pending_event, input_shift(ui->input));
        editor->pending_event = (CanvasEvent){.kind = CANVAS_IDLE};
    }
    context_menu_widgets(&input->menu, editor, ui);
}
