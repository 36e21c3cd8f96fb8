#include "screens/studio/report/site_plan.h"

#include "accident/scene/building_edit.h"
#include "accident/streets/street_labels.h"
#include "core/list.h"

#define TARMAC_GREY GREY(238)
#define PAVEMENT_GREY GREY(221)
#define PAINT_GREY GREY(150)
#define PICTURE_VEIL ((Colour){255, 255, 255, 90}) // so that ink stands out on a photograph
#define STREET_FONT ((PageFont){.size = 7.5, .bold = true, .colour = GREY(70)})

#define MIN_DETAIL_SCALE 0.8 // points to the metre, below which a road is only a line
#define CROWN_RADIUS 2.2     // metres, of a tree
#define SIGN_RADIUS 5.0      // points
#define MAX_SIGN_LABELS 48   // since each is tried against every sign
#define NAME_STEP 12.0       // points between the places that a street's name tries
#define MAX_NAME_WIDTH 170.0 // points

static const Colour PATCH_TINTS[PATCH_KIND_COUNT] = {
    [PATCH_SLABS] = {232, 232, 230, 255}, [PATCH_BRICKS] = {238, 228, 222, 255},
    [PATCH_LAWN] = {241, 248, 236, 255},  [PATCH_TARMAC] = {238, 238, 238, 255},
    [PATCH_WATER] = {218, 232, 244, 255},
};

// ---- Ground

static void draw_underlay(const Diagram *diagram, const Underlay *underlay)
{
    Image image = underlay_decode(underlay);
    if (!image.pixels)
        return;
    page_image(diagram->page, &image, underlay->image,
               (Pose){diagram_point(diagram, underlay->pose.position),
                      underlay->pose.heading - diagram->view.heading},
               vec2_scale((Vec2){underlay->width, underlay->height}, diagram->scale));
    image_free(&image);
    page_add_box(diagram->page, diagram->frame);
    page_paint(diagram->page, PICTURE_VEIL, NO_PEN);
}

static void draw_patches(const Diagram *diagram, const GroundPatch *patches)
{
    for (PatchKind kind = 0; kind < PATCH_KIND_COUNT; kind++) {
        list_each (patch, patches)
            if (patch->kind == kind)
                diagram_add_polygon(diagram, &patch->outline);
        page_paint(diagram->page, PATCH_TINTS[kind], NO_PEN);
    }
}

static void draw_centre_lines(const Diagram *diagram, const SampledRoad *roads)
{
    Vec2 *line = NULL;
    list_each (road, roads) {
        if (!aabb_touches(road->bounds, diagram_bounds(diagram)))
            continue;
        list_clear(line);
        list_each (sample, road->samples)
            arrput(line, diagram_point(diagram, sample->position));
        page_add_line(diagram->page, line, (int)arrlen(line));
        page_paint(diagram->page, NO_FILL,
                   (Pen){.colour = PAVEMENT_GREY, .width = fmax(road->width * diagram->scale, 1)});
    }
    arrfree(line);
}

static void add_kerbs(const Diagram *diagram, const ConvexPolygon *pavements)
{
    list_each (pavement, pavements) {
        Vec2 kerb[] = {diagram_point(diagram, pavement->corners[0]),
                       diagram_point(diagram, pavement->corners[1])};
        if (aabb_touches(aabb_spanning(kerb[0], kerb[1]), diagram->frame))
            page_add_line(diagram->page, kerb, 2);
    }
}

// A picture shows through their surfaces.
static void draw_streets(const Diagram *diagram, const StreetLayout *layout, double opacity)
{
    Page *page = diagram->page;
    const StreetSquare **squares = street_layout_squares(layout, diagram_bounds(diagram));
    list_each (square, squares)
        list_each (polygon, (*square)->pavements)
            diagram_add_polygon(diagram, polygon);
    page_paint(page, colour_faded(PAVEMENT_GREY, opacity), NO_PEN);
    list_each (square, squares)
        list_each (polygon, (*square)->tarmac)
            diagram_add_polygon(diagram, polygon);
    page_paint(page, colour_faded(TARMAC_GREY, opacity), NO_PEN);
    list_each (square, squares)
        list_each (stripe, (*square)->stripes)
            diagram_add_polygon(diagram, &stripe->outline);
    page_paint(page, PAINT_GREY, NO_PEN);
    list_each (square, squares)
        add_kerbs(diagram, (*square)->pavements);
    page_paint(page, NO_FILL, (Pen){.colour = GREY(70), .width = 0.6});
    arrfree(squares);
}

// Filling all its parts after outlining them hides the cuts between them.
static void draw_building(const Diagram *diagram, const Solid *first, const Solid *end)
{
    for (int pass = 0; pass < 2; pass++) {
        for (const Solid *part = first; part < end; part++) {
            ConvexPolygon outline = solid_footprint(part);
            diagram_add_polygon(diagram, &outline);
        }
        page_paint(diagram->page, pass == 0 ? NO_FILL : (Colour){206, 202, 196, 255},
                   pass == 0 ? (Pen){.colour = GREY(90), .width = 1.5} : NO_PEN);
    }
}

static void draw_post(const Diagram *diagram, const Solid *solid)
{
    Vec2 middle = diagram_point(diagram, aabb_centre(solid->box));
    if (solid->kind == SOLID_TREE) {
        page_add_circle(diagram->page, middle, CROWN_RADIUS * diagram->scale);
        page_paint(diagram->page, (Colour){110, 160, 100, 50}, FAINT_RULE);
    }
    page_add_circle(diagram->page, middle, fmax(aabb_size(solid->box).x * diagram->scale / 2, 1));
    page_paint(diagram->page, SOFT_INK, NO_PEN);
}

static void draw_solids(const Diagram *diagram, const Solid *solids)
{
    Aabb view = aabb_grow(diagram_bounds(diagram), CROWN_RADIUS);
    for (int first = 0, end = 0; first < arrlen(solids); first = end) {
        end = first + building_piece_count(solids, first);
        if (solid_blocks_view(&solids[first]))
            draw_building(diagram, &solids[first], &solids[end]);
        else if (aabb_touches(view, solids[first].box))
            draw_post(diagram, &solids[first]);
    }
}

// ---- Signs and measurements

// Beside its post, on the page.
static Obb sign_box(const Diagram *diagram, const SceneSign *sign)
{
    Vec2 size = sign->kind == SIGN_LIGHT ? (Vec2){1.3, 3.3} : (Vec2){2, 2};
    double aside = (sign->on_left ? -2 : 2) * SIGN_RADIUS / diagram->scale;
    return upright_box(diagram_point(diagram, pose_point(sign->pose, 0, aside)),
                       vec2_scale(size, SIGN_RADIUS));
}

static void draw_light(Page *page, Obb box, SignalLight lit)
{
    static const Colour LAMPS[] = {[LIGHT_RED] = {200, 20, 20, 255},
                                   [LIGHT_YELLOW] = {205, 135, 0, 255},
                                   [LIGHT_GREEN] = {0, 130, 60, 255}};
    page_add_box(page, obb_bounds(box));
    page_paint(page, PAPER_WHITE, FINE_RULE);
    for (int lamp = LIGHT_RED; lamp <= LIGHT_GREEN; lamp++) {
        page_add_circle(page, vec2_add(box.centre, (Vec2){0, (lamp - 1) * SIGN_RADIUS}),
                        0.4 * SIGN_RADIUS);
        page_paint(page, lamp == (int)lit ? LAMPS[lamp] : NO_FILL, FAINT_RULE);
    }
}

static void draw_sign(Diagram *diagram, const SceneSign *sign, double time)
{
    const Colour red = {190, 30, 36, 255};
    Page *page = diagram->page;
    Obb box = sign_box(diagram, sign);
    if (aabb_distance(diagram->frame, box.centre) > 0)
        return;
    diagram_reserve(diagram, box);
    page_rule(page, diagram_point(diagram, sign->pose.position), box.centre, FINE_RULE);
    if (sign->kind == SIGN_LIGHT) {
        draw_light(page, box, scene_sign_light(sign, time));
    } else if (sign->kind == SIGN_STOP) {
        page_add_polygon(page, convex_octagon(box.centre, SIGN_RADIUS).corners, 8);
        page_paint(page, red, FINE_RULE);
    } else {
        Vec2 corners[3];
        for (int i = 0; i < 3; i++)
            corners[i] =
                vec2_add_scaled(box.centre, vec2_from_heading(TAU * (i + 0.5) / 3), SIGN_RADIUS);
        page_add_polygon(page, corners, 3);
        page_paint(page, PAPER_WHITE, (Pen){.colour = red, .width = 1.3});
    }
}

static void draw_measurement(Diagram *diagram, const Measurement *tape)
{
    Vec2 ends[] = {diagram_point(diagram, tape->ends[0]), diagram_point(diagram, tape->ends[1])};
    Vec2 tick = vec2_scale(vec2_right(vec2_unit(vec2_sub(ends[1], ends[0]))), 3);
    page_rule(diagram->page, ends[0], ends[1], FINE_RULE);
    for (int i = 0; i < 2; i++)
        page_rule(diagram->page, vec2_sub(ends[i], tick), vec2_add(ends[i], tick), HEAVY_RULE);
    diagram_reserve_line(diagram, ends, 2);
}

void site_plan_draw(Diagram *diagram, const Scene *scene, const StreetLayout *layout, double time)
{
    draw_patches(diagram, layout->patches);
    draw_underlay(diagram, &scene->underlay);
    if (diagram->scale < MIN_DETAIL_SCALE)
        draw_centre_lines(diagram, layout->roads);
    else
        draw_streets(diagram, layout, scene->underlay.image ? 0.45 : 1);
    draw_solids(diagram, scene->buildings);
    list_each (sign, scene->signs)
        if (diagram->scale >= MIN_DETAIL_SCALE)
            draw_sign(diagram, sign, time);
    list_each (tape, scene->measurements)
        draw_measurement(diagram, tape);
}

// ---- Labels

// Slides a name from the middle of its stretch to the nearest clear place: in a lane, or else on a
// pavement. `box` has the size of the name.
static bool place_name(const Diagram *diagram, const StreetLabel *label, Obb *box)
{
    double lane = label->road_width / 4, pavement = (label->road_width + SCENE_PAVEMENT_WIDTH) / 2;
    const double beside[] = {-lane, lane, -pavement, pavement};
    Vec2 along = diagram_direction(diagram, label->direction);
    box->forward = vec2_scale(along, along.x < -0.1 ? -1 : 1);
    int steps = (int)(fmax(label->length * diagram->scale / 2 - box->half_length, 0) / NAME_STEP);
    Pose middle = {label->centre, vec2_heading(label->direction)};
    for (size_t side = 0; side < G_N_ELEMENTS(beside); side++) {
        for (int i = 0; i <= 2 * steps; i++) {
            int step = i % 2 ? (i + 1) / 2 : -i / 2;
            box->centre = diagram_point(
                diagram, pose_point(middle, step * NAME_STEP / diagram->scale, beside[side]));
            if (diagram_is_clear(diagram, *box))
                return true;
        }
    }
    return false;
}

static void name_streets(Diagram *diagram, const StreetLayout *layout)
{
    Page *page = diagram->page;
    PageFont font = font_elided(STREET_FONT, MAX_NAME_WIDTH);
    StreetLabel *labels = street_labels(layout, diagram_bounds(diagram));
    list_each (label, labels) {
        Vec2 size = page_text_size(page, font, label->name);
        Obb box = upright_box((Vec2){0}, (Vec2){size.x + 4, size.z});
        if (!place_name(diagram, label, &box))
            continue;
        page_add_polygon(page, obb_polygon(box).corners, 4);
        page_paint(page, TARMAC_GREY, NO_PEN);
        page_text_along(page, box.centre, box.forward, font, label->name);
        diagram_reserve(diagram, box);
    }
    arrfree(labels);
}

static const char *sign_title(const SceneSign *sign, double time)
{
    static const char *const LIGHTS[] = {
        [LIGHT_RED] = "Red light", [LIGHT_YELLOW] = "Amber light", [LIGHT_GREEN] = "Green light"};
    return sign->kind == SIGN_LIGHT  ? LIGHTS[scene_sign_light(sign, time)]
           : sign->kind == SIGN_STOP ? "Stop"
                                     : "Give way";
}

static void label_signs(Diagram *diagram, const SceneSign *signs, double time)
{
    int labelled = 0;
    list_each (sign, signs) {
        Obb box = sign_box(diagram, sign);
        if (aabb_distance(diagram->frame, box.centre) == 0 && labelled++ < MAX_SIGN_LABELS)
            diagram_label(diagram, vec2_add(box.centre, (Vec2){0, -box.half_width}), NO_SHAPE,
                          LABEL_PLAIN, sign_title(sign, time));
    }
}

void site_plan_label(Diagram *diagram, const Scene *scene, const StreetLayout *layout, double time)
{
    list_each (tape, scene->measurements) {
        g_autofree char *length =
            g_strdup_printf("%.1f m", vec2_distance(tape->ends[0], tape->ends[1]));
        diagram_label(diagram, diagram_point(diagram, vec2_lerp(tape->ends[0], tape->ends[1], 0.5)),
                      NO_SHAPE, LABEL_PLAIN, length);
    }
    name_streets(diagram, layout);
    if (diagram->scale >= MIN_DETAIL_SCALE)
        label_signs(diagram, scene->signs, time);
}
