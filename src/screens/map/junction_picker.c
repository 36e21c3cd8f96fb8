#include "screens/map/junction_picker.h"

#include "screens/editing/save_prompt.h"
#include "screens/map/map_labels.h"
#include "screens/map/map_view.h"
#include "screens/map/street_names.h"
#include "screens/shared/screen_canvas.h"
#include "screens/shared/world_capture.h"
#include "ui/canvas/paint.h"
#include "ui/widgets.h"

#define SNAP_POINTS 28.0  // from the pointer to a junction
#define SNAP_METRES 25.0  // likewise, if that is further
#define PICKING_SCALE 0.5 // points to the metre, below which streets are too close to tell apart
#define CLOSE_SCALE 1.2   // to which a click on a wider view zooms in

static const HelpLine HELP[] = {
    {NULL, "Choosing a junction"},
    {"Click", "Take the junction; from afar, zoom in"},
    {"Enter", "Take the one that is marked"},
    {"Drag, arrows", "Pan"},
    {"Wheel, Page up, Page down", "Zoom"},
    {"Home", "Show the whole town"},
    {"Esc", "Cancel"},
    {0},
};

typedef struct {
    Screen screen;
    JunctionPickerDef def;
    MapCache *cache;
    Canvas canvas;
    Place place;        // that a click would take
    bool follows_mouse; // or else the middle of the view, which the arrow keys move
} JunctionPicker;

static Canvas placed_canvas(const Screen *screen, Painter painter)
{
    return map_view_placed(((const JunctionPicker *)screen)->canvas, painter);
}

static bool is_close(const Canvas *canvas)
{
    return canvas->scale >= PICKING_SCALE;
}

static void aim_at(JunctionPicker *self, Vec2 point)
{
    double reach = fmax(SNAP_METRES, SNAP_POINTS / fmax(self->canvas.scale, PICKING_SCALE));
    self->place = place_near(self->def.world, point, reach);
}

// `picker` holds a pointer to it, since the prompt frees what it is given.
static void make_scene(Screen *editor, void *picker)
{
    JunctionPicker *self = *(JunctionPicker **)picker;
    self->def.take_scene(editor, world_capture_place(self->def.world, &self->place));
    self->screen.closed = true;
}

static void choose(JunctionPicker *self, Ui *ui)
{
    Canvas *canvas = &self->canvas;
    if (!is_close(canvas)) {
        canvas_zoom(canvas, canvas_point(canvas, self->place.centre), CLOSE_SCALE / canvas->scale);
    } else if (!self->place.has_roads) {
        ui->refused = true;
    } else if (self->def.replaces) {
        make_scene(self->def.editor, (void *)&self);
    } else {
        save_prompt_before_replacing(self->def.editor, make_scene,
                                     g_memdup2((void *)&self, sizeof(void *)));
    }
}

static void follow_input(JunctionPicker *self, Ui *ui, CanvasEvent event)
{
    const Input *input = ui->input;
    const Canvas *canvas = &self->canvas;
    for (Key key = KEY_UP; key <= KEY_RIGHT; key++)
        self->follows_mouse &= !input->down[key];
    self->follows_mouse |= input->motion.x != 0 || input->motion.y != 0;
    if (event.kind == CANVAS_CLICK)
        aim_at(self, event.position);
    else if (canvas->on_pad || (self->follows_mouse && !ui->pointer_taken))
        aim_at(self, canvas_ground(canvas, canvas->pointer));
    else
        aim_at(self, canvas->centre);
    bool entered = !ui_has_focus(ui) && (ui_key(ui, KEY_ENTER) || ui_key(ui, KEY_KEYPAD_ENTER));
    if (event.kind == CANVAS_CLICK || entered)
        choose(self, ui);
}

static void paint_caption(const JunctionPicker *self, const Ui *ui)
{
    bool on_pad = ui->input->device == DEVICE_PAD;
    if (!is_close(&self->canvas))
        hud_caption(&ui->painter, "Where did it happen?",
                    on_pad ? "A zooms in" : "Click near the spot to zoom in");
    else if (!self->place.has_roads)
        hud_caption(&ui->painter, "No road here", "Point at a junction or a street");
    else
        hud_caption(&ui->painter, self->place.title,
                    on_pad ? "A makes a scene of the square"
                           : "Click to make a scene of the square");
}

static void widgets(Screen *screen, Ui *ui)
{
    JunctionPicker *self = (JunctionPicker *)screen;
    Canvas *canvas = &self->canvas;
    CanvasEvent event = map_view_input(canvas, ui);
    paint_caption(self, ui);
    map_view_paint_scale(canvas);
    ScreenRect area = map_view_buttons(canvas, ui, 2);
    if (ui_hotkey_button(ui, cut_top(&area, UI_ROW), "Whole town", BUTTON_PLAIN, KEY_HOME,
                         "Shows all of the map"))
        canvas_fit(canvas, world_home_town(self->def.world)->bounds);
    screen->closed |= ui_button(ui, area, "Cancel", BUTTON_PLAIN);
    ui_key_tooltip(ui, "Back to the scene as it was", KEY_ESCAPE);
    screen->closed |= ui_escape(ui);
    if (ui_handles_input(ui) && !screen->closed)
        follow_input(self, ui, event);
}

static void paint_place(const Canvas *canvas, const Place *place)
{
    ConvexPolygon square = convex_from_aabb(place->area);
    canvas_fill_box(canvas, place->area, colour_faded(UI_ACCENT, 0.14));
    canvas_outline(canvas, square.corners, square.count, 5, UI_DARK_INK);
    canvas_outline(canvas, square.corners, square.count, 2.5, UI_ACCENT);
    HandleStyle dot = {
        .shape = HANDLE_ROUND, .radius = place->is_at_junction ? 6 : 3.5, .colour = UI_ACCENT};
    paint_handle(&canvas->painter, canvas_point(canvas, place->centre), dot, false);
}

static void draw(Screen *screen, ViewParams view_params, G_GNUC_UNUSED double blend, Frame *frame)
{
    const JunctionPicker *self = (const JunctionPicker *)screen;
    frame->viewpoint = view_params.viewpoint;
    Canvas canvas = screen_canvas_in_frame(screen, frame);
    MapStyle style = map_view_style(&canvas);
    map_cache_set_waiting(self->cache,
                          screen->shell->is_scripted || screen->shell->taking_screenshot);
    map_paint_ground(&canvas, self->cache, &style);
    if (self->place.has_roads)
        paint_place(&canvas, &self->place);
    map_paint_street_names(&canvas, self->cache);
    map_paint_names(&canvas, self->cache, TEXT_KEY, NULL);
    hud_credit(&canvas.painter, canvas.area, world_source(self->def.world)->credit);
}

static json_t *describe(const Screen *screen)
{
    const Place *place = &((const JunctionPicker *)screen)->place;
    json_t *state = map_view_describe(screen);
    json_object_set_new(json_object_get(state, "map"), "place",
                        place->has_roads ? json_pack("{s:s, s:f, s:f}", "title", place->title, "x",
                                                     place->centre.x, "z", place->centre.z)
                                         : json_null());
    return state;
}

static void destroy(Screen *screen)
{
    JunctionPicker *self = (JunctionPicker *)screen;
    map_cache_free(self->cache);
    world_free(self->def.world);
}

Screen *junction_picker_new(JunctionPickerDef def)
{
    static const ScreenKind KIND = {
        .name = "junction-picker",
        .widgets = widgets,
        .view_params = screen_canvas_view_params,
        .draw = draw,
        .describe = describe,
        .destroy = destroy,
        .canvas = placed_canvas,
    };
    JunctionPicker *self = screen_new(&KIND, sizeof *self);
    const Town *town = world_home_town(def.world);
    self->def = def;
    self->cache = map_cache_new(def.world);
    self->screen.title = g_strconcat("map of ", town->name, NULL);
    self->screen.help = HELP;
    self->screen.is_plan = true;
    self->screen.handles_drops = true; // by ignoring them
    canvas_fit(&self->canvas, town->bounds);
    return &self->screen;
}
