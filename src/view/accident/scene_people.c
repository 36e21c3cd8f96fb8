#include "view/accident/scene_people.h"

#include "core/list.h"

#define MAX_OBSTACLES 15

// The search for a clear place to fall.
static const struct {
    int bearings;      // round the circle
    int moments;       // from halfway through the fall until all is still
    double fall_time;  // seconds from the hit to the first of the moments
    double half_width; // metres, of someone who is lying down
    double turn_cost;  // metres of overlap that are worth a radian away from their travel
    double least_move; // metres; one who moves less falls away from the blow
} SEARCH = {.bearings = 12,
            .moments = 5,
            .fall_time = 0.4,
            .half_width = 0.4,
            .turn_cost = 0.05,
            .least_move = 0.1};

static Vec2 in_model_space(Vec2 forward, Vec2 vector)
{
    return (Vec2){vec2_cross(forward, vector), -vec2_dot(forward, vector)};
}

// The vehicle that a car meets in a collision, or else SCENE_NONE.
static int striker_in(const Scene *scene, const Collision *hit, int car)
{
    int other = hit->cars[hit->cars[0] == car];
    bool is_own = hit->cars[0] == car || hit->cars[1] == car;
    return is_own && other != STRUCK_SOLID && !vehicle_is_on_foot(scene->cars[other].body)
               ? other
               : SCENE_NONE;
}

// Returns how many: the vehicles that strike it, at each moment, in its own space.
static int find_obstacles(const Scene *scene, const Playback *playback, int car,
                          Obb obstacles[MAX_OBSTACLES])
{
    double from = playback_hit_time(playback, car) + SEARCH.fall_time;
    int count = 0, last = SCENE_NONE;
    list_each (hit, playback->collisions) {
        int other = striker_in(scene, hit, car);
        if (other == SCENE_NONE || other == last || count + SEARCH.moments > MAX_OBSTACLES)
            continue;
        last = other;
        double to = fmax(playback_rest_time(playback, car), playback_rest_time(playback, other));
        for (int i = 0; i < SEARCH.moments; i++) {
            // Closer together at first, when most happens.
            double time = lerp(from, to, pow(i / (SEARCH.moments - 1.0), 2));
            Obb own = playback_car(playback, car, time).obb;
            Obb obstacle = playback_car(playback, other, time).obb;
            Vec2 offset = vec2_sub(obstacle.centre, own.centre);
            obstacle.centre = in_model_space(own.forward, offset);
            obstacle.forward =
                vec2_from_heading(vec2_heading(obstacle.forward) - vec2_heading(own.forward));
            obstacles[count++] = obstacle;
        }
    }
    return count;
}

// Radians from its last heading: the way that the hit sends it.
static double travel_bearing(const Playback *playback, int car)
{
    Pose hit = playback_car(playback, car, playback_hit_time(playback, car)).kinematics.pose;
    Pose rest = playback_car(playback, car, playback_rest_time(playback, car)).kinematics.pose;
    const Collision *blow = playback_first_collision(playback, car);
    Vec2 travel = vec2_sub(rest.position, hit.position);
    if (blow && vec2_length(travel) < SEARCH.least_move)
        travel = vec2_sub(hit.position, blow->point);
    return vec2_heading(travel) - rest.heading;
}

// The impact model knows only an upright box. So they fall as nearly along their travel as they
// can without ending up in whatever struck them.
static double fall_bearing(const Scene *scene, const Playback *playback, int car)
{
    Obb obstacles[MAX_OBSTACLES];
    int count = find_obstacles(scene, playback, car, obstacles);
    double travel = travel_bearing(playback, car), best = 0, least = INFINITY;
    for (int i = 0; i < SEARCH.bearings; i++) {
        double turn = remainder(TAU * i / SEARCH.bearings, TAU);
        double bearing = remainder(travel + turn, TAU), cost = SEARCH.turn_cost * fabs(turn);
        double reach = fall_reach(scene->cars[car].body, bearing);
        Obb body = {.centre =
                        vec2_scale(vec2_from_heading(bearing), (reach + SEARCH.half_width) / 2),
                    .forward = vec2_from_heading(bearing),
                    .half_length = (reach - SEARCH.half_width) / 2,
                    .half_width = SEARCH.half_width};
        for (int j = 0; j < count && cost < least; j++)
            if (obb_overlaps(body, obstacles[j]))
                cost -= obb_gap(body, obstacles[j]);
        if (cost < least) {
            least = cost;
            best = bearing;
        }
    }
    return best;
}

// The impact model lets two boxes crush into each other, which would put a person inside a bonnet.
// Returns the metres that take them out again.
static Vec2 out_of_strikers(const Scene *scene, const Playback *playback, int car, double time)
{
    Obb own = playback_car(playback, car, time).obb, moved = own;
    list_each (hit, playback->collisions) {
        int other = striker_in(scene, hit, car);
        if (other == SCENE_NONE || vehicle_is_vulnerable(scene->cars[other].body))
            continue;
        Obb striker = playback_car(playback, other, time).obb;
        if (obb_overlaps(moved, striker)) {
            Contact contact = obb_contact(moved, striker);
            moved.centre = vec2_add_scaled(moved.centre, contact.normal, contact.depth);
        }
    }
    return in_model_space(own.forward, vec2_sub(moved.centre, own.centre));
}

Activity scene_activity(const Scene *scene, const Playback *playback, int car, double time)
{
    CarSnapshot snapshot = playback_car(playback, car, time);
    double upright = fmin(time, playback_hit_time(playback, car));
    Kinematics motion = playback_driven(playback, car, upright);
    Vec2 velocity = in_model_space(vec2_from_heading(motion.pose.heading), motion.velocity);
    return (Activity){
        .time = upright,
        .travelled = snapshot.travelled,
        .velocity = velocity,
        .lateral = -velocity.z * motion.yaw_rate,
        .steering = snapshot.steering,
        .gaze = snapshot.gaze,
        .indicator = snapshot.indicator,
        .keeps_left = scene->keeps_left,
        .fallen = snapshot.fallen,
        .fall_bearing = snapshot.fallen > 0 ? fall_bearing(scene, playback, car) : 0,
        .shift = scene->impact_model != IMPACT_NONE && playback_is_involved(playback, car)
                     ? out_of_strikers(scene, playback, car, time)
                     : (Vec2){0},
    };
}

Figure scene_figure(const Scene *scene, const Playback *playback, int car, double time)
{
    Activity activity = scene_activity(scene, playback, car, time);
    return figure_new(scene->cars[car].body, colour_hex(scene->cars[car].colour), &activity);
}

Vec2 figure_head_position(const Figure *figure, Pose pose)
{
    return pose_point(pose, -figure->head.z, figure->head.x);
}
