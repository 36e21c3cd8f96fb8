#include "view/race/race_view.h"

#include "core/list.h"
#include "view/environment/environment.h"
#include "view/race/gantry.h"
#include "view/race/race_markers.h"
#include "view/race/track_survey.h"

#define TALLEST 20.0  // metres: nothing beside a track reaches higher
#define GREEN_FOR 4.0 // seconds after the start

struct RaceView {
    Race *race;
    Environment *environment;
    TrackSurvey survey;
    Pose *grid;
    SkidEmitter *skid_emitter; // one for each car
    Vehicle *vehicles;         // scratch
    Stimulus stimulus;
};

// Unlike the race's own clock, it runs during the countdown too.
static double clock_of(const Race *race)
{
    return RACE_COUNTDOWN - race->countdown + race_time(race);
}

RaceView *race_view_new(Race *race, const char *title)
{
    // A track always has the same hills and colours.
    uint64_t seed = hash_combine(0, (uint64_t)race->course.length);
    RaceView *view = g_new(RaceView, 1);
    *view = (RaceView){race, environment_new(seed),
                       .skid_emitter = g_new0(SkidEmitter, arrlenu(race->cars))};
    for (int i = 0; i < race->racers; i++)
        arrput(view->grid, race->cars[i].car.pose);
    view->survey = track_survey_new(&view->environment->scenery,
                                    (TrackRoad){&race->course, race->def.traffic > 0, view->grid},
                                    race->trackside, title, seed);
    return view;
}

void race_view_free(RaceView *view)
{
    track_survey_free(&view->survey);
    environment_free(view->environment);
    arrfree(view->grid);
    arrfree(view->vehicles);
    g_free(view->skid_emitter);
    g_free(view);
}

void race_view_step(RaceView *view)
{
    const Race *race = view->race;
    Trails *trails = &view->environment->trails;
    if (race->phase == PHASE_COUNTDOWN)
        trails_clear(trails);
    double time = clock_of(race);
    stimulus_step(&view->stimulus, race->cars[0].car.pose.position, false, time);
    for (ptrdiff_t i = 0; i < arrlen(race->cars); i++)
        trails_step(trails, &view->skid_emitter[i], &(Vehicle){race->cars[i].car},
                    race->cars[i].impact, time);
}

static VehicleList gather_fleet(RaceView *view, double blend)
{
    list_clear(view->vehicles);
    list_each (car, view->race->cars)
        arrput(view->vehicles,
               ((Vehicle){car_lerp(&car->car_before, &car->car, blend), colour_hex(car->colour)}));
    return (VehicleList){view->vehicles, arrlenu(view->vehicles)};
}

static void draw_start_lights(const Race *race, const DrawContext *context)
{
    const TrackProp *posts = trackside_gantry(race->trackside);
    if (!posts)
        return;
    if (race->phase == PHASE_COUNTDOWN)
        gantry_light(context, posts, GANTRY_LAMPS + 1 - (int)ceil(race->countdown),
                     colour_hex(0xff3020));
    else
        gantry_light(context, posts, race_time(race) < GREEN_FOR ? GANTRY_LAMPS : 0,
                     colour_hex(0x18e030));
}

static void draw_missed_checkpoint(const Race *race, const DrawContext *context)
{
    const LapProgress *progress = &race->cars[0].progress;
    if (!progress->missed)
        return;
    CourseLocation location = course_nearest(&race->course, progress->checkpoint.position);
    marker_gate(context, progress->checkpoint, course_at(&race->course, location.distance).width);
}

void race_view_draw(RaceView *view, Viewpoint viewpoint, double hour, double blend,
                    const Pose *ghost, Frame *frame)
{
    const Race *race = view->race;
    DrawContext context =
        environment_begin(frame, viewpoint, hour, clock_of(race) + (blend - 1) * TICK);
    Stimulus stimulus = stimulus_lerp(&view->stimulus, blend);
    context.stimulus = &stimulus;
    frame->clear_radius = viewpoint.height - TALLEST;

    track_survey(&view->survey, &view->environment->scenery, frame);
    environment_draw(view->environment, &context, gather_fleet(view, blend), false);
    draw_start_lights(race, &context);
    draw_missed_checkpoint(race, &context);
    if (ghost)
        marker_ghost(&context, *ghost, race->cars[0].car.pose.position);
    environment_end(&context);
}
