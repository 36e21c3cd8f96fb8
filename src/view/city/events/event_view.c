#include "view/city/events/event_view.h"

#include "draw/sprites.h"
#include "view/city/events/event_markers.h"
#include "view/city/events/gates.h"
#include "view/effects/ghost.h"
#include "world/ground.h"

// They turn red where the car, at its present speed, would be too fast for what follows.
static const struct {
    double spacing, nearest, furthest; // metres
    double size;
    double warning, alarm; // times the racing line's speed, between which the colour changes
    uint32_t colour, too_fast;
} CHEVRON = {.spacing = 10,
             .nearest = 3,
             .furthest = 140,
             .size = 1.25,
             .warning = 1,
             .alarm = 1.2,
             .colour = COURSE_COLOUR,
             .too_fast = 0xff3820};

// Confetti keeps most of the car's speed, or the camera would be past it at once.
static const struct {
    int at_gate, at_finish; // pieces
    double seconds;
    double ahead, radius;  // metres
    double carried;        // of the car's velocity
    double speed, gravity; // m/s, and m/s²
} BURST = {.at_gate = 36,
           .at_finish = 110,
           .seconds = 0.9,
           .ahead = 5,
           .radius = 0.1,
           .carried = 0.82,
           .speed = 9,
           .gravity = 7};

// Over each rival, in metres. It grows with distance.
static const struct {
    double size, growth, above;
    double gone_within, full_beyond, range;
} POINTER = {
    .size = 0.2, .growth = 0.009, .above = 0.45, .gone_within = 5, .full_beyond = 9, .range = 300};

#define GHOST_POINTER 0x1a1c26
#define GHOST_SLOPE_TIME 0.1 // seconds either way, over which a ghost's slope is measured

void event_view_free(EventView *view)
{
    arrfree(view->boards);
}

void event_view_step(EventView *view, const City *city)
{
    if (city->restarted)
        view->burst.pieces = 0;
    if (!view->scene.run || view->scene.run->phase == EVENT_FAILED)
        return;
    list_each (event, view->scene.run->contest.events) {
        bool is_finish = event->kind == RACE_EVENT_FINISH;
        if (event->car == 0 && (is_finish || event->kind == RACE_EVENT_GATE))
            view->burst = (GateBurst){city_time(city), city->car,
                                      is_finish ? BURST.at_finish : BURST.at_gate};
    }
}

static void draw_burst(const DrawContext *context, const GateBurst *burst)
{
    static const uint32_t COLOURS[] = {GATE_COLOUR, 0xffffff, 0xffd820, GATE_COLOUR, COURSE_COLOUR};
    double age = context->time - burst->time;
    if (age < 0 || age > BURST.seconds)
        return;
    const Car *car = &burst->car;
    Vec2 carried = vec2_scale(car->velocity, BURST.carried * age);
    Pose from = {vec2_add(pose_point(car->pose, BURST.ahead, 0), carried), car->pose.heading};
    double base = car_plane_height(car, from.position) + 1 - BURST.gravity * age * age / 2;
    double opacity = smoothstep(BURST.seconds, BURST.seconds / 2, age);
    for (int i = 0; i < burst->pieces; i++) {
        // A sunflower's spiral fills the upper half of a disc evenly.
        double angle = M_PI * fmod(i * 0.618034, 1), spread = sqrt((i + 4.0) / burst->pieces);
        double reach = BURST.speed * spread * sqrt(age);
        Vec2 position = pose_point(from, (i % 5) * reach / 4, reach * cos(angle));
        sprite_blob(context->frame, material_sign(COLOURS[i % G_N_ELEMENTS(COLOURS)], opacity),
                    frame_point(context->frame, position, base + 0.7 * reach * sin(angle)),
                    BURST.radius * (1.2 + 0.5 * sin(20 * age + i)));
    }
}

static void draw_chevrons(Frame *frame, World *world, const Contest *contest)
{
    const Course *course = &contest->course;
    const RaceCar *player = contest->cars;
    double from = player->location.distance;
    double room = fmin(CHEVRON.furthest, contest_finish(contest) - player->progress.distance);
    // A whole number of them fills a lap, so that none jumps at the line.
    double spacing = course->length / round(course->length / CHEVRON.spacing);
    for (int i = (int)floor(from / spacing) + 1; i * spacing - from < room; i++) {
        double along = i * spacing, ahead = along - from;
        double opacity = smoothstep(CHEVRON.nearest, 2 * CHEVRON.nearest, ahead) *
                         smoothstep(CHEVRON.furthest, 0.7 * CHEVRON.furthest, ahead);
        double excess =
            car_speed(&player->car) / driving_line_at(&contest->lines[LINE_RACING], along).speed;
        Vertex material = material_marker(0, 1, 160);
        material.colour =
            colour_faded(colour_mix(colour_hex(CHEVRON.colour), colour_hex(CHEVRON.too_fast),
                                    smoothstep(CHEVRON.warning, CHEVRON.alarm, excess)),
                         0.9 * opacity);
        CoursePoint point = course_at(course, along);
        Ground ground = ground_at(world, point.position, point.height);
        marker_chevron(frame, material, (Pose){point.position, point.heading}, ground_top(ground),
                       ground.slope, CHEVRON.size);
    }
}

static void draw_pointer(Frame *frame, const Car *car, VehicleKind kind, uint32_t colour)
{
    static const Vec2 EDGE[] = {{-1.35, -1.9}, {1.35, -1.9}, {0, 0.3}};
    static const Vec2 FACE[] = {{-0.9, -1.65}, {0.9, -1.65}, {0, -0.18}};
    double distance = vec2_distance(car->pose.position, frame->viewpoint.pose.position);
    double opacity = smoothstep(POINTER.gone_within, POINTER.full_beyond, distance) *
                     smoothstep(POINTER.range, 0.8 * POINTER.range, distance);
    if (opacity == 0)
        return;
    SignPlane plane = sign_facing_eye(frame, car->pose.position,
                                      car->y + VEHICLES[kind].car.height + POINTER.above,
                                      POINTER.size + POINTER.growth * distance);
    sign_fill(frame, plane, material_sign(0xffffff, opacity), EDGE, G_N_ELEMENTS(EDGE));
    sign_fill(frame, plane, material_sign(colour, opacity), FACE, G_N_ELEMENTS(FACE));
}

static void draw_ghost(const DrawContext *context, const PoseTrack *track, const EventRun *run,
                       double seconds)
{
    if (!pose_track_is_playing(track, seconds))
        return;
    TimedPose now = pose_track_at(track, seconds);
    TimedPose before = pose_track_at(track, seconds - GHOST_SLOPE_TIME);
    TimedPose after = pose_track_at(track, seconds + GHOST_SLOPE_TIME);
    Vec2 step = vec2_sub(after.pose.position, before.pose.position);
    double grade = (after.height - before.height) / fmax(vec2_length(step), 0.5);
    Car ghost = {.pose = now.pose, .y = now.height, .slope = vec2_scale(vec2_unit(step), grade)};
    ghost_draw_opponent(context, &ghost, run->vehicle, run->contest.cars->car.pose.position);
    draw_pointer(context->frame, &ghost, run->vehicle, GHOST_POINTER);
}

static void draw_course(EventView *view, Frame *frame, World *world)
{
    const EventRun *run = view->scene.run;
    const Contest *contest = &run->contest;
    if (!g_str_equal(view->planned, run->event.id)) {
        g_strlcpy(view->planned, run->event.id, sizeof view->planned);
        arrfree(view->boards);
        view->boards = arrow_boards_plan(world, &run->event, &contest->course);
    }
    draw_chevrons(frame, world, contest);
    arrow_boards_draw(frame, view->boards, &contest->course, contest->cars->location.distance);
}

void event_view_draw(EventView *view, const DrawContext *context, World *world,
                     const Horizon *horizon, double blend)
{
    Frame *frame = context->frame;
    const EventRun *run = view->scene.run;
    if (view->scene.catalogue)
        event_markers_draw(frame, world, horizon, view->scene.catalogue);
    if (view->scene.discoveries.catalogue)
        discoveries_draw(context, &view->scene.discoveries, horizon, (1 - blend) * TICK);
    if (!run || run->phase == EVENT_OFF)
        return;
    if (run->contest.order == ORDER_GATES && !event_run_is_over(run))
        draw_course(view, frame, world);
    gates_draw(frame, world, horizon, run);
    for (int i = 1; i < run->contest.racers; i++) {
        const RaceCar *rival = &run->contest.cars[i];
        Car car = car_lerp(&rival->car_before, &rival->car, blend);
        draw_pointer(frame, &car, rival->kind, rival->colour);
    }
    if (run->phase == EVENT_RUNNING)
        draw_ghost(context, view->scene.ghost, run, run->seconds - (1 - blend) * TICK);
    draw_burst(context, &view->burst);
}
