#include "screens/studio/report/report_plan.h"

#include "core/list.h"
#include "screens/studio/report/action_plan.h"
#include "screens/studio/report/site_plan.h"
#include "screens/studio/report/symbols.h"

// All in points.
#define KEY_ROW 13.0
#define KEY_ROWS 2
#define KEY_SYMBOL 17.0
#define KEY_GAP 11.0
#define SCALE_BAR 110.0 // at most
#define COMPASS_RADIUS 15.0

// ---- Scale and north

// 1, 2 or 5 times a power of ten.
static double round_length(double most)
{
    double power = pow(10, floor(log10(most)));
    return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

// Leftwards from its top right corner.
static void draw_scale_bar(const Diagram *diagram, Vec2 corner)
{
    const int divisions = 5;
    Page *page = diagram->page;
    double metres = round_length(SCALE_BAR / diagram->scale), length = metres * diagram->scale;
    g_autofree char *end = g_strdup_printf("%.0f m", metres);
    g_autofree char *ratio = g_strdup_printf("Scale 1:%.0f at full size", diagram->ratio);
    double right = corner.x - page_text_size(page, FONT_LABEL, end).x;
    page_text(page, (Vec2){right, corner.z + 2.5}, FONT_LABEL, end);
    double left = right - 3 - length;
    page_text(page, (Vec2){left - 7, corner.z + 2.5}, FONT_LABEL, "0");
    for (int i = 0; i < divisions; i++) {
        page_add_box(page, (Aabb){{left + length * i / divisions, corner.z + 4.5},
                                  {left + length * (i + 1) / divisions, corner.z + 8.5}});
        page_paint(page, i % 2 ? PAPER_WHITE : INK, FINE_RULE);
    }
    page_text(
        page,
        (Vec2){corner.x - page_text_size(page, FONT_LABEL, ratio).x, corner.z + KEY_ROW + 2.5},
        FONT_LABEL, ratio);
}

// The corner that is furthest from the action.
static Vec2 compass_place(const Diagram *diagram, const Vec2 *extent)
{
    ConvexPolygon corners = convex_from_aabb(aabb_grow(diagram->frame, -COMPASS_RADIUS - 5));
    Vec2 best = {0};
    double most = -1;
    for (int i = 1; i <= corners.count; i++) {
        Vec2 corner = corners.corners[i % corners.count];
        double room = 4 * COMPASS_RADIUS;
        list_each (point, extent)
            room = fmin(room, vec2_distance(corner, diagram_point(diagram, *point)));
        if (room > most) {
            most = room;
            best = corner;
        }
    }
    return best;
}

static void draw_compass(const Diagram *diagram, Vec2 middle)
{
    Page *page = diagram->page;
    Pose north = {middle, -diagram->view.heading};
    page_add_circle(page, middle, COMPASS_RADIUS);
    page_paint(page, PAPER_WHITE, FINE_RULE);
    for (int side = -1; side <= 1; side += 2) {
        page_add_polygon(page,
                         (Vec2[]){pose_point(north, 4, 0), pose_point(north, -11, 4.5 * side),
                                  pose_point(north, -7.5, 0)},
                         3);
        page_paint(page, side < 0 ? INK : PAPER_WHITE, FINE_RULE);
    }
    page_text_along(page, pose_point(north, 9, 0), (Vec2){1, 0},
                    (PageFont){.size = 7.5, .bold = true, .colour = INK}, "N");
}

// ---- The key

typedef struct {
    Page *page;
    Aabb area;
    Vec2 next; // the left end of the next entry's middle line
} PlanKey;

// Writes an entry's meaning, and returns the place for its symbol.
static Obb add_entry(PlanKey *key, const char *meaning)
{
    Vec2 size = page_text_size(key->page, FONT_LABEL, meaning);
    double width = KEY_SYMBOL + 4 + size.x;
    if (key->next.x + width > key->area.max.x)
        key->next = (Vec2){key->area.min.x, key->next.z + KEY_ROW};
    Vec2 left = key->next;
    page_text(key->page, (Vec2){left.x + width - size.x, left.z - size.z / 2}, FONT_LABEL, meaning);
    key->next.x += width + KEY_GAP;
    return upright_box((Vec2){left.x + KEY_SYMBOL / 2, left.z}, (Vec2){KEY_SYMBOL, 7.5});
}

static void add_figure_entry(PlanKey *key, FigureStyle style, const char *meaning)
{
    symbol_road_user(key->page, add_entry(key, meaning), VEHICLE_SALOON, GREY(130), style);
}

static void add_band_entry(PlanKey *key, bool is_braking, const char *meaning)
{
    Obb place = add_entry(key, meaning);
    Vec2 half = {place.half_length, 0};
    symbol_band(key->page, (Vec2[]){vec2_sub(place.centre, half), vec2_add(place.centre, half)}, 2,
                is_braking);
}

static void add_path_entry(PlanKey *key, Pen pen, const char *meaning)
{
    Obb place = add_entry(key, meaning);
    Vec2 half = {place.half_length, 0};
    page_rule(key->page, vec2_sub(place.centre, half), vec2_add(place.centre, half), pen);
    symbol_arrowhead(key->page, vec2_add(place.centre, half), place.forward);
}

static void draw_key(Page *page, Aabb area, const CaseFile *file)
{
    PlanKey key = {page, area, {area.min.x, area.min.z + KEY_ROW / 2}};
    bool has_impact = arrlen(file->playback->collisions) > 0, has_stop = false, has_others = false;
    list_each (party, file->parties) {
        has_stop |= party->is_principal && playback_stop(file->playback, party->car);
        has_others |= !party->is_principal;
    }
    add_figure_entry(&key, FIGURE_BEFORE, "a  Before");
    add_figure_entry(&key, FIGURE_AT,
                     has_impact                       ? "b  At the impact"
                     : file->playback->closest.exists ? "b  At the closest"
                     : has_stop                       ? "b  As it brakes"
                                                      : "b  Midway");
    add_figure_entry(&key, FIGURE_AFTER, "c  After");
    if (has_others)
        add_figure_entry(&key, FIGURE_BYSTANDER, "Others, at b");
    if (file->scene->what_if.exists)
        add_figure_entry(&key, FIGURE_WHAT_IF, "What if");
    if (has_impact)
        symbol_impact(page, add_entry(&key, "Impact").centre);
    add_path_entry(&key, PATH_BEFORE, "Path to b");
    add_path_entry(&key, PATH_AFTER, "Path from b");
    if (has_stop) {
        add_band_entry(&key, false, "Thinking");
        add_band_entry(&key, true, "Braking");
    }
}

void report_plan_draw(Page *page, Aabb area, const CaseFile *file, const StreetLayout *layout)
{
    Aabb frame = {area.min, {area.max.x, area.max.z - KEY_ROWS * KEY_ROW - 4}};
    Vec2 *extent = action_plan_extent(file);
    Diagram diagram = diagram_new(page, frame, extent);
    Vec2 compass = compass_place(&diagram, extent);
    diagram_reserve(&diagram, upright_box(compass, (Vec2){2 * COMPASS_RADIUS, 2 * COMPASS_RADIUS}));
    page_clip(page, frame);
    site_plan_draw(&diagram, file->scene, layout, file->key_time);
    action_plan_draw(&diagram, file);
    site_plan_label(&diagram, file->scene, layout, file->key_time);
    draw_compass(&diagram, compass);
    page_unclip(page);
    page_add_box(page, frame);
    page_paint(page, NO_FILL, FINE_RULE);

    Aabb below = {{area.min.x, frame.max.z + 4}, {area.max.x - SCALE_BAR - 40, area.max.z}};
    draw_scale_bar(&diagram, (Vec2){area.max.x, below.min.z});
    if (arrlen(file->parties) > 0)
        draw_key(page, below, file);
    diagram_free(&diagram);
    arrfree(extent);
}
