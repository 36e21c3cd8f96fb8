#include "physics/outline.h"

// A side within this many radians of a wall presses with its middle, so a square hit does not spin.
static const double FLUSH_ANGLE = 0.03;

// How far the outline reaches from its centre along a unit axis.
static double extent(Outline outline, Vec2 axis)
{
    return outline.half_length * fabs(vec2_dot(outline.forward, axis)) +
           outline.half_width * fabs(vec2_cross(outline.forward, axis));
}

// The part of the outline that lies furthest in a direction.
static Vec2 leading_point(Outline outline, Vec2 direction)
{
    Vec2 right = vec2_right(outline.forward);
    double ahead = clamp(vec2_dot(outline.forward, direction) / FLUSH_ANGLE, -1, 1);
    double aside = clamp(vec2_dot(right, direction) / FLUSH_ANGLE, -1, 1);
    Vec2 end = vec2_add_scaled(outline.centre, outline.forward, ahead * outline.half_length);
    return vec2_add_scaled(end, right, aside * outline.half_width);
}

// Presses at the corner of the box that lies furthest along the normal.
static Contact contact_along(Outline outline, Box box, Vec2 axis)
{
    bool outward = vec2_dot(vec2_sub(outline.centre, box_centre(box)), axis) >= 0;
    Vec2 normal = vec2_scale(axis, outward ? 1 : -1);
    Vec2 corner = {normal.x > 0 ? box.max.x : box.min.x, normal.z > 0 ? box.max.z : box.min.z};
    double depth = extent(outline, normal) - vec2_dot(vec2_sub(outline.centre, corner), normal);
    return (Contact){normal, depth, corner};
}

Box outline_bounds(Outline outline)
{
    Vec2 half = {extent(outline, (Vec2){1, 0}), extent(outline, (Vec2){0, 1})};
    return (Box){vec2_sub(outline.centre, half), vec2_add(outline.centre, half)};
}

void outline_contacts(Outline outline, Box box, Contact contacts[OUTLINE_CONTACTS])
{
    const Vec2 axes[] = {{1, 0}, {0, 1}, outline.forward, vec2_right(outline.forward)};
    for (int i = 0; i < OUTLINE_CONTACTS; i++) {
        Contact contact = contact_along(outline, box, axes[i]);
        bool on_a_wall = fmin(fabs(axes[i].x), fabs(axes[i].z)) < FLUSH_ANGLE;
        if (on_a_wall) {
            Vec2 buried = leading_point(outline, vec2_scale(contact.normal, -1));
            contact.point =
                box_nearest(box, vec2_add_scaled(buried, contact.normal, contact.depth));
        }
        contacts[i] = contact;
    }
}

Contact outline_contact(Outline outline, Box box)
{
    Contact contacts[OUTLINE_CONTACTS];
    outline_contacts(outline, box, contacts);
    Contact least = contacts[0];
    for (int i = 1; i < OUTLINE_CONTACTS; i++)
        if (contacts[i].depth < least.depth)
            least = contacts[i];
    return least;
}
