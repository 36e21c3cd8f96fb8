#include "screens/studio/plan/street_names.h"

#include "accident/streets/street_labels.h"
#include "core/list.h"
#include "physics/obb.h"
#include "ui/canvas/paint.h"
#include "ui/paint/text.h"

#define MIN_SCALE 1.0 // points to the metre
#define MAX_NAMES 40  // in one picture
#define COPY_OPACITY 0.48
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

static bool is_free(const StreetLayout *layout, const ConvexPolygon *taken, Obb plate,
                    bool may_cover_road)
{
    ConvexPolygon outline = obb_polygon(plate);
    list_each (other, taken)
        if (convex_overlaps(other, &outline, 0))
            return false;
    for (int i = -1; i <= 1 && !may_cover_road; i++)
        if (street_layout_is_on_road(
                layout, vec2_add_scaled(plate.centre, plate.forward, i * plate.half_length)))
            return false;
    return true;
}

// On a pavement, where it hides no paint and no car hides it, or else on its own road. It is left
// out if it is too long, or the names in `taken` leave no room.
static bool place_plate(const Canvas *canvas, const StreetLayout *layout, const StreetLabel *label,
                        const ConvexPolygon *taken, Obb *plate)
{
    static const int SIDES[] = {-1, 1, 0};
    double text = ceil(text_width(&canvas->painter, TEXT_KEY, label->name)) + 1;
    double width = fmin(text, PLATE_SIZE.max_width) + 2 * PLATE_SIZE.padding;
    if (width > label->length * canvas->scale + PLATE_SIZE.overhang)
        return false;
    *plate = (Obb){.forward = label->direction,
                   .half_length = width / 2 / canvas->scale,
                   .half_width = PLATE_SIZE.height / 2 / canvas->scale};
    double aside = label->road_width / 2 +
                   fmax(SCENE_PAVEMENT_WIDTH / 2, plate->half_width + 2 / canvas->scale);
    for (size_t i = 0; i < G_N_ELEMENTS(SIDES); i++) {
        plate->centre =
            vec2_add_scaled(label->centre, vec2_right(label->direction), SIDES[i] * aside);
        if (is_free(layout, taken, *plate, SIDES[i] == 0))
            return true;
    }
    return false;
}

static void paint_plate(const Canvas *canvas, Obb plate, const char *name)
{
    canvas_fill(canvas, obb_polygon(plate).corners, 4, PLATE);
    ScreenRect area = area_around(canvas_point(canvas, plate.centre),
                                  2 * (plate.half_length * canvas->scale - PLATE_SIZE.padding),
                                  PLATE_SIZE.height);
    paint_turned_label(&canvas->painter, area, plate.forward, name);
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
    ConvexPolygon *taken = NULL;
    list_each (label, labels) {
        Obb plate;
        if (arrlen(taken) < MAX_NAMES && place_plate(canvas, layout, label, taken, &plate)) {
            paint_plate(canvas, plate, label->name);
            arrput(taken, obb_polygon(plate));
        }
    }
    arrfree(taken);
    arrfree(labels);
}
