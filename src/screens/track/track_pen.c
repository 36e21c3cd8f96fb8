#include "screens/track/track_pen.h"

#include "core/list.h"
#include "race/import/sketch.h"
#include "ui/canvas/paint.h"

#define VEIL ((Colour){18, 30, 34, 190}) // over the road that is to be replaced
#define MAX_STROKE_POINTS 20000

// In points.
static const struct {
    double step;   // between those that are kept
    double tremor; // of a hand
    double least_width, dash, ring;
} PEN = {.step = 2, .tremor = 11, .least_width = 9, .dash = 9, .ring = 14};

void track_pen_toggle(TrackEditor *editor, Ui *ui)
{
    editor->holds_pen ^= true;
    editor->selected = NO_VERTEX;
    arrfree(editor->stroke);
    canvas_end_drag(&editor->canvas);
    *ui_focus_id(ui) = UI_NOTHING; // which hands a pad to the canvas
}

// The dashes show how the loop would be closed.
static void paint_stroke(const TrackEditor *editor)
{
    const Canvas *canvas = &editor->canvas;
    StripPoint *strip = NULL;
    double width = fmax(track_edit_width(editor, NO_VERTEX), PEN.least_width / canvas->scale);
    list_each (point, editor->stroke)
        arrput(strip, ((StripPoint){*point, width, UI_ACCENT}));
    if (arrlen(strip) > 1)
        canvas_paint_strip(canvas, strip, (int)arrlen(strip), false, 0);
    arrfree(strip);

    Vec2 start = editor->stroke[0], end = arrlast(editor->stroke);
    int dashes = (int)fmin(vec2_distance(start, end) * canvas->scale / (2 * PEN.dash), 200);
    for (int i = 0; i < dashes; i++)
        canvas_paint_line(canvas, vec2_lerp(end, start, (i + 0.25) / dashes),
                          vec2_lerp(end, start, (i + 0.75) / dashes), 2, UI_FAINT_INK);
    paint_arc(&canvas->painter, canvas_point(canvas, start), PEN.ring, 0, TAU, 2.5, UI_INK);
}

static void paint_prompt(const Ui *ui, ScreenRect area)
{
    const char *text = ui->input->device == DEVICE_PAD
                           ? "Hold A and steer the pointer round a loop. X cancels"
                           : "Drag round a loop, and let go. A right click cancels";
    ScreenRect panel = area_around(v2(area_centre(area).x, area.y + UI_ROW),
                                   text_width(&ui->painter, TEXT_BODY, text) + 4 * UI_GRID, UI_ROW);
    paint_panel(&ui->painter, panel, UI_RADIUS, UI_ACCENT);
    paint_label(&ui->painter, panel, ALIGN_CENTRE, TEXT_BODY, UI_DARK_INK, text);
}

static void extend_stroke(TrackEditor *editor, Vec2 position)
{
    if (!editor->stroke ||
        (arrlen(editor->stroke) < MAX_STROKE_POINTS &&
         vec2_distance(position, arrlast(editor->stroke)) * editor->canvas.scale >= PEN.step))
        arrput(editor->stroke, position);
}

static void finish_stroke(TrackEditor *editor)
{
    Shell *shell = editor->screen.shell;
    Sketch sketch = {editor->stroke, PEN.tremor / editor->canvas.scale,
                     track_edit_width(editor, NO_VERTEX)};
    Track track = {0};
    g_autoptr(GError) error = NULL;
    bool is_track = track_from_sketch(&track, sketch, &error);
    arrfree(editor->stroke);
    shell_play_cue(shell, is_track ? CUE_CONFIRM : CUE_REFUSE);
    if (!is_track) {
        shell_notify(shell, "No track yet: %s.", error->message);
        return;
    }
    track.title =
        g_strdup(document_path(editor->screen.document) ? editor->track.title : "Drawn track");
    track.land = editor->track.land;
    editor->holds_pen = false;
    editor->runner.lap_fraction = 0;
    track_edit_restore(editor, track);
    document_mark_edited(editor->screen.document);
}

void track_pen_draw(TrackEditor *editor, Ui *ui, ScreenRect area)
{
    Canvas *canvas = &editor->canvas;
    canvas_begin(canvas, ui, area);
    if (ui->pass == PASS_PAINT) {
        paint_panel(&ui->painter, painter_area(&ui->painter), 0, VEIL);
        if (editor->stroke)
            paint_stroke(editor);
        else
            paint_prompt(ui, area);
    }
    canvas_body(canvas, 0, canvas_ground(canvas, canvas->pointer));
    CanvasEvent event = canvas_end(canvas, ui);
    if (ui->pass != PASS_INPUT)
        return;
    if (event.kind == CANVAS_GRAB || event.kind == CANVAS_DRAG)
        extend_stroke(editor, event.position);
    if (event.kind == CANVAS_MENU || ui->input->pressed[KEY_PAD_X] ||
        (editor->stroke && ui->input->pressed[KEY_MOUSE_RIGHT]))
        track_pen_toggle(editor, ui);
    else if (editor->stroke && !canvas->drag.button)
        finish_stroke(editor);
}
