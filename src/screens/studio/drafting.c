#include "core/list.h"
#include "screens/studio/drafting_parts.h"

const HelpLine DRAFTING_HELP[] = {
    {NULL, "Editing"},
    {"Click", "Select, or use the tool"},
    {"Drag", "Move a handle, or pan"},
    {"Hold, right click", "Open the menu"},
    {"Shift", "Keep a road to 15° steps"},
    {"Enter, Esc", "Put the tool down"},
    {"Insert", "Add a keyframe"},
    {"Delete", "Remove the selection"},
    {"L  B", "Linear or Bézier"},
    {"T  E", "Twist or twist-bender"},
    {0},
};

Drafting *drafting_new(void)
{
    Drafting *drafting = g_new0(Drafting, 1);
    drafting->other = NO_THING;
    return drafting;
}

void drafting_free(Drafting *drafting)
{
    arrfree(drafting->handles);
    g_free(drafting);
}

void drafting_forget(Studio *studio)
{
    Drafting *drafting = studio->drafting;
    canvas_end_drag(&studio->canvas);
    list_clear(drafting->handles);
    drafting->event = (CanvasEvent){CANVAS_IDLE};
    drafting->menu_open = drafting->has_start = false;
    if (things_selected(studio).kind == THING_NONE) {
        drafting->other = NO_THING;
        tool_take(studio, TOOL_SELECT);
    }
    if (drafting->tool == TOOL_SELECT)
        drafting->stage = (ScreenRect){0};
}

void drafting_select_car(Studio *studio, int car, int keyframe)
{
    studio->scene.view.car = car;
    studio->scene.view.keyframe = keyframe;
    studio->drafting->selects_car = true;
}

void drafting_stop_extending(Studio *studio)
{
    studio->drafting->extends = false;
}

// The timeline grows with each car, which must not move the ground between two clicks.
static void hold_ground(Studio *studio, const Ui *ui, ScreenRect area)
{
    Canvas *canvas = &studio->canvas;
    ScreenRect *stage = &studio->drafting->stage;
    if (stage->width == area.width && canvas->painter.height == ui->painter.height)
        canvas->centre.z += (area_centre(area).y - area_centre(*stage).y) / canvas->scale;
    *stage = area;
}

void drafting_canvas(Studio *studio, Ui *ui, ScreenRect area)
{
    Drafting *drafting = studio->drafting;
    Canvas *canvas = &studio->canvas;
    if (ui->pass != PASS_PAINT)
        hold_ground(studio, ui, area);
    canvas_begin(canvas, ui, area);
    list_clear(drafting->handles);
    if (drafting->tool == TOOL_SELECT)
        handles_offer(studio, ui);
    else if (ui->pass == PASS_PAINT && ui_on_top_layer(ui) &&
             (canvas->on_pad || !ui->pointer_taken))
        tool_paint_preview(studio, input_shift(ui->input));

    CanvasEvent event = canvas_end(canvas, ui);
    if (ui->pass != PASS_INPUT)
        return;
    drafting->event = event;
    if (event.kind == CANVAS_GRAB || event.kind == CANVAS_MENU)
        drafting->held =
            event.handle == CANVAS_NOTHING ? (Handle){NO_THING} : drafting->handles[event.handle];
    if (event.kind == CANVAS_GRAB)
        canvas->auto_fit = false; // or the view would follow the drag
}

static void open_menu(Studio *studio, Vec2 point)
{
    Drafting *drafting = studio->drafting;
    Thing thing = drafting->held.thing;
    if (thing.kind == THING_NONE)
        thing = things_at(studio, point);
    // A car stays selected over a road, so that a keyframe can be added there.
    bool keeps = thing.kind == THING_NONE || (thing.kind == THING_ROAD && thing.part == WHOLE &&
                                              things_selected(studio).kind == THING_CAR);
    if (!keeps)
        things_select(studio, thing);
    drafting->menu_open = true;
    drafting->menu_at = point;
}

static void obey(Studio *studio, CanvasEvent event, bool squarely)
{
    Drafting *drafting = studio->drafting;
    Vec2 point = aabb_nearest(aabb_around((Vec2){0}, MAX_COORDINATE), event.position);
    switch (event.kind) {
    case CANVAS_IDLE:
        break;
    case CANVAS_GRAB:
        things_select(studio, drafting->held.thing);
        break;
    case CANVAS_DRAG:
        handles_drag(studio, drafting->held, point, squarely);
        break;
    case CANVAS_CLICK:
        tool_click(studio, point, squarely);
        break;
    case CANVAS_MENU:
        if (drafting->tool == TOOL_SELECT)
            open_menu(studio, point);
        else
            tool_finish(studio);
        break;
    }
}

void drafting_popups(Studio *studio, Ui *ui)
{
    Drafting *drafting = studio->drafting;
    if (ui->pass == PASS_INPUT) {
        obey(studio, drafting->event, input_shift(ui->input));
        drafting->event = (CanvasEvent){CANVAS_IDLE};
    }
    if (drafting->menu_open)
        context_menu(studio, ui);
}

// ---- For scripts

static json_t *describe_thing(Thing thing)
{
    static const char *const KINDS[THING_KIND_COUNT] = {NULL,   "car",  "caption",
                                                        "road", "sign", "building"};
    if (thing.kind == THING_NONE)
        return json_null();
    return json_pack("{s:s, s:i, s:o}", "kind", KINDS[thing.kind], "index", thing.index, "part",
                     thing.part == WHOLE ? json_null() : json_integer(thing.part));
}

static json_t *describe_pixel(const Canvas *canvas, Vec2 position)
{
    vec2s point = canvas_point(canvas, position);
    return json_pack("[f, f]", point.x * canvas->painter.scale, point.y * canvas->painter.scale);
}

json_t *drafting_describe(const Studio *studio)
{
    const Drafting *drafting = studio->drafting;
    const Canvas *canvas = &studio->canvas;
    json_t *handles = json_array();
    list_each (handle, drafting->handles) {
        json_t *entry = describe_thing(handle->thing);
        json_object_update_new(entry, json_pack("{s:b, s:f, s:f, s:o}", "tip", handle->is_tip, "x",
                                                handle->position.x, "z", handle->position.z,
                                                "pixel", describe_pixel(canvas, handle->position)));
        json_array_append_new(handles, entry);
    }
    return json_pack("{s:s, s:s, s:o, s:o, s:f, s:o}", "tool", TOOL_NAMES[drafting->tool], "advice",
                     advice_text(studio), "selected", describe_thing(things_selected(studio)),
                     "origin", describe_pixel(canvas, (Vec2){0}), "pixels_per_metre",
                     canvas->scale * canvas->painter.scale, "handles", handles);
}
