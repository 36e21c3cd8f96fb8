#include "screens/studio/plan/street_names.h"

#include "accident/streets/street_labels.h"
#include "core/list.h"
#include "ui/paint/text.h"

#define MIN_SCALE 1.0 // points to the metre
#define COPY_OPACITY 0.42
#define PLATE ((Colour){236, 234, 226, 235})

// Points.
static const struct {
    double height, padding;
    double max_width; // a longer name is cut short
    double overhang;  // by which a plate may be longer than its place
} PLATE_SIZE = {.height = 17, .padding = 6, .max_width = 260, .overhang = 16};

// Turns all that has been painted from a vertex onwards, so that east becomes `direction`, and then
// moves it by `nudge` pixels.
static void turn_painted(const Painter *painter, ptrdiff_t first, vec2s about, Vec2 direction,
                         Vec2 nudge)
{
    Vertex *vertices = painter->overlay->mesh.vertices;
    Vec2 pivot = {round(about.x * painter->scale), round(about.y * painter->scale)};
    for (ptrdiff_t i = first; i < arrlen(vertices); i++) {
        vec3s *position = &vertices[i].position;
        Vec2 turned = vec2_add_scaled(vec2_add_scaled(pivot, direction, position->x - pivot.x),
                                      vec2_right(direction), position->y - pivot.z);
        position->x = (float)(turned.x + nudge.x);
        position->y = (float)(turned.z + nudge.z);
    }
}

// Glyphs are not filtered, so slanting ones would be jagged. Faint copies, a little apart, are not.
static void paint_turned_label(const Painter *painter, ScreenRect area, Vec2 direction,
                               const char *text)
{
    static const Vec2 NUDGES[] = {{-0.1, -0.3}, {0.3, -0.1}, {0.1, 0.3}, {-0.3, 0.1}};
    bool slants = fabs(direction.x * direction.z) > 1e-6;
    for (size_t i = 0; i < (slants ? G_N_ELEMENTS(NUDGES) : 1); i++) {
        ptrdiff_t first = arrlen(painter->overlay->mesh.vertices);
        paint_label(painter, area, ALIGN_CENTRE, TEXT_KEY,
                    colour_faded(UI_DARK_INK, slants ? COPY_OPACITY : 1), text);
        turn_painted(painter, first, area_centre(area), direction, slants ? NUDGES[i] : (Vec2){0});
    }
}

// On the pavement, where it hides no paint and no car hides it.
static void paint_name(const Canvas *canvas, const StreetLabel *label)
{
    const Painter *painter = &canvas->painter;
    double width =
        fmin(ceil(text_width(painter, TEXT_KEY, label->name)) + 1, PLATE_SIZE.max_width) +
        2 * PLATE_SIZE.padding;
    if (width > label->length * canvas->scale + PLATE_SIZE.overhang)
        return;
    double aside = label->road_width / 2 +
                   fmax(SCENE_PAVEMENT_WIDTH / 2, (PLATE_SIZE.height / 2 + 2) / canvas->scale);
    vec2s centre =
        canvas_point(canvas, vec2_add_scaled(label->centre, vec2_right(label->direction), -aside));
    ScreenRect plate = area_around(centre, width, PLATE_SIZE.height);
    ptrdiff_t first = arrlen(painter->overlay->mesh.vertices);
    paint_panel(painter, plate, UI_GAP, PLATE);
    turn_painted(painter, first, centre, label->direction, (Vec2){0});
    paint_turned_label(painter, area_inset(plate, PLATE_SIZE.padding, 0), label->direction,
                       label->name);
}

void plan_paint_street_names(const Canvas *canvas, const StreetLayout *layout)
{
    if (canvas->scale < MIN_SCALE)
        return;
    ScreenRect area = canvas->area;
    StreetLabel *labels = street_labels(
        layout,
        aabb_spanning(canvas_ground(canvas, v2(area.x, area.y)),
                      canvas_ground(canvas, v2(area.x + area.width, area.y + area.height))));
    list_each (label, labels)
        paint_name(canvas, label);
    arrfree(labels);
}
