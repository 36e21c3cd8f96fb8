#include "accident/impact/rigid.h"

#include "physics/body.h"

static const struct {
    double time;       // seconds from the first touch to the impulse
    double depth;      // the most, as a share of the narrower car's width
    double wall_depth; // the same against a building, which takes no share of it
    double friction;   // of crumpled metal, which interlocks
    double engagement; // metres of overlap below which a corner glances off
    int steps;         // in the search for the deepest moment
} CRUSH = {.time = 0.04,
           .depth = 0.45,
           .wall_depth = 0.15,
           .friction = 0.8,
           .engagement = 0.5,
           .steps = 8};

static const struct {
    double nudge;    // m/s of closing below which nothing crushes or rebounds
    double least;    // m/s of closing that counts as none
    double friction; // of panels that slide on each other
    double overlap;  // metres that are left, so that the contact does not flicker
    double easing;   // speed at which they are eased apart, as a share of their own
} LEAN = {.nudge = 0.5, .least = 0.001, .friction = 0.3, .overlap = 0.02, .easing = 0.25};

static Body body_of(const Figure *figure)
{
    const Kinematics *kinematics = &figure->stance.kinematics;
    return (Body){kinematics->pose.position, kinematics->velocity, kinematics->yaw_rate,
                  figure->mass, figure->inertia};
}

static double closing_speed(const Figure pair[2], Contact contact)
{
    Body first = body_of(&pair[0]), second = body_of(&pair[1]);
    return vec2_dot(contact.normal, vec2_sub(body_velocity_at(&second, contact.point),
                                             body_velocity_at(&first, contact.point)));
}

static void collide(Figure pair[2], BodyContact blow)
{
    Body bodies[] = {body_of(&pair[0]), body_of(&pair[1])};
    body_collide(&bodies[0], &bodies[1], blow);
    for (int i = 0; i < 2; i++) {
        pair[i].stance.kinematics.velocity = bodies[i].velocity;
        pair[i].stance.kinematics.yaw_rate = bodies[i].yaw_rate;
    }
}

static Obb coasted(const Figure *figure, double seconds)
{
    const Kinematics *kinematics = &figure->stance.kinematics;
    Obb outline = figure->outline;
    outline.centre = vec2_add_scaled(outline.centre, kinematics->velocity, seconds);
    outline.forward = vec2_from_heading(kinematics->pose.heading + kinematics->yaw_rate * seconds);
    return outline;
}

double rigid_crush_time(const Figure pair[2], Contact touch)
{
    double closing = closing_speed(pair, touch);
    if (closing < LEAN.nudge)
        return 0;

    double room =
        figure_is_building(&pair[1])
            ? CRUSH.wall_depth * 2 * pair[0].outline.half_width
            : CRUSH.depth * 2 * fmin(pair[0].outline.half_width, pair[1].outline.half_width);
    double step = fmin(CRUSH.time, room / closing) / CRUSH.steps;
    // Corners that only clip each other would be apart again by the end.
    double time = step, deepest = 0;
    for (int i = 1; i <= CRUSH.steps; i++) {
        double depth = -obb_gap(coasted(&pair[0], i * step), coasted(&pair[1], i * step));
        if (depth < deepest / 2)
            break;
        deepest = fmax(deepest, depth);
        time = i * step;
    }
    return time;
}

// The narrower the overlap, the further the normal turns from the face that was hit towards the
// shortest way out. So a head-on hit fades smoothly into a sideswipe.
void rigid_strike(Figure pair[2], Vec2 touch_normal, double restitution)
{
    Contact contact = obb_contact(pair[0].outline, pair[1].outline);
    if (contact.depth <= 0)
        return;
    Vec2 normal = touch_normal;
    if (vec2_dot(contact.normal, touch_normal) > -M_SQRT1_2)
        normal = vec2_unit(
            vec2_lerp(contact.normal, touch_normal, fmin(1, contact.depth / CRUSH.engagement)));
    collide(pair, (BodyContact){contact.point, normal, restitution, CRUSH.friction});
}

// The lighter gives more of the way, so their centre of mass stays where it is. It ends when they
// stop, so that a car wedged between two walls still comes to rest.
static bool ease_apart(Figure pair[2], Contact contact)
{
    double speed = fmax(vec2_length(pair[0].stance.kinematics.velocity),
                        vec2_length(pair[1].stance.kinematics.velocity));
    double distance = fmin(contact.depth - LEAN.overlap, LEAN.easing * speed * TICK);
    if (distance <= 0)
        return false;

    double shared = distance / (1 / pair[0].mass + 1 / pair[1].mass);
    for (int i = 0; i < 2; i++) {
        Vec2 *position = &pair[i].stance.kinematics.pose.position;
        *position =
            vec2_add_scaled(*position, contact.normal, (i ? -1 : 1) * shared / pair[i].mass);
    }
    return true;
}

bool rigid_lean(Figure pair[2], Contact contact, double restitution, bool loose)
{
    double closing = closing_speed(pair, contact);
    bool pressed = closing > LEAN.least;
    if (pressed)
        collide(pair, (BodyContact){contact.point, contact.normal,
                                    closing < LEAN.nudge ? 0 : restitution, LEAN.friction});
    return (loose && ease_apart(pair, contact)) || pressed;
}
