#include "physics/body.h"

Vec2 body_velocity_at(const Body *body, Vec2 point)
{
    return vec2_add_scaled(body->velocity, vec2_right(vec2_sub(point, body->centre)),
                           body->yaw_rate);
}

static void push(Body *body, Vec2 point, Vec2 impulse)
{
    body->velocity = vec2_add_scaled(body->velocity, impulse, 1 / body->mass);
    body->yaw_rate += vec2_cross(vec2_sub(point, body->centre), impulse) / body->inertia;
}

// What an impulse at a point would add to the first body's velocity there, less the second's.
static Vec2 response(const Body *first, const Body *second, Vec2 point, Vec2 impulse)
{
    Body a = {.centre = first->centre, .mass = first->mass, .inertia = first->inertia};
    Body b = {.centre = second->centre, .mass = second->mass, .inertia = second->inertia};
    push(&a, point, impulse);
    push(&b, point, impulse);
    return vec2_add(body_velocity_at(&a, point), body_velocity_at(&b, point));
}

// The impulse that ends the crush: it stops all motion at the point if friction can, or else lies
// on the edge of the friction cone and stops only the closing.
static Vec2 compression_impulse(const Body *first, const Body *second, BodyContact contact,
                                Vec2 relative)
{
    Vec2 normal = contact.normal, tangent = vec2_right(normal);
    Vec2 by_normal = response(first, second, contact.point, normal);
    Vec2 by_tangent = response(first, second, contact.point, tangent);
    double determinant = vec2_cross(by_normal, by_tangent);
    double along = vec2_cross(by_tangent, relative) / determinant;
    double across = vec2_cross(relative, by_normal) / determinant;
    if (fabs(across) > contact.friction * along) {
        double slant = copysign(contact.friction, across);
        Vec2 by_edge = vec2_add_scaled(by_normal, by_tangent, slant);
        along = -vec2_dot(relative, normal) / vec2_dot(by_edge, normal);
        across = slant * along;
    }
    return vec2_add_scaled(vec2_scale(normal, along), tangent, across);
}

Vec2 body_collide(Body *first, Body *second, BodyContact contact)
{
    Vec2 relative =
        vec2_sub(body_velocity_at(first, contact.point), body_velocity_at(second, contact.point));
    if (vec2_dot(relative, contact.normal) >= 0)
        return (Vec2){0};

    Vec2 impulse = compression_impulse(first, second, contact, relative);
    // With friction a full rebound can gain energy. This multiple of the impulse breaks even.
    double lossless = -2 * vec2_dot(impulse, relative) /
                      vec2_dot(impulse, response(first, second, contact.point, impulse));
    impulse = vec2_scale(impulse, fmin(1 + contact.restitution, lossless));
    push(first, contact.point, impulse);
    push(second, contact.point, vec2_scale(impulse, -1));
    return impulse;
}
