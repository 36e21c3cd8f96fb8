#include "screens/race/mouse_driving.h"

// In shares of the picture's height, from its middle.
static const struct {
    double across, down; // to full steering, and to a full pedal
    double dead_zone;
} REACH = {.across = 0.45, .down = 0.25, .dead_zone = 0.015};

static double axis(double pixels, int side, int height, double reach)
{
    double offset = (pixels - side / 2.0) / height;
    return copysign(clamp((fabs(offset) - REACH.dead_zone) / (reach - REACH.dead_zone), 0, 1),
                    offset);
}

CarControls mouse_driving_controls(CarControls keys, const Input *input, Size picture)
{
    if (input->pointer.x == 0 && input->pointer.y == 0) // the pointer has not moved yet
        return keys;
    if (keys.steering == 0)
        keys.steering = axis(input->pointer.x, picture.width, picture.height, REACH.across);
    if (keys.throttle == 0)
        keys.throttle = -axis(input->pointer.y, picture.height, picture.height, REACH.down);
    keys.boost |= input->down[KEY_MOUSE_LEFT];
    keys.handbrake |= input->down[KEY_MOUSE_RIGHT];
    return keys;
}

void mouse_driving_paint(const Painter *painter, const Input *input, Size picture, bool labelled,
                         double banner)
{
    vec2s middle = area_centre(painter_area(painter));
    double across = REACH.across * painter->height, down = REACH.down * painter->height;
    Colour faint = colour_faded(UI_INK, 0.7);
    paint_panel(painter, area_around(middle, 2 * across, 3), 0, faint);
    Painter above = painter_faded(painter, 1 - banner);
    paint_panel(&above, area_around(v2(middle.x, middle.y - down / 2), 3, down), 0, faint);
    paint_panel(painter, area_around(v2(middle.x, middle.y + down / 2), 3, down), 0, faint);
    CarControls asked = mouse_driving_controls((CarControls){0}, input, picture);
    paint_dot(painter, v2(middle.x + asked.steering * across, middle.y), 6, UI_ACCENT);
    paint_dot(asked.throttle > 0 ? &above : painter, v2(middle.x, middle.y - asked.throttle * down),
              6, UI_ACCENT);
    if (!labelled)
        return;
    paint_key(painter, middle.x + UI_GRID, middle.y - down * 0.6, "Point up to go");
    paint_key(painter, middle.x + UI_GRID, middle.y + down, "Brake");
    paint_key(painter, middle.x + across + UI_GRID, middle.y, "Steer");
}
