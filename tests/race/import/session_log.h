// Makes the logs that a lap timer would write, of a circuit whose length is known.
#pragma once

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "core/random.h"

typedef enum { SHAPE_LOBES, SHAPE_EIGHT, SHAPE_HAIRPINS, SHAPE_COUNT } CircuitShape;

typedef enum {
    START_ON_TRACK,
    START_IN_PITS,
    START_AT_HOME, // and drive there and back on one road
    START_COUNT,
} SessionStart;

typedef struct {
    CircuitShape shape;
    SessionStart start;
    double laps;
    double step;   // metres between fixes, on average
    double jitter; // metres, different at every fix
    double drift;  // metres, changing slowly
    bool stands, pit_stop, drop_out, spikes;
} Session;

static inline void add_half_turn(Vec2 **line, Vec2 centre, double radius, double from, double way)
{
    for (int i = 0; i <= 12; i++)
        arrput(*line,
               vec2_add_scaled(centre, vec2_from_heading(from + way * M_PI * i / 12), radius));
}

// A closed polyline, which repeats its first point.
static inline Vec2 *circuit_line(CircuitShape shape, Random *random)
{
    Vec2 *line = NULL;
    double size = random_real(random, 150, 400), depth = random_real(random, 0.1, 0.2);
    int lobes = random_int(random, 2, 5);
    for (int i = 0; i < 200 && shape != SHAPE_HAIRPINS; i++) {
        double angle = TAU * i / 200;
        Vec2 lobed = vec2_scale(vec2_from_heading(angle), size * (1 + depth * cos(lobes * angle)));
        Vec2 eight = {size * cos(angle), -0.5 * size * sin(2 * angle)};
        arrput(line, shape == SHAPE_EIGHT ? eight : lobed);
    }
    if (shape == SHAPE_HAIRPINS) { // three lanes, 9 m apart
        arrput(line, ((Vec2){0, -150}));
        add_half_turn(&line, (Vec2){size, -75}, 75, 0, 1);
        add_half_turn(&line, (Vec2){-size / 2, 4.5}, 4.5, 0, -1);
        add_half_turn(&line, (Vec2){size / 2, 13.5}, 4.5, 0, 1);
        add_half_turn(&line, (Vec2){-size, -66}, 84, M_PI, 1);
    }
    Vec2 first = line[0];
    arrput(line, first);
    return line;
}

// The pit lane runs to the left of the start line, for this many metres either way.
#define PIT_REACH 110.0

static inline double pit_offset(double from_start_line)
{
    return -22 * smoothstep(PIT_REACH, PIT_REACH / 2, fabs(from_start_line));
}

// Where the car really went, as a new polyline.
static inline Vec2 *session_drive(const Vec2 *circuit, Session session, double joins)
{
    double lap = polyline_length(circuit);
    bool pits = session.start == START_IN_PITS;
    double from = pits || session.start == START_AT_HOME ? 0 : joins * lap;
    double to =
        from + (session.start == START_ON_TRACK ? session.laps : ceil(session.laps) + pits) * lap;
    Vec2 *drive = NULL;
    Pose gate = polyline_pose(circuit, 0);
    for (int i = 60; session.start == START_AT_HOME && i > 0; i--)
        arrput(drive, pose_point(gate, 80 * sin(i * i / 400.0) - 3, -30 * i));
    for (int i = 0; from + 2 * i <= to; i++) {
        double distance = from + 2 * i, line = round(distance / lap);
        bool in_pits = (pits && (line == 0 || line == round(to / lap))) ||
                       (session.pit_stop && session.laps >= 3 && line == 1);
        arrput(drive, pose_point(polyline_pose(circuit, fmod(distance, lap)), 0,
                                 in_pits ? pit_offset(distance - line * lap) : 0));
    }
    for (int i = 1; session.start == START_AT_HOME && i <= 60; i++)
        arrput(drive, pose_point(gate, 80 * sin(i * i / 400.0), -30 * i));
    return drive;
}

static inline Vec2 random_offset(Random *random, double size)
{
    double heading = random_real(random, 0, TAU);
    return vec2_scale(vec2_from_heading(heading), random_real(random, 0, size));
}

// A table of x and y, which the caller frees.
static inline char *session_log(const Vec2 *circuit, Session session, Random *random)
{
    Vec2 *drive = session_drive(circuit, session, random_real(random, 0, 1));
    double lap = polyline_length(circuit), hole = random_real(random, 0.2, 0.7) * lap;
    double phase = random_real(random, 0, TAU), driven = 0, next = 0;
    GString *text = g_string_new("x,y\n");
    int fixes = 0;
    for (const Vec2 *side = drive; side < &arrlast(drive); side++) {
        double length = vec2_distance(side[0], side[1]);
        for (; next < driven + length; fixes++) {
            Vec2 place = vec2_lerp(side[0], side[1], (next - driven) / length), wander = {0};
            place = vec2_add_scaled(place, vec2_from_heading(phase + next / 700), session.drift);
            if (session.spikes && fixes % 97 == 50)
                place = vec2_add(place, (Vec2){300, 200});
            bool lost = session.drop_out && session.laps >= 3 && fabs(next - hole) < 120;
            for (int i = 0; !lost && i < (session.stands && fixes % 300 == 0 ? 60 : 1); i++) {
                Vec2 fix = vec2_add(vec2_add(place, wander), random_offset(random, session.jitter));
                g_string_append_printf(text, "%.2f,%.2f\n", fix.x, -fix.z);
                wander = vec2_add(vec2_scale(wander, 0.9), random_offset(random, 1));
            }
            next += session.step * (1 + 0.4 * sin(next / 130));
        }
        driven += length;
    }
    arrfree(drive);
    return g_string_free(text, false);
}

static inline Session random_session(Random *random)
{
    static const double LAPS[] = {1, 1.2, 2, 3, 3.5, 5}, STEPS[] = {1.5, 4, 10, 18};
    Session session = {.shape = (CircuitShape)random_int(random, 0, SHAPE_COUNT - 1)};
    session.start = (SessionStart)random_int(random, 0, START_COUNT - 1);
    session.laps = LAPS[random_int(random, 0, G_N_ELEMENTS(LAPS) - 1)];
    session.step = STEPS[random_int(random, 0, G_N_ELEMENTS(STEPS) - 1)];
    session.jitter = random_int(random, 0, 2);
    session.drift = random_real(random, 0, 4);
    session.stands = random_chance(random, 40);
    session.pit_stop = random_chance(random, 30);
    session.drop_out = random_chance(random, 30);
    session.spikes = random_chance(random, 20);
    return session;
}
