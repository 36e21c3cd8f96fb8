#include "physics/bump.h"

#include "physics/body.h"

// Slippery, so that cars which lean on each other slide apart and do not lock together.
static const struct {
    double restitution, friction;
} PANELS = {.restitution = 0.2, .friction = 0.15};

static Body body_of(Bumper bumper)
{
    const Car *car = bumper.car;
    return (Body){car->pose.position, car->velocity, car->yaw_rate, bumper.mass,
                  bumper.mass * car_inertia(bumper.spec)};
}

static void move_as(Car *car, const Body *body, Vec2 shift)
{
    car->pose.position = vec2_add_scaled(body->centre, shift, 1 / body->mass);
    car->velocity = body->velocity;
    car->yaw_rate = body->yaw_rate;
}

Impact impact_between(Vec2 point, Vec2 normal, Vec2 relative)
{
    return (Impact){true, point, normal, fmax(0, -vec2_dot(relative, normal)),
                    fabs(vec2_cross(relative, normal))};
}

bool impact_exceeds(Impact impact, Impact other)
{
    return impact.hit && (!other.hit || impact.closing_speed > other.closing_speed);
}

Impact car_bump(Bumper first, Bumper second)
{
    Contact contact =
        obb_contact(car_obb(first.car->pose, first.spec), car_obb(second.car->pose, second.spec));
    if (contact.depth <= 0)
        return (Impact){0};

    Body a = body_of(first), b = body_of(second);
    Vec2 relative =
        vec2_sub(body_velocity_at(&a, contact.point), body_velocity_at(&b, contact.point));
    body_collide(&a, &b,
                 (BodyContact){contact.point, contact.normal, PANELS.restitution, PANELS.friction});
    // The lighter car gives more of the way, so their centre of mass stays where it is.
    Vec2 shift = vec2_scale(contact.normal, contact.depth / (1 / a.mass + 1 / b.mass));
    move_as(first.car, &a, shift);
    move_as(second.car, &b, vec2_scale(shift, -1));
    return impact_between(contact.point, contact.normal, relative);
}
