#include "camera/flight.h"

#define KNOT_TIME (FLIGHT_KNOT_TICKS * TICK) // seconds

static const struct {
    double least, most; // seconds
    double pace;        // further metres for each further second
} TRAVEL = {.least = 2, .most = 8, .pace = 150};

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
    double most;  // metres
    double swoop; // share of the length over which it comes down
} CRUISE = {.slope = 0.12, .most = 80, .swoop = 0.45};

static const struct {
    double side;  // metres: under SIGHT_MARGIN, or a chase camera by a wall would count as in it
    double above; // metres
    double climb; // m/s, up or down
    int rounding; // knots either side over which a change of climb is spread
    double car_speed; // m/s that the chase camera is assumed not to exceed
} CLEAR = {.side = 0.55, .above = 2, .climb = 80, .rounding = 11, .car_speed = 70};

// From far off the view tips only part of the way down to the car, to keep the skyline in sight.
static const struct {
    double pitch; // radians, with the car on the horizon
    double share; // of the angle down to the car
    double near;  // metres over which it changes to framing the car as the chase camera does
} LOOK = {.pitch = -0.08, .share = 0.5, .near = 150};

static bool glides(const Flight *flight)
{
    return flight->length > GLIDE.length;
}

// From 0 to 1, with neither speed nor acceleration at either end.
static double progress(const Flight *flight, double time)
{
    double start = glides(flight) ? GLIDE.leaving : 0;
    double t = clamp((time - start) / (flight->travel_time - start), 0, 1);
    return t * t * t * (10 + t * (6 * t - 15));
}

// Metres along the route, when the chase camera has left a trail of this length.
static double flown(const Flight *flight, double time, double trail)
{
    double glided = glides(flight) ? GLIDE.speed * time : 0;
    return lerp(glided, flight->length + trail, progress(flight, time));
}

// Raises every knot during which the camera might be over this solid, whatever the car does.
static void require_clearance(const Flight *flight, const Solid *solid, double needed[])
{
    Stretch over = sight_crossing(flight->opening.position, flight->trail[0].position,
                                  aabb_grow(solid->box, CLEAR.side));
    if (over.enter > over.leave)
        return;
    for (int i = 0; i * KNOT_TIME < flight->travel_time + KNOT_TIME; i++) {
        double before = (i - 1) * KNOT_TIME, after = (i + 1) * KNOT_TIME;
        if (flown(flight, after, CLEAR.car_speed * after) >= over.enter * flight->length &&
            flown(flight, before, 0) <= over.leave * flight->length)
            needed[i] = fmax(needed[i], solid->height + CLEAR.above);
    }
}

// The height at a knot from which every need can be met in time. Each peak gets a flat top as wide
// as the rounding, so that rounding cannot wear it down.
static double ramp_at(const double needed[], int knot)
{
    double height = 0;
    for (int i = 0; i < FLIGHT_KNOTS; i++) {
        double away = fmax(0, fabs((double)(i - knot)) - CLEAR.rounding) * KNOT_TIME;
        height = fmax(height, needed[i] - CLEAR.climb * away);
    }
    return height;
}

static void plan_clearance(Flight *flight, Solids corridor)
{
    double needed[FLIGHT_KNOTS] = {0};
    for (size_t i = 0; i < corridor.count; i++)
        require_clearance(flight, &corridor.items[i], needed);

    // Each knot of the ramp is shared among its neighbours, by weights that form a triangle.
    int span = CLEAR.rounding;
    for (int knot = -span; knot < FLIGHT_KNOTS; knot++) {
        double share = ramp_at(needed, knot) / (span * span);
        for (int i = knot - span; i <= knot + span; i++)
            if (i >= 0 && i < FLIGHT_KNOTS)
                flight->clearance[i] += share * (span - fabs((double)(i - knot)));
    }
}

void flight_plan(Flight *flight, Pose opening, Viewpoint chase, Solids corridor)
{
    double length = vec2_distance(opening.position, chase.pose.position);
    *flight = (Flight){
        .opening = opening,
        .length = length,
        .travel_time = fmin(TRAVEL.least + length / TRAVEL.pace, TRAVEL.most),
        .turn = angle_between(opening.heading, chase.pose.heading),
        .trail = {{chase.pose.position, chase.height}},
    };
    plan_clearance(flight, corridor);

    int last = FLIGHT_KNOTS - 2;
    while (flight->clearance[last - 1] == 0 && (last - 1) * KNOT_TIME >= flight->travel_time)
        last--;
    flight->last_tick = last * FLIGHT_KNOT_TICKS;
}

// The trail's last knot, which moves with the chase camera until its time comes.
static int newest_knot(const Flight *flight)
{
    return (flight->tick + FLIGHT_KNOT_TICKS - 1) / FLIGHT_KNOT_TICKS;
}

bool flight_step(Flight *flight, Viewpoint chase)
{
    flight->tick++;
    // Summed tick by tick, so that it cannot flip at a half turn.
    flight->turn += angle_between(flight->opening.heading + flight->turn, chase.pose.heading);
    flight->trail[newest_knot(flight)] = (Eye){chase.pose.position, chase.height};
    return flight->tick < flight->last_tick;
}

// Metres from the knot before. Height counts, for a chase camera that rises on the spot.
static double trail_gap(const Flight *flight, int knot)
{
    Eye from = flight->trail[knot - 1], to = flight->trail[knot];
    return hypot(vec2_distance(from.position, to.position), to.height - from.height);
}

static double trail_length(const Flight *flight)
{
    double length = 0;
    for (int knot = newest_knot(flight); knot > 0; knot--)
        length += trail_gap(flight, knot);
    return length;
}

// The point of the route that lies so many metres short of the chase camera.
static Eye route_behind(const Flight *flight, double distance)
{
    for (int knot = newest_knot(flight); knot > 0; knot--) {
        double gap = trail_gap(flight, knot);
        if (distance < gap)
            return eye_lerp(flight->trail[knot], flight->trail[knot - 1], distance / gap);
        distance -= gap;
    }
    Eye opening = {flight->opening.position, flight->trail[0].height};
    return eye_lerp(flight->trail[0], opening, flight->length > 0 ? distance / flight->length : 0);
}

// Metres above the route that the shot would take over open ground.
static double arch(const Flight *flight, double time, double remaining)
{
    double lift = fmin(CRUISE.slope * flight->length, CRUISE.most);
    if (glides(flight))
        lift = lerp(GLIDE.lift, lift, smoothstep(GLIDE.time, GLIDE.time + GLIDE.climb, time));
    double swoop = CRUISE.swoop * flight->length;
    return remaining < swoop ? lift * sin(M_PI / 2 * remaining / swoop) : lift;
}

static double clearance(const Flight *flight)
{
    const double *knot = &flight->clearance[flight->tick / FLIGHT_KNOT_TICKS];
    return lerp(knot[0], knot[1], (double)(flight->tick % FLIGHT_KNOT_TICKS) / FLIGHT_KNOT_TICKS);
}

static double pitch_at(double height, double remaining, Viewpoint chase, Vec2 car)
{
    double behind = vec2_distance(chase.pose.position, car);
    double down = atan2(height, remaining + behind);
    double framing = chase.pitch + atan2(chase.height, behind) - down;
    return lerp(framing, LOOK.pitch - LOOK.share * down, smoothstep(0, LOOK.near, remaining));
}

Viewpoint flight_viewpoint(const Flight *flight, Viewpoint chase, Vec2 car)
{
    double time = flight->tick * TICK, trail = trail_length(flight);
    double remaining = fmax(0, flight->length + trail - flown(flight, time, trail));
    Eye eye = route_behind(flight, remaining);
    // Never less than either, and without the kink of a maximum.
    eye.height += hypot(arch(flight, time, remaining), clearance(flight));
    double unturned = flight->turn * (1 - progress(flight, time));
    return (Viewpoint){
        .pose = {eye.position, chase.pose.heading - unturned},
        .height = eye.height,
        .pitch = pitch_at(eye.height, remaining, chase, car),
        .field_of_view = chase.field_of_view,
    };
}
