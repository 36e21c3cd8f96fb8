#include "screens/studio/plan/name_tags.h"

#include "core/list.h"
#include "screens/studio/plan/people.h"
#include "screens/studio/plan/signs.h"
#include "ui/canvas/paint.h"

#define MAX_TAGS 24
#define MAX_NAME_LENGTH 20 // characters

typedef struct {
    char *name, *note;
    TextStyle bold, plain;
    double name_width;
    ScreenRect area;
} NameTag;

static ScreenRect area_of(const Canvas *canvas, Obb outline)
{
    Aabb box = obb_bounds(outline);
    Vec2 size = vec2_scale(aabb_size(box), canvas->scale);
    return area_around(canvas_point(canvas, outline.centre), size.x, size.z);
}

static char *short_name(const char *name)
{
    if (g_utf8_strlen(name, -1) <= MAX_NAME_LENGTH)
        return g_strdup(name);
    g_autofree char *start = g_utf8_substring(name, 0, MAX_NAME_LENGTH - 1);
    return g_strconcat(start, "…", NULL);
}

// A car that never moves, such as a parked van, shows no speed.
static NameTag tag_new(const PlanDrawParams *picture, const PlanCar *shown)
{
    double size = picture->presenting ? 15 : 12;
    double speed = vec2_length(shown->state.kinematics.velocity);
    int car = (int)(shown->car - picture->scene->cars);
    NameTag tag = {.name = short_name(SCENE_CAR_LABEL(picture->scene, car)),
                   .bold = {.size = size, .bold = true},
                   .plain = {.size = size}};
    if (shown->state.fallen > 0 && picture->time >= playback_rest_time(picture->playback, car))
        tag.note = g_strdup_printf("thrown %.1f m", playback_thrown(picture->playback, car));
    else if (arrlen(shown->car->keyframes) == 1 && !shown->state.off_path)
        tag.note = g_strdup(shown->unseen ? "unseen" : "");
    else
        tag.note = g_strdup_printf("%.0f %s%s", speed * picture->unit.per_metre_a_second,
                                   picture->unit.name, shown->unseen ? " · unseen" : "");
    return tag;
}

static void measure_tag(const Painter *painter, NameTag *tag)
{
    double size = tag->bold.size;
    tag->name_width = text_width(painter, tag->bold, tag->name);
    double note_width = *tag->note ? text_width(painter, tag->plain, tag->note) + size / 2 : 0;
    tag->area =
        (ScreenRect){.width = tag->name_width + note_width + 2.2 * size, .height = 1.7 * size};
}

// Tries each side of the car, nearer and then further, starting on its right, towards the kerb.
static ScreenRect find_place(const Canvas *canvas, ScreenRect tag, Obb outline,
                             const ScreenRect *occupied)
{
    static const double BEARINGS[] = {90, -90, 135, -135, 45, -45, 180, 0}; // degrees from ahead
    ScreenRect car = area_of(canvas, outline), best = tag;
    vec2s middle = area_centre(car);
    double best_hidden = INFINITY;
    for (size_t i = 0; i < 3 * G_N_ELEMENTS(BEARINGS) && best_hidden > 0; i++) {
        size_t ring = i / G_N_ELEMENTS(BEARINGS);
        Vec2 direction = vec2_from_heading(vec2_heading(outline.forward) +
                                           radians(BEARINGS[i % G_N_ELEMENTS(BEARINGS)]));
        double gap = UI_GRID + (double)ring * (tag.height + UI_GAP);
        double distance =
            fmin(((car.width + tag.width) / 2 + gap) / fmax(fabs(direction.x), 1e-6),
                 ((car.height + tag.height) / 2 + gap) / fmax(fabs(direction.z), 1e-6));
        ScreenRect candidate = area_clamped(
            area_around(v2(middle.x + direction.x * distance, middle.y + direction.z * distance),
                        tag.width, tag.height),
            canvas->area);
        double hidden = 0;
        list_each (other, occupied)
            hidden += area_overlap(candidate, *other);
        if (hidden < best_hidden) {
            best_hidden = hidden;
            best = candidate;
        }
    }
    return best;
}

static void paint_leader_line(const Canvas *canvas, ScreenRect tag, const PlanCar *shown)
{
    Obb outline = shown->extent;
    Aabb box = {canvas_ground(canvas, v2(tag.x, tag.y)),
                canvas_ground(canvas, v2(tag.x + tag.width, tag.y + tag.height))};
    Vec2 from = aabb_nearest(aabb_grow(box, -UI_GAP / canvas->scale), outline.centre);
    Vec2 offset = vec2_sub(from, outline.centre);
    double ahead = vec2_dot(offset, outline.forward) / outline.half_length;
    double right = vec2_cross(outline.forward, offset) / outline.half_width;
    double beyond = fmax(1, fmax(fabs(ahead), fabs(right)));
    canvas_paint_line(canvas, from, plan_body_point(outline, ahead / beyond, right / beyond), 1.25,
                      colour_faded(UI_INK, 0.8));
}

void plan_paint_swatch(const Painter *painter, vec2s centre, double radius, const SceneCar *car)
{
    paint_dot(painter, centre, radius + 1, UI_FAINT_INK);
    paint_dot(painter, centre, radius, colour_hex(car->colour));
}

static void paint_tag(const Painter *painter, const NameTag *tag, const PlanCar *shown,
                      bool highlighted)
{
    double size = tag->bold.size, x = tag->area.x + 1.55 * size, y = area_centre(tag->area).y;
    if (highlighted)
        paint_panel(painter, area_inset(tag->area, -1.5, -1.5), tag->area.height, UI_ACCENT);
    paint_panel(painter, tag->area, tag->area.height, highlighted ? UI_DARK_INK : UI_DARK_PANEL);
    plan_paint_swatch(painter, v2(tag->area.x + 0.85 * size, y), size / 3, shown->car);
    paint_text(painter, x, y, ALIGN_LEFT, tag->bold, UI_INK, tag->name);
    paint_text(painter, x + tag->name_width + size / 2, y, ALIGN_LEFT, tag->plain, UI_FAINT_INK,
               tag->note);
}

// Returns a new list of the areas that cars and signs cover.
static ScreenRect *occupied_areas(const Canvas *canvas, const Scene *scene, const PlanCar *cars)
{
    ScreenRect *occupied = NULL;
    list_each (shown, cars)
        arrput(occupied, area_of(canvas, shown->extent));
    Aabb view = canvas_view(canvas);
    list_each (sign, scene->signs)
        if (aabb_distance(view, sign->pose.position) == 0 && arrlen(occupied) < SCENE_MAX_CARS)
            arrput(occupied, plan_sign_area(canvas, sign));
    return occupied;
}

// Frees the tag's text.
static void add_tag(const Canvas *canvas, NameTag tag, const PlanCar *shown, bool highlighted,
                    ScreenRect **occupied)
{
    measure_tag(&canvas->painter, &tag);
    tag.area = find_place(canvas, tag.area, shown->extent, *occupied);
    arrput(*occupied, area_inset(tag.area, -2, -2));
    paint_leader_line(canvas, tag.area, shown);
    paint_tag(&canvas->painter, &tag, shown, highlighted);
    g_free(tag.name);
    g_free(tag.note);
}

static bool is_in_area(const Canvas *canvas, const PlanCar *shown)
{
    return area_overlap(area_of(canvas, shown->extent), canvas->area) > 0;
}

static void add_what_if_tag(const Canvas *canvas, const PlanDrawParams *picture,
                            ScreenRect **occupied)
{
    int car = picture->scene->what_if.car;
    PlanCar ghost = {
        .car = &picture->scene->cars[car],
        .state = playback_car(picture->ghost, car, picture->time),
        .extent = plan_extent(canvas, picture->ghost_scene, picture->ghost, car, picture->time)};
    PlanDrawParams version = *picture;
    version.playback = picture->ghost;
    if (!is_in_area(canvas, &ghost))
        return;
    NameTag tag = tag_new(&version, &ghost);
    g_free(tag.name);
    tag.name = g_strdup("What if");
    add_tag(canvas, tag, &ghost, false, occupied);
}

void plan_paint_name_tags(const Canvas *canvas, const PlanDrawParams *picture, const PlanCar *cars,
                          const ScreenRect *labels)
{
    ScreenRect *occupied = occupied_areas(canvas, picture->scene, cars);
    list_each (label, labels)
        arrput(occupied, *label);
    int main_cars = 0;
    list_each (shown, cars)
        main_cars += !shown->bystander;
    list_each (shown, cars) {
        bool crowded_out = shown->bystander || (main_cars > MAX_TAGS && !shown->highlighted);
        if (!crowded_out && is_in_area(canvas, shown))
            add_tag(canvas, tag_new(picture, shown), shown,
                    shown->highlighted && !picture->presenting, &occupied);
    }
    if (picture->ghost_is_what_if)
        add_what_if_tag(canvas, picture, &occupied);
    arrfree(occupied);
}
