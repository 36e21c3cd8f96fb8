#include "camera/fly_in.h"

#define KNOT_TIME (FLY_IN_KNOT_TICKS * TICK) // seconds

static const struct {
    double min, max; // seconds
    double pace;     // metres of length that add one second
    double linger;   // seconds more for a flight that is all over the roofs
    double roofs;    // metres of length from which it starts to be one
} TRAVEL = {.min = 2, .max = 8, .pace = 150, .linger = 2.4, .roofs = 250};

static const struct {
    double length;  // metres that a flight must exceed to open with a glide
    double speed;   // m/s
    double lift;    // metres above the chase camera
    double leaving; // seconds at which it starts, very gently, to gather speed
    double time;    // seconds at which it starts to climb
    double climb;   // seconds that the climb takes
} GLIDE = {.length = 400, .speed = 27, .lift = 2, .leaving = 1.6, .time = 2, .climb = 2};

static const struct {
    double slope; // metres of lift for each metre of the flight's length
    double max;   // metres
    double swoop; // share of the length over which it comes down
} CRUISE = {.slope = 0.12, .max = 80, .swoop = 0.45};

static const struct {
    double side;      // metres: under EYE_RADIUS, or a chase camera by a wall would count as in it
    double above;     // metres
    double climb;     // m/s, up or down
    int smoothing;    // knots either side over which a change of climb is spread
    double car_speed; // m/s that the chase camera is assumed not to exceed
    double terrain_step; // metres between samples of the terrain
} CLEAR = {
    .side = 0.55, .above = 2, .climb = 80, .smoothing = 11, .car_speed = 70, .terrain_step = 4};

// A shot that spirals is slower and calmer, since it shows a whole town.
static const struct {
    double time, swing_time; // seconds more, and more again for half a turn
    double climb;            // m/s, up or down
    double straight;         // share of the length at the end that has no swing left
    int pieces;              // that stand for the curve
} SPIRAL = {.time = 2.5, .swing_time = 4, .climb = 30, .straight = 0.03, .pieces = 64};

// From far off the view tips only part of the way down to the car, to keep the skyline in sight.
static const struct {
    double pitch; // radians, with the car on the horizon
    double share; // of the angle down to the car
    double near;  // metres over which it changes to framing the car as the chase camera does
} LOOK = {.pitch = -0.08, .share = 0.5, .near = 150};

static const struct {
    double length;    // metres; too short for a glide, so it opens over the roofs
    double step;      // radians between the bearings that it tries
    int steps;        // each way from straight behind
    double side;      // metres of room that it wants on each side
    double turn_cost; // radians of descent that a radian of turn is worth
} OPENING = {.length = 395, .step = 0.06, .steps = 20, .side = 1.5, .turn_cost = 0.3};

// Radians down to the chase camera from the worst solid on the way from an opening.
static double steepest_descent(Viewpoint chase, Vec2 opening, Solids solids)
{
    double steepest = 0;
    for (size_t i = 0; i < solids.count; i++) {
        const Solid *solid = &solids.items[i];
        Interval over = sweep_footprint(chase.pose.position, opening, solid, OPENING.side);
        double drop = solid->base + solid->height + CLEAR.above - chase.height;
        if (over.enter <= over.leave && solid->height > CLEAR.above)
            steepest = fmax(steepest, atan2(drop, over.enter * OPENING.length));
    }
    return steepest;
}

Pose fly_in_find_opening(Viewpoint chase, Solids around)
{
    Pose best = chase.pose;
    double least = INFINITY;
    for (int i = -OPENING.steps; i <= OPENING.steps; i++) {
        Pose opening = {chase.pose.position, chase.pose.heading + i * OPENING.step};
        opening.position = pose_point(opening, -OPENING.length, 0);
        double cost = steepest_descent(chase, opening.position, around) +
                      OPENING.turn_cost * fabs(i * OPENING.step);
        if (cost < least) {
            least = cost;
            best = opening;
        }
    }
    return best;
}

bool fly_in_can_land(Viewpoint chase, Solids around)
{
    for (size_t i = 0; i < around.count; i++) {
        const Solid *solid = &around.items[i];
        Vec2 eye = chase.pose.position;
        if (solid->base > chase.height &&
            vec2_distance(solid_nearest(solid, eye), eye) < EYE_RADIUS)
            return false;
    }
    return true;
}

// The share of its swing that is still to come, with a share of its length to go.
static double swing_left(double share)
{
    return smoothstep(SPIRAL.straight, 1, share);
}

static double swing_of(FlyInShot shot, Pose end)
{
    double bearing = vec2_heading(vec2_sub(end.position, shot.opening.position));
    return shot.spirals ? angle_between(bearing, end.heading) : 0;
}

// The point of a first leg that has a share of its length to go.
static Vec2 leg_point(Vec2 opening, Vec2 end, double swing, double share)
{
    Vec2 out = vec2_scale(vec2_sub(opening, end), share);
    double turned = swing * (1 - swing_left(share));
    return vec2_add_scaled(vec2_add_scaled(end, out, cos(turned)), vec2_right(out), sin(turned));
}

static Vec2 first_leg_at(const FlyIn *fly_in, double share_left)
{
    return leg_point(fly_in->shot.opening.position, fly_in->trail[0].position, fly_in->swing,
                     share_left);
}

Aabb fly_in_bounds(FlyInShot shot, Pose end)
{
    Aabb bounds = AABB_EMPTY;
    for (int i = 0; i <= SPIRAL.pieces; i++) {
        Vec2 point = leg_point(shot.opening.position, end.position, swing_of(shot, end),
                               (double)i / SPIRAL.pieces);
        bounds = aabb_union(bounds, aabb_around(point, 0));
    }
    return bounds;
}

static bool opens_with_glide(const FlyIn *fly_in)
{
    return fly_in->length > GLIDE.length || fly_in->shot.spirals;
}

// Smootherstep from 0 to 1: no speed or acceleration at either end.
static double progress(const FlyIn *fly_in, double time)
{
    double start = opens_with_glide(fly_in) ? GLIDE.leaving : 0;
    double t = clamp((time - start) / (fly_in->travel_time - start), 0, 1);
    return t * t * t * (10 + t * (6 * t - 15));
}

// Metres along the route, when the chase camera has left a trail of this length.
static double distance_flown(const FlyIn *fly_in, double time, double trail)
{
    double glided = opens_with_glide(fly_in) ? GLIDE.speed * time : 0;
    return lerp(glided, fly_in->length + trail, progress(fly_in, time));
}

// Raises every knot during which the camera might be over part of the first leg, whatever the
// car does. `height` is that of what stands there.
static void require_clearance(const FlyIn *fly_in, Interval over, double height, double needed[])
{
    double top = height - fly_in->ground;
    if (over.enter > over.leave || top <= EYE_RADIUS)
        return;
    for (int i = 0; i * KNOT_TIME < fly_in->travel_time + KNOT_TIME; i++) {
        double before = (i - 1) * KNOT_TIME, after = (i + 1) * KNOT_TIME;
        if (distance_flown(fly_in, after, CLEAR.car_speed * after) >= over.enter * fly_in->length &&
            distance_flown(fly_in, before, 0) <= over.leave * fly_in->length)
            needed[i] = fmax(needed[i], top + CLEAR.above);
    }
}

// The lowest height at a knot from which every needed height can be reached in time. Each peak gets
// a flat top as wide as the smoothing, so that smoothing cannot lower it.
static double ramp_at(const double needed[], int knot, double climb)
{
    double height = 0;
    for (int i = 0; i < FLY_IN_KNOTS; i++) {
        double away = fmax(0, fabs((double)(i - knot)) - CLEAR.smoothing) * KNOT_TIME;
        height = fmax(height, needed[i] - climb * away);
    }
    return height;
}

static void plan_clearance(FlyIn *fly_in, Solids corridor, HeightField terrain)
{
    double needed[FLY_IN_KNOTS] = {0};
    int pieces = fly_in->shot.spirals ? SPIRAL.pieces : 1;
    for (int piece = 0; piece < pieces; piece++) {
        Vec2 from = first_leg_at(fly_in, 1 - (double)piece / pieces);
        Vec2 to = first_leg_at(fly_in, 1 - (piece + 1.0) / pieces);
        for (size_t i = 0; i < corridor.count; i++) {
            const Solid *solid = &corridor.items[i];
            Interval over = sweep_footprint(from, to, solid, CLEAR.side);
            over = (Interval){(piece + over.enter) / pieces, (piece + over.leave) / pieces};
            require_clearance(fly_in, over, solid->base + solid->height, needed);
        }
    }
    int steps = terrain.height_at ? (int)(fly_in->length / CLEAR.terrain_step) : 0;
    for (int i = 0; i < steps; i++) {
        Interval over = {(double)i / steps, (i + 1.0) / steps};
        require_clearance(fly_in, over,
                          height_field_at(terrain, first_leg_at(fly_in, 1 - over.enter)), needed);
    }

    // Smooth the ramp with a triangle filter.
    int span = CLEAR.smoothing;
    for (int knot = -span; knot < FLY_IN_KNOTS; knot++) {
        double share = ramp_at(needed, knot, fly_in->shot.spirals ? SPIRAL.climb : CLEAR.climb) /
                       (span * span);
        for (int i = knot - span; i <= knot + span; i++)
            if (i >= 0 && i < FLY_IN_KNOTS)
                fly_in->clearance[i] += share * (span - fabs((double)(i - knot)));
    }
}

void fly_in_plan(FlyIn *fly_in, FlyInShot shot, Viewpoint chase, double ground, Solids corridor,
                 HeightField terrain)
{
    Pose opening = shot.opening;
    double length = vec2_distance(opening.position, chase.pose.position);
    *fly_in = (FlyIn){
        .shot = shot,
        .swing = swing_of(shot, chase.pose),
        .length = length,
        .ground = ground,
        .travel_time = fmin(TRAVEL.min + length / TRAVEL.pace, TRAVEL.max),
        .turn = angle_between(opening.heading, chase.pose.heading),
        .trail = {{chase.pose.position, chase.height}},
    };
    if (shot.spirals) {
        fly_in->travel_time += SPIRAL.time + SPIRAL.swing_time * fabs(fly_in->swing) / M_PI;
        fly_in->turn = fly_in->swing + angle_between(fly_in->swing, fly_in->turn);
    }
    if (!opens_with_glide(fly_in))
        fly_in->travel_time += TRAVEL.linger * smoothstep(TRAVEL.roofs, GLIDE.length, length);
    plan_clearance(fly_in, corridor, terrain);

    int last = FLY_IN_KNOTS - 2;
    while (fly_in->clearance[last - 1] == 0 && (last - 1) * KNOT_TIME >= fly_in->travel_time)
        last--;
    fly_in->last_tick = last * FLY_IN_KNOT_TICKS;
}

// The trail's last knot, which moves with the chase camera until its time comes.
static int newest_knot(const FlyIn *fly_in)
{
    return (fly_in->tick + FLY_IN_KNOT_TICKS - 1) / FLY_IN_KNOT_TICKS;
}

bool fly_in_step(FlyIn *fly_in, Viewpoint chase)
{
    fly_in->tick++;
    // Summed tick by tick, so that it cannot flip at a half turn.
    fly_in->turn += angle_between(fly_in->shot.opening.heading + fly_in->turn, chase.pose.heading);
    fly_in->trail[newest_knot(fly_in)] = (EyePoint){chase.pose.position, chase.height};
    return fly_in->tick < fly_in->last_tick;
}

// Metres from the knot before. Height counts, for a chase camera that rises on the spot.
static double trail_gap(const FlyIn *fly_in, int knot)
{
    EyePoint from = fly_in->trail[knot - 1], to = fly_in->trail[knot];
    return hypot(vec2_distance(from.position, to.position), to.height - from.height);
}

static double trail_length(const FlyIn *fly_in)
{
    double length = 0;
    for (int knot = newest_knot(fly_in); knot > 0; knot--)
        length += trail_gap(fly_in, knot);
    return length;
}

// The point of the route that lies so many metres short of the chase camera.
static EyePoint route_behind(const FlyIn *fly_in, double distance)
{
    for (int knot = newest_knot(fly_in); knot > 0; knot--) {
        double gap = trail_gap(fly_in, knot);
        if (distance < gap)
            return eye_lerp(fly_in->trail[knot], fly_in->trail[knot - 1], distance / gap);
        distance -= gap;
    }
    return (EyePoint){first_leg_at(fly_in, fly_in->length > 0 ? distance / fly_in->length : 0),
                      fly_in->trail[0].height};
}

// Metres above the route that the shot would take over open ground.
static double cruise_lift(const FlyIn *fly_in, double time, double remaining)
{
    double lift = fmin(CRUISE.slope * fly_in->length, CRUISE.max);
    double opening = fmax(GLIDE.lift, fly_in->shot.height - fly_in->trail[0].height);
    if (opens_with_glide(fly_in))
        lift = lerp(opening, fmax(lift, opening),
                    smoothstep(GLIDE.time, GLIDE.time + GLIDE.climb, time));
    double swoop = CRUISE.swoop * fly_in->length;
    return remaining < swoop ? lift * sin(M_PI / 2 * remaining / swoop) : lift;
}

static double clearance(const FlyIn *fly_in)
{
    const double *knot = &fly_in->clearance[fly_in->tick / FLY_IN_KNOT_TICKS];
    return lerp(knot[0], knot[1], (double)(fly_in->tick % FLY_IN_KNOT_TICKS) / FLY_IN_KNOT_TICKS);
}

static double pitch_at(double height, double remaining, Viewpoint chase, EyePoint car)
{
    double behind = vec2_distance(chase.pose.position, car.position);
    double down = atan2(height - car.height, remaining + behind);
    double framing = chase.pitch + atan2(chase.height - car.height, behind) - down;
    return lerp(framing, LOOK.pitch - LOOK.share * down, smoothstep(0, LOOK.near, remaining));
}

Viewpoint fly_in_viewpoint(const FlyIn *fly_in, Viewpoint chase, EyePoint car)
{
    double time = fly_in->tick * TICK, trail = trail_length(fly_in);
    double remaining = fmax(0, fly_in->length + trail - distance_flown(fly_in, time, trail));
    EyePoint eye = route_behind(fly_in, remaining);
    // Never less than either, and without the kink of a maximum.
    eye.height += hypot(cruise_lift(fly_in, time, remaining), clearance(fly_in));
    double swung =
        fly_in->shot.spirals ? fly_in->swing * swing_left(remaining / fly_in->length) : 0;
    double unturned = swung + (fly_in->turn - fly_in->swing) * (1 - progress(fly_in, time));
    return (Viewpoint){
        .pose = {eye.position, chase.pose.heading - unturned},
        .height = eye.height,
        .pitch = pitch_at(eye.height, remaining, chase, car),
        .field_of_view = chase.field_of_view,
    };
}
