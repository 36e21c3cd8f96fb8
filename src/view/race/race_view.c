#include "view/race/race_view.h"

#include "core/list.h"
#include "draw/shapes.h"
#include "draw/sprites.h"
#include "view/effects/ghost.h"
#include "view/landmarks/landmark_view.h"
#include "view/race/gantry.h"
#include "view/race/track_scenery.h"
#include "world/landscape/landscape.h"
#include "world/terrain.h"

#define MAX_PROP_HEIGHT 20.0 // metres: nothing beside a track reaches higher
#define GREEN_LIGHT_TIME 4.0 // seconds after the start

#define BEACON_HEIGHT 16.0 // metres
#define PULSE_RATE 6.0     // radians a second

struct RaceView {
    Race *race;
    Environment *environment;
    TrackScenery track_scenery;
    World *landscape; // or NULL
    LandmarkView landmarks;
    Pose *grid;
    TrailEmitter *emitters; // one for each car
    Vehicle *vehicles;      // scratch
    Stimulus stimulus;
};

static Vehicle vehicle_of(const RaceCar *car, double blend)
{
    return (Vehicle){car_lerp(&car->car_before, &car->car, blend), colour_hex(car->colour),
                     .body = car->kind, .has_sign = car->role == ROLE_PLAYER,
                     .is_rival = car->role == ROLE_RIVAL};
}

RaceView *race_view_new(Race *race, const char *title)
{
    // A track always has the same hills and colours.
    uint64_t seed = hash_combine(0, (uint64_t)race->contest.course.length);
    RaceView *view = g_new(RaceView, 1);
    *view = (RaceView){.race = race,
                       .environment = environment_new(seed),
                       .emitters = g_new0(TrailEmitter, arrlenu(race->contest.cars))};
    for (int i = 0; i < race->contest.racers && !race->run_up; i++)
        arrput(view->grid, race->contest.cars[i].car.pose);
    view->track_scenery = track_scenery_new((TrackRoad){.course = &race->contest.course,
                                                        .centre_line = race->def.traffic > 0,
                                                        .grid = view->grid},
                                            race->trackside, title, seed);
    view->landscape = trackside_landscape(race->trackside);
    if (view->landscape) {
        view->environment->biome = world_source(view->landscape)->biome;
        view->environment->terrain = terrain_view_new(view->landscape);
        terrain_view_set_sea_level(view->environment->terrain,
                                   landscape_sea_level(view->landscape));
    }
    return view;
}

void race_view_free(RaceView *view)
{
    track_scenery_free(&view->track_scenery);
    environment_free(view->environment);
    landmark_view_free(&view->landmarks);
    arrfree(view->grid);
    arrfree(view->vehicles);
    g_free(view->emitters);
    g_free(view);
}

void race_view_step(RaceView *view)
{
    const Race *race = view->race;
    Trails *trails = &view->environment->trails;
    if (race->restarted)
        trails_clear(trails);
    trails->weather = weather_settled(race->def.weather);
    double time = contest_clock(&race->contest);
    stimulus_step(&view->stimulus, race->contest.cars[0].car.pose.position, false,
                  race->contest.cars[0].impact, time);
    for (ptrdiff_t i = 0; i < arrlen(race->contest.cars); i++) {
        Vehicle vehicle = vehicle_of(&race->contest.cars[i], 1);
        trails_step(trails, &view->emitters[i], &vehicle, race->contest.cars[i].impact, time);
    }
}

static VehicleList gather_vehicles(RaceView *view, const Flashback *flashback, double blend)
{
    if (flashback)
        return (VehicleList){flashback->vehicles, arrlenu(flashback->vehicles)};
    list_clear(view->vehicles);
    list_each (car, view->race->contest.cars)
        arrput(view->vehicles, vehicle_of(car, blend));
    return (VehicleList){view->vehicles, arrlenu(view->vehicles)};
}

static void draw_start_lights(const Race *race, const DrawContext *context)
{
    const TrackProp *posts = trackside_gantry_posts(race->trackside);
    if (!posts)
        return;
    if (race->contest.phase == PHASE_COUNTDOWN)
        gantry_draw_lamps(context, posts, GANTRY_LAMPS + 1 - (int)ceil(race->contest.countdown),
                          colour_hex(0xff3020));
    else
        gantry_draw_lamps(context, posts,
                          contest_time(&race->contest) < GREEN_LIGHT_TIME ? GANTRY_LAMPS : 0,
                          colour_hex(0x18e030));
}

// A glowing gate across a road of this width.
static void draw_checkpoint_gate(const DrawContext *context, Pose pose, double width)
{
    Frame *frame = context->frame;
    Vertex material = material_sprite(
        colour_faded(colour_hex(0xffb020), 0.75 + 0.2 * sin(PULSE_RATE * context->time)), 70, 50);
    Vec2 ahead = vec2_from_heading(pose.heading);
    sprite_add(&frame->sprites, material, frame_point(frame, pose.position, 0.05),
               at_height(vec2_scale(vec2_right(ahead), width / 2 + 2), 0), at_height(ahead, 0));
    for (int side = -1; side <= 1; side += 2) {
        Vec2 foot = pose_point(pose, 0, side * (width / 2 + 1));
        // It widens with distance, so that it can be found from afar.
        double radius =
            0.5 + 0.006 * glms_vec3_norm(frame_point(frame, foot, frame->viewpoint.height));
        sprite_streak(frame, material, frame_point(frame, foot, 0),
                      frame_point(frame, foot, BEACON_HEIGHT), radius);
    }
}

static void draw_missed_checkpoint(const Race *race, const DrawContext *context)
{
    const LapProgress *progress = &race->contest.cars[0].progress;
    if (!progress->missed)
        return;
    CourseLocation location = course_nearest(&race->contest.course, progress->checkpoint.position);
    draw_checkpoint_gate(context, progress->checkpoint,
                         course_at(&race->contest.course, location.distance).width);
}

void race_view_draw(RaceView *view, ViewParams params, double blend, const Pose *ghost,
                    Frame *frame)
{
    const Race *race = view->race;
    DrawContext context = environment_begin(view->environment, frame, params,
                                            contest_clock(&race->contest) + (blend - 1) * TICK);
    Stimulus stimulus = stimulus_lerp(&view->stimulus, blend);
    context.stimulus = &stimulus;
    context.breakage = &race->breakage;
    if (view->landscape) {
        frame->ground =
            height_field_at(world_surface(view->landscape), params.viewpoint.pose.position);
        terrain_view_begin(view->environment->terrain, frame);
    }
    if (!view->landscape || frame_is_overhead(frame))
        frame->clear_radius = frame_altitude(frame) - MAX_PROP_HEIGHT;

    track_scenery_stream(&view->track_scenery, &view->environment->scenery, frame);
    environment_draw(view->environment, &context, gather_vehicles(view, params.flashback, blend),
                     false);
    if (view->landscape)
        landmark_view_draw(&view->landmarks, &context, view->landscape,
                           &view->environment->culling.horizon);
    draw_start_lights(race, &context);
    draw_missed_checkpoint(race, &context);
    if (ghost && !params.flashback)
        ghost_draw_opponent(&context, &(Car){.pose = *ghost}, race->contest.cars->kind,
                            race->contest.cars->car.pose.position);
    environment_end(&context);
}
