#include "screens/studio/plan.h"

#include "accident/blind_spots.h"
#include "screens/studio/plan/palette.h"
#include "screens/studio/plan/parts.h"

#define UNSEEN ((Colour){14, 14, 36, 160})
#define MIRRORED ((Colour){150, 214, 255, 46})
#define SIGHT_EDGE ((Colour){255, 244, 204, 150})
#define SPRING_TURNS 8
#define SMALL_CAST 4   // cars, of which none is a bystander
#define DULL_CHROMA 64 // of 255

// Far enough to cover the picture, chords and all, and to reach every car in it.
static double sight_range(const Canvas *canvas, Vec2 driver)
{
    Aabb view = canvas_view(canvas);
    return 1.01 * (vec2_distance(driver, aabb_centre(view)) + vec2_length(aabb_size(view)) / 2) +
           20;
}

// It is split where each neighbour's shade begins, since tiles leave no pinholes only if they share
// their corners.
static void paint_wedge(const Canvas *canvas, Vec2 eye, const SightWedge *wedge,
                        const double neighbours[2], double range)
{
    Vec2 near[2], split[2], far[2];
    for (int i = 0; i < 2; i++) {
        near[i] = vec2_add_scaled(eye, wedge->rays[i], wedge->depths[i]);
        split[i] = vec2_add_scaled(eye, wedge->rays[i], fmax(wedge->depths[i], neighbours[i]));
        far[i] = vec2_add_scaled(eye, wedge->rays[i], range);
    }
    if (wedge->mirrored)
        canvas_fill_tile(canvas, (Vec2[]){eye, near[0], near[1], eye}, MIRRORED);
    if (fmin(wedge->depths[0], wedge->depths[1]) < range) {
        canvas_fill_tile(canvas, (Vec2[]){near[0], split[0], split[1], near[1]}, UNSEEN);
        canvas_fill_tile(canvas, (Vec2[]){split[0], far[0], far[1], split[1]}, UNSEEN);
    }
}

static void paint_sight(const Canvas *canvas, const Visibility *sight, double range)
{
    Vec2 eye = sight->eye;
    ptrdiff_t count = arrlen(sight->wedges);
    for (ptrdiff_t i = 0; i < count; i++)
        paint_wedge(canvas, eye, &sight->wedges[i],
                    (double[]){sight->wedges[(i + count - 1) % count].depths[1],
                               sight->wedges[(i + 1) % count].depths[0]},
                    range);
    // A line along each side of a shadow hides the tiles' hard edges.
    const SightWedge *last = &arrlast(sight->wedges);
    list_each (wedge, sight->wedges) {
        if (fabs(wedge->depths[0] - last->depths[1]) * canvas->scale > 1)
            canvas_paint_line(canvas, vec2_add_scaled(eye, wedge->rays[0], last->depths[1]),
                              vec2_add_scaled(eye, wedge->rays[0], wedge->depths[0]), 1.25,
                              SIGHT_EDGE);
        last = wedge;
    }
}

// Also notes which of the figures the driver cannot see.
static void paint_blind_spots(const Canvas *canvas, const PlanPicture *picture, Figure *figures)
{
    int driver = picture->scene->view.car;
    if (driver < 0 || driver >= arrlen(picture->scene->cars))
        return;
    double range =
        sight_range(canvas, playback_car(picture->playback, driver, picture->time).obb.centre);
    Visibility sight =
        visibility_new(picture->scene, picture->playback, driver, picture->time, range);
    paint_sight(canvas, &sight, range);
    list_each (figure, figures)
        figure->unseen = !figure->selected && !visibility_sees(&sight, figure->moment.obb);
    visibility_free(&sight);
}

static void paint_hulls(const Canvas *canvas, const CarSnapshot *moment)
{
    double radius = moment->obb.half_width;
    Vec2 across = vec2_right(vec2_unit(vec2_sub(moment->hulls[1], moment->hulls[0])));
    Vec2 last = moment->hulls[0];
    for (int end = 0; end < 2; end++)
        canvas_fill_disc(canvas, moment->hulls[end], radius, colour_faded(UI_DARK_INK, 0.2));
    for (int turn = 1; turn <= SPRING_TURNS; turn++) {
        double swing = turn == SPRING_TURNS ? 0 : turn % 2 ? 0.3 : -0.3;
        Vec2 next = vec2_add_scaled(
            vec2_lerp(moment->hulls[0], moment->hulls[1], (double)turn / SPRING_TURNS), across,
            swing * radius);
        canvas_paint_line(canvas, last, next, 1.5, UI_INK);
        last = next;
    }
    for (int end = 0; end < 2; end++) {
        paint_arc(&canvas->painter, canvas_point(canvas, moment->hulls[end]),
                  radius * canvas->scale, 0, TAU, 1.5, UI_INK);
        canvas_fill_disc(canvas, moment->hulls[end], 2.5 / canvas->scale, UI_INK);
    }
}

static bool is_in_view(const Canvas *canvas, Obb outline)
{
    return aabb_touches(canvas_view(canvas), aabb_grow(obb_bounds(outline), 2));
}

bool plan_is_bystander(const PlanPicture *picture, int car)
{
    const Scene *scene = picture->scene;
    Colour colour = colour_hex(scene->cars[car].colour);
    int chroma = MAX(colour.r, MAX(colour.g, colour.b)) - MIN(colour.r, MIN(colour.g, colour.b));
    double from, to;
    return arrlen(scene->cars) > SMALL_CAST && car != scene->view.car && chroma < DULL_CHROMA &&
           !playback_skid_times(picture->playback, car, &from, &to);
}

// A list of the cars that are in view.
static Figure *figures_of(const Canvas *canvas, const PlanPicture *picture)
{
    Figure *figures = NULL;
    for (int car = 0; car < arrlen(picture->scene->cars); car++) {
        Figure figure = {&picture->scene->cars[car],
                         playback_car(picture->playback, car, picture->time),
                         car == picture->scene->view.car, plan_is_bystander(picture, car)};
        if (is_in_view(canvas, figure.moment.obb))
            arrput(figures, figure);
    }
    return figures;
}

// A ghost that has not yet parted from its car would only blur it.
static void paint_ghosts(const Canvas *canvas, const PlanPicture *picture, const Figure *figures)
{
    for (int car = 0; car < arrlen(picture->ghost_scene->cars); car++) {
        Obb outline = playback_car(picture->ghost, car, picture->time).obb;
        double parted = INFINITY;
        list_each (figure, figures)
            parted = fmin(parted, vec2_distance(plan_body_point(figure->moment.obb, 1, 0),
                                                plan_body_point(outline, 1, 0)));
        Canvas faded = *canvas;
        faded.painter.opacity *= smoothstep(0.05, 0.4, parted);
        if (is_in_view(canvas, outline) && faded.painter.opacity > 0)
            plan_paint_ghost(&faded, &picture->ghost_scene->cars[car], outline);
    }
}

void plan_paint(const Canvas *canvas, const PlanPicture *picture)
{
    if (canvas->painter.opacity == 0)
        return;
    const Scene *scene = picture->scene;
    Figure *figures = figures_of(canvas, picture);
    paint_panel(&canvas->painter, painter_area(&canvas->painter), 0, GROUND);
    if (!picture->presenting)
        canvas_paint_grid(canvas);
    plan_paint_streets(canvas, picture->layout);
    plan_paint_skids(canvas, picture);
    plan_paint_solids(canvas, scene->buildings);
    if (scene->view.shows_blind_spots)
        paint_blind_spots(canvas, picture, figures);
    plan_paint_paths(canvas, picture);
    plan_paint_vehicles(canvas, figures, picture->time);
    if (picture->ghost)
        paint_ghosts(canvas, picture, figures);
    if (scene->view.shows_hulls)
        list_each (figure, figures)
            paint_hulls(canvas, &figure->moment);
    plan_paint_signs(canvas, scene->signs, picture->time);
    plan_paint_impacts(canvas, picture->playback->collisions, picture->time);
    plan_paint_tags(canvas, picture, figures);
    arrfree(figures);
}
