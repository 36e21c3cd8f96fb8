#include "screens/studio/editor/picture_tool.h"

#include "ui/canvas/paint.h"

#define MIN_SPAN 6.0 // points between the clicks: any nearer, and they are a double click

void picture_tool_click(SceneEditor *editor, Vec2 point)
{
    editor->scale_click_count %= 2;
    if (editor->scale_click_count == 1 &&
        vec2_distance(editor->scale_clicks[0], point) * editor->canvas->scale < MIN_SPAN)
        return;
    editor->scale_clicks[editor->scale_click_count++] = point;
    editor_select(editor, whole_item(ITEM_PICTURE, 0));
    if (editor->scale_click_count == 2)
        editor_shell(editor)->ui.field_to_edit = PICTURE_DISTANCE_FIELD;
}

double picture_tool_distance(const SceneEditor *editor)
{
    return editor->scale_click_count == 2
               ? vec2_distance(editor->scale_clicks[0], editor->scale_clicks[1])
               : 0;
}

bool picture_tool_set_distance(SceneEditor *editor, double metres)
{
    Underlay *underlay = &editor->document->scene.underlay;
    bool scaled = underlay_scale(underlay, metres / picture_tool_distance(editor));
    editor_commit(editor, scaled, CHANGE_STREETS, "That would make the picture over 100 km across");
    if (scaled)
        canvas_fit(editor->canvas, underlay_bounds(underlay));
    return scaled;
}

const char *picture_tool_advice(const SceneEditor *editor)
{
    static const char *const ADVICE[] = {
        "To set the scale, click two points whose distance you know.",
        "Click the second point. Far apart is more exact.",
        "Type how far apart they really are, in metres, and press Enter.",
    };
    return ADVICE[editor->scale_click_count];
}

// Edged in dark ink, so that it shows on white paper too.
void picture_tool_paint(const SceneEditor *editor)
{
    const Canvas *canvas = editor->canvas;
    Vec2 pointer = canvas_ground(canvas, canvas->pointer), ends[2];
    for (int i = 0; i < 2; i++)
        ends[i] = i < editor->scale_click_count ? editor->scale_clicks[i] : pointer;
    canvas_paint_line(canvas, ends[0], ends[1], 4.5, UI_DARK_INK);
    canvas_paint_line(canvas, ends[0], ends[1], 2, UI_ACCENT);
    HandleStyle dot = {.shape = HANDLE_ROUND, .radius = 4, .colour = UI_ACCENT};
    for (int i = 0; i < 2; i++)
        paint_handle(&canvas->painter, canvas_point(canvas, ends[i]), dot, false);
}
