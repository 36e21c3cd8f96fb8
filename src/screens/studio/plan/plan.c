#include "screens/studio/plan/plan.h"

#include "accident/blind_spots.h"
#include "core/list.h"
#include "screens/studio/plan/measurements.h"
#include "screens/studio/plan/name_tags.h"
#include "screens/studio/plan/palette.h"
#include "screens/studio/plan/paths.h"
#include "screens/studio/plan/people.h"
#include "screens/studio/plan/signs.h"
#include "screens/studio/plan/solids.h"
#include "screens/studio/plan/stops.h"
#include "screens/studio/plan/street_names.h"
#include "screens/studio/plan/streets.h"
#include "screens/studio/plan/underlay.h"
#include "screens/studio/plan/vehicles.h"
#include "ui/canvas/paint.h"

#define UNSEEN ((Colour){14, 14, 36, 160})
#define MIRRORED ((Colour){150, 214, 255, 46})
#define SIGHT_EDGE ((Colour){255, 244, 204, 150})

// Metres. The margins allow for the wedges' straight outer edges, and for cars partly in view.
static double sight_range(const Canvas *canvas, Vec2 driver)
{
    Aabb view = canvas_view(canvas);
    return 1.01 * (vec2_distance(driver, aabb_centre(view)) + vec2_length(aabb_size(view)) / 2) +
           20;
}

// Metres along one of its rays at which the ground comes into view.
static double first_seen(const SightWedge *wedge, int ray)
{
    return fmin(wedge->nears[ray], wedge->depths[ray]);
}

// Split where each neighbour's shadow begins, since T-junctions would leave pinholes.
static void paint_wedge(const Canvas *canvas, Vec2 eye, const SightWedge *wedge,
                        const double neighbours[2], double range)
{
    Vec2 first[2], near[2], split[2], far[2];
    for (int i = 0; i < 2; i++) {
        first[i] = vec2_add_scaled(eye, wedge->rays[i], first_seen(wedge, i));
        near[i] = vec2_add_scaled(eye, wedge->rays[i], wedge->depths[i]);
        split[i] = vec2_add_scaled(eye, wedge->rays[i], fmax(wedge->depths[i], neighbours[i]));
        far[i] = vec2_add_scaled(eye, wedge->rays[i], range);
    }
    if (wedge->nears[0] > 0)
        canvas_fill_quad(canvas, (Vec2[]){eye, first[0], first[1], eye}, UNSEEN);
    if (wedge->mirrored)
        canvas_fill_quad(canvas, (Vec2[]){first[0], near[0], near[1], first[1]}, MIRRORED);
    if (fmin(wedge->depths[0], wedge->depths[1]) < range) {
        canvas_fill_quad(canvas, (Vec2[]){near[0], split[0], split[1], near[1]}, UNSEEN);
        canvas_fill_quad(canvas, (Vec2[]){split[0], far[0], far[1], split[1]}, UNSEEN);
    }
}

static void paint_sight(const Canvas *canvas, const DriverSight *sight, double range)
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
        double first = fmax(first_seen(last, 1), first_seen(wedge, 0));
        double from = fmax(last->depths[1], first), to = fmax(wedge->depths[0], first);
        if (fabs(to - from) * canvas->scale > 1)
            canvas_paint_line(canvas, vec2_add_scaled(eye, wedge->rays[0], from),
                              vec2_add_scaled(eye, wedge->rays[0], to), 1.25, SIGHT_EDGE);
        if (wedge->nears[0] > 0 && wedge->nears[0] < wedge->depths[0] &&
            wedge->nears[1] < wedge->depths[1])
            canvas_paint_line(canvas, vec2_add_scaled(eye, wedge->rays[0], wedge->nears[0]),
                              vec2_add_scaled(eye, wedge->rays[1], wedge->nears[1]), 1.25,
                              SIGHT_EDGE);
        last = wedge;
    }
}

// Also notes which cars the driver cannot see.
static void paint_blind_spots(const Canvas *canvas, const PlanDrawParams *picture, PlanCar *cars)
{
    int driver = picture->driver;
    if (driver < 0 || driver >= arrlen(picture->scene->cars))
        return;
    double range =
        sight_range(canvas, playback_car(picture->playback, driver, picture->time).obb.centre);
    DriverSight sight =
        driver_sight_new(picture->scene, picture->playback, driver, picture->time, range);
    paint_sight(canvas, &sight, range);
    list_each (shown, cars)
        shown->unseen = !shown->highlighted && !visibility_sees(&sight, shown->state.obb);
    driver_sight_free(&sight);
}

static bool is_in_view(const Canvas *canvas, Obb outline)
{
    return aabb_touches(canvas_view(canvas), aabb_grow(obb_bounds(outline), 2));
}

// Returns a new list.
static PlanCar *cars_in_view(const Canvas *canvas, const PlanDrawParams *picture)
{
    PlanCar *cars = NULL;
    for (int car = 0; car < arrlen(picture->scene->cars); car++) {
        PlanCar shown = {.car = &picture->scene->cars[car],
                         .state = playback_car(picture->playback, car, picture->time),
                         .highlighted = car == picture->driver,
                         .bystander = plan_is_bystander(picture, car)};
        shown.extent = plan_extent(canvas, picture->scene, picture->playback, car, picture->time);
        if (is_in_view(canvas, shown.extent))
            arrput(cars, shown);
    }
    return cars;
}

// A ghost fades in as it moves away from its car, which it would otherwise blur.
static void paint_ghosts(const Canvas *canvas, const PlanDrawParams *picture, const PlanCar *cars)
{
    for (int car = 0; car < arrlen(picture->ghost_scene->cars); car++) {
        Obb outline = playback_car(picture->ghost, car, picture->time).obb;
        double separation = INFINITY;
        list_each (shown, cars)
            separation = fmin(separation, vec2_distance(plan_body_point(shown->state.obb, 1, 0),
                                                        plan_body_point(outline, 1, 0)));
        Canvas faded = *canvas;
        faded.painter.opacity *= smoothstep(0.05, 0.4, separation);
        if (is_in_view(canvas, outline) && faded.painter.opacity > 0)
            plan_paint_ghost(&faded, picture, car);
    }
}

void plan_paint(const Canvas *canvas, const PlanDrawParams *picture)
{
    if (canvas->painter.opacity == 0)
        return;
    const Scene *scene = picture->scene;
    PlanCar *cars = cars_in_view(canvas, picture);
    paint_panel(&canvas->painter, painter_area(&canvas->painter), 0, GROUND);
    if (!picture->presenting)
        canvas_paint_grid(canvas);
    plan_paint_underlay(canvas, picture);
    plan_paint_streets(canvas, picture->layout);
    plan_paint_skids(canvas, picture);
    plan_paint_solids(canvas, scene->buildings);
    plan_paint_underlay_veil(canvas, picture);
    plan_paint_street_names(canvas, picture->layout);
    if (scene->view.shows_blind_spots)
        paint_blind_spots(canvas, picture, cars);
    StopMark *stop_marks = plan_stop_marks(picture);
    plan_paint_stop_bands(canvas, stop_marks);
    plan_paint_paths(canvas, picture);
    plan_paint_vehicles(canvas, picture, cars);
    if (picture->ghost)
        paint_ghosts(canvas, picture, cars);
    if (scene->view.shows_hulls)
        list_each (shown, cars)
            plan_paint_hulls(canvas, &shown->state);
    plan_paint_signs(canvas, scene->signs, picture->time);
    list_each (measurement, scene->measurements)
        plan_paint_measurement(canvas, *measurement, UI_INK);
    plan_paint_impacts(canvas, picture->playback->collisions, picture->time);
    ScreenRect *labels = NULL;
    plan_paint_stop_labels(canvas, picture, stop_marks, &labels);
    plan_paint_name_tags(canvas, picture, cars, labels);
    arrfree(labels);
    arrfree(stop_marks);
    arrfree(cars);
}
