#include "view/race/race_view.h"

#include "core/list.h"
#include "view/race/gantry.h"
#include "view/race/race_markers.h"
#include "view/race/track_survey.h"
#include "view/scenery/outdoors.h"

#define TALLEST 20.0  // metres: nothing beside a track reaches higher
#define GREEN_FOR 4.0 // seconds after the start

struct RaceView {
    Race *race;
    Outdoors *outdoors;
    TrackSurvey survey;
    Pose *grid;
    Pens *pens;        // one for each car
    Vehicle *vehicles; // scratch
    Passer passer;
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
    *view = (RaceView){race, outdoors_new(seed), .pens = g_new0(Pens, arrlenu(race->cars))};
    for (int i = 0; i < race->racers; i++)
        arrput(view->grid, race->cars[i].car.pose);
    view->survey = track_survey_new(&view->outdoors->scenery,
                                    (TrackRoad){&race->course, race->def.traffic > 0, view->grid},
                                    race->trackside, title, seed);
    return view;
}

void race_view_free(RaceView *view)
{
    track_survey_free(&view->survey);
    outdoors_free(view->outdoors);
    arrfree(view->grid);
    arrfree(view->vehicles);
    g_free(view->pens);
    g_free(view);
}

void race_view_step(RaceView *view)
{
    const Race *race = view->race;
    Trails *trails = &view->outdoors->trails;
    if (race->phase == PHASE_COUNTDOWN)
        trails_clear(trails);
    double time = clock_of(race);
    passer_step(&view->passer, race->cars[0].car.pose.position, false, time);
    for (ptrdiff_t i = 0; i < arrlen(race->cars); i++)
        trails_step(trails, &view->pens[i], &(Vehicle){race->cars[i].car}, race->cars[i].impact,
                    time);
}

static Fleet gather_fleet(RaceView *view, double blend)
{
    list_clear(view->vehicles);
    list_each (car, view->race->cars)
        arrput(view->vehicles,
               ((Vehicle){car_lerp(&car->car_before, &car->car, blend), colour_hex(car->colour)}));
    return (Fleet){view->vehicles, arrlenu(view->vehicles)};
}

static void draw_start_lights(const Race *race, const Stage *stage)
{
    const Fixture *posts = trackside_gantry(race->trackside);
    if (!posts)
        return;
    if (race->phase == PHASE_COUNTDOWN)
        gantry_light(stage, posts, GANTRY_LAMPS + 1 - (int)ceil(race->countdown),
                     colour_hex(0xff3020));
    else
        gantry_light(stage, posts, race_time(race) < GREEN_FOR ? GANTRY_LAMPS : 0,
                     colour_hex(0x18e030));
}

static void draw_missed_checkpoint(const Race *race, const Stage *stage)
{
    const Progress *progress = &race->cars[0].progress;
    if (!progress->missed)
        return;
    Station station = course_nearest(&race->course, progress->checkpoint.position);
    marker_gate(stage, progress->checkpoint, course_at(&race->course, station.distance).width);
}

void race_view_draw(RaceView *view, Viewpoint viewpoint, double hour, double blend,
                    const Pose *ghost, Frame *frame)
{
    const Race *race = view->race;
    Stage stage = outdoors_begin(frame, viewpoint, hour, clock_of(race) + (blend - 1) * TICK);
    Passer passer = passer_between(&view->passer, blend);
    stage.passer = &passer;
    frame->empty = viewpoint.height - TALLEST;

    track_survey(&view->survey, &view->outdoors->scenery, frame);
    outdoors_draw(view->outdoors, &stage, gather_fleet(view, blend), false);
    draw_start_lights(race, &stage);
    draw_missed_checkpoint(race, &stage);
    if (ghost)
        marker_ghost(&stage, *ghost, race->cars[0].car.pose.position);
    outdoors_end(&stage);
}
