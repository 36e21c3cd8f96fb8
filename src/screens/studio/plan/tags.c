// Each car's name and speed, placed where they hide least.
#include "screens/studio/plan/parts.h"

#define MOST_TAGS 24
#define LONGEST_NAME 20 // characters

typedef struct {
    char *name, *note;
    TextStyle bold, plain;
    double name_width;
    ScreenRect area;
} Tag;

static ScreenRect area_of(const Canvas *canvas, Obb outline)
{
    Aabb box = obb_bounds(outline);
    Vec2 size = vec2_scale(aabb_size(box), canvas->scale);
    return area_around(canvas_point(canvas, outline.centre), size.x, size.z);
}

static char *short_name(const char *name)
{
    if (g_utf8_strlen(name, -1) <= LONGEST_NAME)
        return g_strdup(name);
    g_autofree char *start = g_utf8_substring(name, 0, LONGEST_NAME - 1);
    return g_strconcat(start, "…", NULL);
}

// One that never moves, such as a parked van, needs no speed.
static Tag tag_new(const Painter *painter, const PlanPicture *picture, const Figure *figure)
{
    double size = picture->presenting ? 15 : 12;
    double speed = vec2_length(figure->moment.kinematics.velocity);
    Tag tag = {short_name(figure->car->name), .bold = {size, true}, .plain = {size}};
    if (arrlen(figure->car->keyframes) == 1 && !figure->moment.off_path)
        tag.note = g_strdup(figure->unseen ? "unseen" : "");
    else
        tag.note = g_strdup_printf("%.0f %s%s", speed * picture->unit.per_metre_a_second,
                                   picture->unit.name, figure->unseen ? " · unseen" : "");
    tag.name_width = text_width(painter, tag.bold, tag.name);
    double note_width = *tag.note ? text_width(painter, tag.plain, tag.note) + size / 2 : 0;
    tag.area = (ScreenRect){0, 0, tag.name_width + note_width + 2.2 * size, 1.7 * size};
    return tag;
}

// Tries each side of the car, nearer and then further, starting on its right, towards the kerb.
static ScreenRect place(const Canvas *canvas, ScreenRect tag, Obb outline, const ScreenRect *taken)
{
    static const double TURNS[] = {90, -90, 135, -135, 45, -45, 180, 0}; // degrees from ahead
    ScreenRect car = area_of(canvas, outline), best = tag;
    vec2s middle = area_centre(car);
    double least = INFINITY;
    for (size_t i = 0; i < 3 * G_N_ELEMENTS(TURNS) && least > 0; i++) {
        size_t ring = i / G_N_ELEMENTS(TURNS);
        Vec2 way = vec2_from_heading(vec2_heading(outline.forward) +
                                     radians(TURNS[i % G_N_ELEMENTS(TURNS)]));
        double gap = UI_GRID + (double)ring * (tag.height + UI_GAP);
        double out = fmin(((car.width + tag.width) / 2 + gap) / fmax(fabs(way.x), 1e-6),
                          ((car.height + tag.height) / 2 + gap) / fmax(fabs(way.z), 1e-6));
        ScreenRect spot = area_clamped(
            area_around(v2(middle.x + way.x * out, middle.y + way.z * out), tag.width, tag.height),
            canvas->area);
        double hidden = 0;
        list_each (other, taken)
            hidden += area_overlap(spot, *other);
        if (hidden < least) {
            least = hidden;
            best = spot;
        }
    }
    return best;
}

static void paint_leader(const Canvas *canvas, ScreenRect tag, const Figure *figure)
{
    Obb outline = figure->moment.obb;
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

static void paint_tag(const Painter *painter, const Tag *tag, const Figure *figure, bool ringed)
{
    double size = tag->bold.size, x = tag->area.x + 1.55 * size, y = area_centre(tag->area).y;
    if (ringed)
        paint_panel(painter, area_inset(tag->area, -1.5, -1.5), tag->area.height, UI_ACCENT);
    paint_panel(painter, tag->area, tag->area.height, ringed ? UI_DARK_INK : UI_DARK_PANEL);
    plan_paint_swatch(painter, v2(tag->area.x + 0.85 * size, y), size / 3, figure->car);
    paint_text(painter, x, y, ALIGN_LEFT, tag->bold, UI_INK, tag->name);
    paint_text(painter, x + tag->name_width + size / 2, y, ALIGN_LEFT, tag->plain, UI_FAINT_INK,
               tag->note);
}

// A list of the places of cars and signs.
static ScreenRect *taken_areas(const Canvas *canvas, const Scene *scene, const Figure *figures)
{
    ScreenRect *taken = NULL;
    list_each (figure, figures)
        arrput(taken, area_of(canvas, figure->moment.obb));
    Aabb view = canvas_view(canvas);
    list_each (sign, scene->signs)
        if (aabb_distance(view, sign->pose.position) == 0 && arrlen(taken) < SCENE_MAX_CARS)
            arrput(taken, plan_sign_area(canvas, sign));
    return taken;
}

void plan_paint_tags(const Canvas *canvas, const PlanPicture *picture, const Figure *figures)
{
    ScreenRect *taken = taken_areas(canvas, picture->scene, figures);
    int cast = 0;
    list_each (figure, figures)
        cast += !figure->bystander;
    list_each (figure, figures) {
        bool crowded_out = figure->bystander || (cast > MOST_TAGS && !figure->selected);
        if (crowded_out || area_overlap(area_of(canvas, figure->moment.obb), canvas->area) == 0)
            continue;
        Tag tag = tag_new(&canvas->painter, picture, figure);
        tag.area = place(canvas, tag.area, figure->moment.obb, taken);
        arrput(taken, area_inset(tag.area, -2, -2));
        paint_leader(canvas, tag.area, figure);
        paint_tag(&canvas->painter, &tag, figure, figure->selected && !picture->presenting);
        g_free(tag.name);
        g_free(tag.note);
    }
    arrfree(taken);
}
