#include "physics/car_contacts.h"

#include "core/list.h"
#include "physics/body.h"
#include "physics/damage.h"
#include "physics/suspension.h"

#define USUAL_MASS 1400.0 // kg

// Slippery, so that cars which lean on each other slide apart and do not lock together.
static const struct {
    double restitution, friction;
} PANELS = {.restitution = 0.2, .friction = 0.15};

static Body rigid_body(const CarBody *body)
{
    double mass = body->immovable ? INFINITY : body->spec->mass;
    return (Body){.centre = body->car->pose.position,
                  .velocity = body->car->velocity,
                  .yaw_rate = body->car->yaw_rate,
                  .mass = mass,
                  .inertia = mass * car_inertia(body->spec)};
}

// `shift` is in kilogram metres.
static void apply_body(const CarBody *target, const Body *body, Vec2 point, Vec2 shift)
{
    Car *car = target->car;
    Vec2 jolt = vec2_sub(body->velocity, car->velocity);
    // A light car hardly slows a heavy one, and yet marks it.
    damage_add(car, target->spec, point,
               vec2_length(jolt) * fmax(1, sqrt(target->spec->mass / USUAL_MASS)));
    car->pose.position = vec2_add_scaled(body->centre, shift, 1 / body->mass);
    car->velocity = body->velocity;
    car_limit_climb(car);
    suspension_throw(car, target->spec, jolt);
    car->yaw_rate = body->yaw_rate;
}

Impact car_contact_solve(const CarBody *first, const CarBody *second)
{
    Contact contact = obb_contact(car_obb(first->car->pose, first->spec),
                                  car_obb(second->car->pose, second->spec));
    if (contact.depth <= 0)
        return (Impact){0};

    Body a = rigid_body(first), b = rigid_body(second);
    Vec2 relative =
        vec2_sub(body_velocity_at(&a, contact.point), body_velocity_at(&b, contact.point));
    body_collide(&a, &b,
                 (BodyContact){.point = contact.point,
                               .normal = contact.normal,
                               .restitution = PANELS.restitution,
                               .friction = PANELS.friction});
    // The lighter car moves further, so their centre of mass stays where it is.
    Vec2 shift = vec2_scale(contact.normal, contact.depth / (1 / a.mass + 1 / b.mass));
    apply_body(first, &a, contact.point, shift);
    apply_body(second, &b, contact.point, vec2_scale(shift, -1));
    return impact_between(contact.point, contact.normal, relative);
}

static bool may_touch(const CarBody *a, const CarBody *b)
{
    Vec2 apart = vec2_sub(a->car->pose.position, b->car->pose.position);
    double reach = (a->spec->length + a->spec->width + b->spec->length + b->spec->width) / 2;
    return vec2_dot(apart, apart) <= reach * reach &&
           car_shares_level(a->car, a->spec, b->car, b->spec);
}

static void solve_pair(const CarBody *bodies, int first, int second, CarContactSolver *solve,
                       CarContact **contacts)
{
    Impact impact = solve(&bodies[first], &bodies[second]);
    if (!impact.hit)
        return;
    arrput(*contacts, ((CarContact){first, second, impact}));
    impact_keep_harder(bodies[first].impact, impact);
    car_steer_when_pinned(bodies[first].car, bodies[first].spec, impact.normal);
    impact.normal = vec2_scale(impact.normal, -1);
    impact_keep_harder(bodies[second].impact, impact);
    car_steer_when_pinned(bodies[second].car, bodies[second].spec, impact.normal);
}

void car_contacts_solve_all(const CarBody *bodies, CarContactSolver *solve, CarContact **contacts)
{
    list_clear(*contacts);
    int count = (int)arrlen(bodies);
    // Most traffic is kinematic, so the cost is nearly linear in the number of cars.
    for (int i = 0; i < count; i++) {
        for (int other = 0; other < count && !bodies[i].kinematic; other++) {
            if (other < i && may_touch(&bodies[i], &bodies[other]))
                solve_pair(bodies, other, i, solve, contacts);
            else if (other > i && bodies[other].kinematic && may_touch(&bodies[i], &bodies[other]))
                solve_pair(bodies, i, other, solve, contacts);
        }
    }
}
