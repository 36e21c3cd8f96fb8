#include "accident/impact/rigid.h"

#include "physics/body.h"

static const struct {
    double time;         // seconds from the first touch to the impulse
    double depth;        // the maximum, as a fraction of the narrower car's width
    double wall_depth;   // the same against a building, which does not crush
    double friction;     // of crumpled metal, which interlocks
    double glance_depth; // metres of overlap below which a corner glances off
    int steps;           // in the search for the deepest moment
} CRUSH = {.time = 0.04,
           .depth = 0.45,
           .wall_depth = 0.15,
           .friction = 0.8,
           .glance_depth = 0.5,
           .steps = 8};

static const struct {
    double slow_speed; // m/s of closing below which nothing crushes or rebounds
    double min_speed;  // m/s of closing that counts as none
    double friction;   // of panels that slide on each other
    double slop;       // metres that are left, so that the contact does not flicker
    double push_rate;  // speed at which they are pushed apart, as a fraction of their own
} RESTING = {
    .slow_speed = 0.5, .min_speed = 0.001, .friction = 0.3, .slop = 0.02, .push_rate = 0.25};

static Body body_of(const Collider *collider)
{
    const Kinematics *kinematics = &collider->state.kinematics;
    return (Body){.centre = kinematics->pose.position,
                  .velocity = kinematics->velocity,
                  .yaw_rate = kinematics->yaw_rate,
                  .mass = collider->mass,
                  .inertia = collider->inertia};
}

static double closing_speed(const Collider colliders[2], Contact contact)
{
    Body first = body_of(&colliders[0]), second = body_of(&colliders[1]);
    return vec2_dot(contact.normal, vec2_sub(body_velocity_at(&second, contact.point),
                                             body_velocity_at(&first, contact.point)));
}

static void collide(Collider colliders[2], BodyContact contact)
{
    Body bodies[] = {body_of(&colliders[0]), body_of(&colliders[1])};
    body_collide(&bodies[0], &bodies[1], contact);
    for (int i = 0; i < 2; i++) {
        colliders[i].state.kinematics.velocity = bodies[i].velocity;
        colliders[i].state.kinematics.yaw_rate = bodies[i].yaw_rate;
    }
}

double rigid_crush_time(const Collider colliders[2], Contact touch)
{
    double closing = closing_speed(colliders, touch);
    if (closing < RESTING.slow_speed)
        return 0;

    double max_depth =
        collider_is_building(&colliders[1])
            ? CRUSH.wall_depth * 2 * colliders[0].obb.half_width
            : CRUSH.depth * 2 * fmin(colliders[0].obb.half_width, colliders[1].obb.half_width);
    double step = fmin(CRUSH.time, max_depth / closing) / CRUSH.steps;
    // Corners that only clip each other would be apart again by the end.
    double time = step, deepest = 0;
    for (int i = 1; i <= CRUSH.steps; i++) {
        double depth = -obb_gap(collider_coasted(colliders[0], i * step).obb,
                                collider_coasted(colliders[1], i * step).obb);
        if (depth < deepest / 2)
            break;
        deepest = fmax(deepest, depth);
        time = i * step;
    }
    return time;
}

// The narrower the overlap, the further the normal turns from the face that was hit towards the
// shortest way out. So a head-on hit fades smoothly into a sideswipe.
void rigid_apply_impact(Collider colliders[2], Vec2 touch_normal, double restitution)
{
    Contact contact = obb_contact(colliders[0].obb, colliders[1].obb);
    if (contact.depth <= 0)
        return;
    Vec2 normal = touch_normal;
    if (vec2_dot(contact.normal, touch_normal) > -M_SQRT1_2)
        normal = vec2_unit(
            vec2_lerp(contact.normal, touch_normal, fmin(1, contact.depth / CRUSH.glance_depth)));
    collide(colliders, (BodyContact){.point = contact.point,
                                     .normal = normal,
                                     .restitution = restitution,
                                     .friction = CRUSH.friction});
}

void rigid_predict_delta_v(const Collider colliders[2], Contact touch, double restitution,
                           double delta_v[2])
{
    double seconds = rigid_crush_time(colliders, touch);
    Collider crushed[] = {collider_coasted(colliders[0], seconds),
                          collider_coasted(colliders[1], seconds)};
    rigid_apply_impact(crushed, touch.normal, restitution);
    for (int i = 0; i < 2; i++)
        delta_v[i] = vec2_distance(crushed[i].state.kinematics.velocity,
                                   colliders[i].state.kinematics.velocity);
}

// The lighter one moves further, so their centre of mass stays where it is. The push ends when they
// stop, so that a car wedged between two walls still comes to rest.
static bool push_apart(Collider colliders[2], Contact contact)
{
    double speed = fmax(vec2_length(colliders[0].state.kinematics.velocity),
                        vec2_length(colliders[1].state.kinematics.velocity));
    double distance = fmin(contact.depth - RESTING.slop, RESTING.push_rate * speed * TICK);
    if (distance <= 0)
        return false;

    double shared = distance / (1 / colliders[0].mass + 1 / colliders[1].mass);
    for (int i = 0; i < 2; i++) {
        Vec2 *position = &colliders[i].state.kinematics.pose.position;
        *position =
            vec2_add_scaled(*position, contact.normal, (i ? -1 : 1) * shared / colliders[i].mass);
    }
    return true;
}

bool rigid_resolve_contact(Collider colliders[2], Contact contact, double restitution,
                           bool off_path)
{
    double closing = closing_speed(colliders, contact);
    bool is_closing = closing > RESTING.min_speed;
    if (is_closing)
        collide(colliders,
                (BodyContact){.point = contact.point,
                              .normal = contact.normal,
                              .restitution = closing < RESTING.slow_speed ? 0 : restitution,
                              .friction = RESTING.friction});
    return (off_path && push_apart(colliders, contact)) || is_closing;
}
