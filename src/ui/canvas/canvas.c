#include "ui/canvas/canvas.h"

#include "ui/widgets.h"

#define CANVAS_HELD (-3) // an id that no widget has
#define MAX_DISTANCE 1e7 // metres from the origin, along either axis
#define FIT_MARGIN (5 * UI_GRID)
#define BUTTON_WIDTH (11 * UI_GRID)

static const struct {
    double min, max;             // points to the metre
    double per_notch, per_press; // factors
    double per_second;           // with a trigger fully pressed
} ZOOM = {.min = 0.002, .max = 200, .per_notch = 1.2, .per_press = 1.5, .per_second = 5};

static const struct {
    double reach, slip;          // points: to a handle, and within a click
    double long_press;           // seconds
    double pan_speed, pad_speed; // points a second
} POINTER = {.reach = 12, .slip = 3, .long_press = 0.5, .pan_speed = 700, .pad_speed = 520};

// ---- The view

static Vec2 from_centre(const Canvas *canvas, vec2s point)
{
    vec2s middle = area_centre(canvas->area);
    return (Vec2){point.x - middle.x, point.y - middle.y};
}

vec2s canvas_point(const Canvas *canvas, Vec2 position)
{
    vec2s middle = area_centre(canvas->area);
    Vec2 offset =
        vec2_scale(canvas_turn(canvas, vec2_sub(position, canvas->centre)), canvas->scale);
    return v2(middle.x + offset.x, middle.y + offset.z);
}

Vec2 canvas_ground(const Canvas *canvas, vec2s point)
{
    return vec2_add_scaled(canvas->centre, from_centre(canvas, point), 1 / canvas->scale);
}

Aabb canvas_view(const Canvas *canvas)
{
    if (canvas->round.radius > 0)
        return aabb_around(canvas->centre, canvas->round.radius / canvas->scale);
    return (Aabb){canvas_ground(canvas, v2(0, 0)),
                  canvas_ground(canvas, v2(canvas->painter.width, canvas->painter.height))};
}

void canvas_end_drag(Canvas *canvas)
{
    canvas->drag = (CanvasDrag){.handle = CANVAS_NOTHING};
    canvas->hovered = CANVAS_NOTHING;
}

void canvas_place(Canvas *canvas, Painter painter, ScreenRect area)
{
    canvas->painter = painter;
    canvas->area = area;
    if (!canvas->auto_fit)
        return;
    Vec2 size = aabb_size(aabb_grow(canvas->fitted, 1));
    ScreenRect room = area_inset(area, FIT_MARGIN, FIT_MARGIN);
    canvas->centre = aabb_centre(canvas->fitted);
    canvas->scale = clamp(fmin(room.width / size.x, room.height / size.z), ZOOM.min, ZOOM.max);
}

Canvas canvas_round(const Painter *painter, vec2s middle, double radius, Pose pose, double scale)
{
    return (Canvas){.painter = *painter,
                    .area = area_around(middle, 2 * radius, 2 * radius),
                    .centre = pose.position,
                    .scale = scale,
                    .round = {.radius = radius, .up = vec2_from_heading(pose.heading)}};
}

void canvas_fit(Canvas *canvas, Aabb box)
{
    canvas->fitted = box;
    canvas->auto_fit = true;
    canvas_place(canvas, canvas->painter, canvas->area);
    canvas_end_drag(canvas);
}

// Moves the view so that some ground lies under a point.
static void pin_ground(Canvas *canvas, Vec2 ground, vec2s point)
{
    Vec2 centre = vec2_add_scaled(ground, from_centre(canvas, point), -1 / canvas->scale);
    canvas->centre = aabb_nearest(aabb_around((Vec2){0}, MAX_DISTANCE), centre);
    canvas->auto_fit = false;
}

void canvas_zoom(Canvas *canvas, vec2s about, double factor)
{
    Vec2 ground = canvas_ground(canvas, about);
    canvas->scale = clamp(canvas->scale * factor, ZOOM.min, ZOOM.max);
    pin_ground(canvas, ground, about);
}

static void pan(Canvas *canvas, vec2s points)
{
    vec2s middle = area_centre(canvas->area);
    if (points.x != 0 || points.y != 0)
        pin_ground(canvas, canvas_ground(canvas, glms_vec2_add(middle, points)), middle);
}

// ---- Handles and the pad's pointer

static void paint_shape(const Painter *painter, vec2s point, HandleShape shape, double radius,
                        Colour colour)
{
    if (shape != HANDLE_DIAMOND) {
        paint_dot(painter, point, radius, colour);
        return;
    }
    // A slanting line as wide as it is long.
    vec2s ends[] = {glms_vec2_subs(point, (float)radius / 2),
                    glms_vec2_adds(point, (float)radius / 2)};
    paint_line(painter, ends, 2, radius * M_SQRT2, colour);
}

void paint_handle(const Painter *painter, vec2s point, HandleStyle style, bool hovered)
{
    if (painter->opacity == 0)
        return;
    double radius = style.radius + 1.5 * (hovered || style.selected);
    if (hovered || style.selected)
        paint_dot(painter, point, radius + 7, colour_faded(UI_INK, 0.25));
    paint_shape(painter, point, style.shape, radius + (radius < 4 ? 1 : 2), UI_DARK_INK);
    paint_shape(painter, point, style.shape, radius, style.selected ? UI_ACCENT : style.colour);
}

static void paint_crosshair(const Painter *painter, vec2s point)
{
    paint_arc(painter, point, 1.5 * UI_GRID, 0, TAU, 4, UI_DARK_INK);
    paint_arc(painter, point, 1.5 * UI_GRID, 0, TAU, 2, UI_INK);
    paint_dot(painter, point, 1.5, UI_INK);
}

// ---- Input

// One tick's travel, slow near a stick's centre for fine work.
static vec2s stick_travel(const Input *input, Key left, Key right, Key up, Key down, double speed)
{
    vec2s push = v2(input_key_amount(input, right) - input_key_amount(input, left),
                    input_key_amount(input, down) - input_key_amount(input, up));
    return glms_vec2_scale(push, (float)(fmin(glms_vec2_norm(push), 1) * speed * TICK));
}

// The pointer pushes the view along once it meets the edge.
static void handle_pad(Canvas *canvas, const Input *input)
{
    vec2s wanted =
        glms_vec2_add(canvas->pointer, stick_travel(input, KEY_PAD_LEFT_STICK_LEFT,
                                                    KEY_PAD_LEFT_STICK_RIGHT, KEY_PAD_LEFT_STICK_UP,
                                                    KEY_PAD_LEFT_STICK_DOWN, POINTER.pad_speed));
    ScreenRect inside = area_clamped(area_around(wanted, 0, 0), canvas->area);
    canvas->pointer = v2(inside.x, inside.y);
    pan(canvas, glms_vec2_sub(wanted, canvas->pointer));
    pan(canvas, stick_travel(input, KEY_PAD_RIGHT_STICK_LEFT, KEY_PAD_RIGHT_STICK_RIGHT,
                             KEY_PAD_RIGHT_STICK_UP, KEY_PAD_RIGHT_STICK_DOWN, POINTER.pan_speed));
    double pull = input_key_amount(input, KEY_PAD_RIGHT_TRIGGER) -
                  input_key_amount(input, KEY_PAD_LEFT_TRIGGER);
    if (pull != 0)
        canvas_zoom(canvas, canvas->pointer, pow(ZOOM.per_second, pull * TICK));
}

static bool has_pointer(const Canvas *canvas, const Ui *ui)
{
    return ui_on_top_layer(ui) && (canvas->on_pad ? !ui_has_focus(ui) : !ui->pointer_taken);
}

void canvas_begin(Canvas *canvas, Ui *ui, ScreenRect area)
{
    canvas_place(canvas, ui->painter, area);
    canvas->nearest = CANVAS_NOTHING;
    canvas->nearest_distance = POINTER.reach;
    if (!ui_handles_input(ui))
        return;
    const Input *input = ui->input;
    bool was_on_pad = canvas->on_pad;
    if (!canvas->drag.button)
        canvas->on_pad = input->device == DEVICE_PAD;
    if (!canvas->on_pad)
        canvas->pointer = ui_pointer(ui);
    else if (!was_on_pad)
        canvas->pointer = area_centre(area);

    if (input->scroll != 0 && (has_pointer(canvas, ui) || canvas->drag.button))
        canvas_zoom(canvas, canvas->pointer, pow(ZOOM.per_notch, input->scroll));
    if (ui_has_focus(ui))
        return;
    pan(canvas, stick_travel(input, KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, POINTER.pan_speed));
    if (canvas->on_pad)
        handle_pad(canvas, input);
}

void canvas_handle(Canvas *canvas, int id, Vec2 position, HandleStyle style)
{
    vec2s point = canvas_point(canvas, position);
    if (!area_contains(area_inset(painter_area(&canvas->painter), -POINTER.reach, -POINTER.reach),
                       point))
        return;
    double gap = glms_vec2_distance(point, canvas->pointer);
    if (gap < canvas->nearest_distance) {
        canvas->nearest = id;
        canvas->nearest_distance = gap;
        canvas->nearest_position = position;
    }
    paint_handle(&canvas->painter, point, style, id == canvas->hovered);
}

void canvas_body(Canvas *canvas, int id, Vec2 position)
{
    if (canvas->nearest != CANVAS_NOTHING)
        return;
    canvas->nearest = id;
    canvas->nearest_position = position;
}

static CanvasEvent begin_drag(Canvas *canvas, Ui *ui)
{
    const bool *pressed = ui->input->pressed;
    Vec2 ground = canvas_ground(canvas, canvas->pointer);
    if (pressed[KEY_MOUSE_RIGHT] || pressed[KEY_PAD_X])
        return (CanvasEvent){.kind = CANVAS_MENU, .handle = canvas->nearest, .position = ground};
    Key button = pressed[KEY_MOUSE_LEFT]     ? KEY_MOUSE_LEFT
                 : pressed[KEY_MOUSE_MIDDLE] ? KEY_MOUSE_MIDDLE
                 : pressed[KEY_PAD_A]        ? KEY_PAD_A
                                             : KEY_NONE;
    if (!button)
        return (CanvasEvent){CANVAS_IDLE};
    if (button == KEY_MOUSE_LEFT)
        ui->held = CANVAS_HELD; // so that no widget lights up under the drag
    canvas->drag = (CanvasDrag){
        .button = button, .handle = CANVAS_NOTHING, .from = canvas->pointer, .at = ground};
    if (button == KEY_MOUSE_MIDDLE || canvas->nearest == CANVAS_NOTHING)
        return (CanvasEvent){CANVAS_IDLE};
    canvas->drag.handle = canvas->nearest;
    canvas->drag.at = canvas->nearest_position;
    canvas->drag.reach = vec2_scale(vec2_sub(canvas->nearest_position, ground), canvas->scale);
    return (CanvasEvent){
        .kind = CANVAS_GRAB, .handle = canvas->nearest, .position = canvas->nearest_position};
}

static CanvasEvent drag_handle(Canvas *canvas)
{
    CanvasDrag *drag = &canvas->drag;
    Vec2 to =
        vec2_add_scaled(canvas_ground(canvas, canvas->pointer), drag->reach, 1 / canvas->scale);
    if (!drag->moved || vec2_distance(to, drag->at) == 0)
        return (CanvasEvent){CANVAS_IDLE};
    drag->at = to;
    return (CanvasEvent){.kind = CANVAS_DRAG, .handle = drag->handle, .position = to};
}

static CanvasEvent drag_ground(Canvas *canvas, bool released)
{
    CanvasDrag *drag = &canvas->drag;
    CanvasEvent event = {.kind = CANVAS_IDLE, .handle = CANVAS_NOTHING, .position = drag->at};
    if (drag->moved)
        pin_ground(canvas, drag->at, canvas->pointer);
    else if (drag->button != KEY_MOUSE_MIDDLE && (released || drag->seconds >= POINTER.long_press))
        event.kind = released ? CANVAS_CLICK : CANVAS_MENU;
    return event;
}

static CanvasEvent update_drag(Canvas *canvas, const Input *input)
{
    CanvasDrag *drag = &canvas->drag;
    bool down = input->down[drag->button], released = input->released[drag->button];
    CanvasEvent event = {CANVAS_IDLE};
    drag->seconds += TICK;
    drag->moved |= glms_vec2_distance(canvas->pointer, drag->from) > POINTER.slip;
    if (down || released) // neither, once the window has lost focus
        event =
            drag->handle == CANVAS_NOTHING ? drag_ground(canvas, released) : drag_handle(canvas);
    if (!down || event.kind == CANVAS_MENU)
        canvas_end_drag(canvas);
    return event;
}

CanvasEvent canvas_end(Canvas *canvas, Ui *ui)
{
    if (canvas->on_pad && has_pointer(canvas, ui))
        paint_crosshair(&canvas->painter, canvas->pointer);
    CanvasEvent event = {CANVAS_IDLE};
    if (ui->pass != PASS_INPUT)
        return event;
    bool pointing = has_pointer(canvas, ui);
    if (!ui_on_top_layer(ui))
        canvas_end_drag(canvas);
    else if (canvas->drag.button)
        event = update_drag(canvas, ui->input);
    else if (pointing)
        event = begin_drag(canvas, ui);
    canvas->hovered = canvas->drag.button ? canvas->drag.handle
                      : pointing          ? canvas->nearest
                                          : CANVAS_NOTHING;
    return event;
}

void canvas_zoom_buttons(Canvas *canvas, Ui *ui, ScreenRect *column)
{
    vec2s middle = area_centre(canvas->area);
    if (ui_hotkey_button(ui, cut_top(column, UI_ROW), "Zoom in", BUTTON_PLAIN, KEY_PAGE_UP,
                         "The wheel zooms too, about the pointer"))
        canvas_zoom(canvas, middle, ZOOM.per_press);
    if (ui_hotkey_button(ui, cut_top(column, UI_ROW), "Zoom out", BUTTON_PLAIN, KEY_PAGE_DOWN,
                         "Drag the ground, or use the arrows, to look about"))
        canvas_zoom(canvas, middle, 1 / ZOOM.per_press);
}

void canvas_buttons(Canvas *canvas, Ui *ui, ScreenRect room, Aabb everything)
{
    ScreenRect column = cut_right(&room, BUTTON_WIDTH + 2 * UI_GAP);
    ScreenRect area = ui_panel(ui, cut_bottom(&column, 3 * UI_ROW + 4 * UI_GAP), UI_GAP);
    canvas_zoom_buttons(canvas, ui, &area);
    if (ui_hotkey_button(ui, area, "Fit", BUTTON_PLAIN, KEY_HOME, "Shows everything"))
        canvas_fit(canvas, everything);
}

Viewpoint canvas_viewpoint(const Canvas *canvas)
{
    const double field_of_view = TAU / 8;
    Aabb view = canvas_view(canvas);
    double height = aabb_size(view).z / 2 / tan(field_of_view / 2);
    return (Viewpoint){{aabb_centre(view)}, height, -TAU / 4, field_of_view};
}
