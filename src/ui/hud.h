// The head-up display: captions, key hints, the speedometer and the countdown.
#pragma once

#include "input/input.h"
#include "ui/paint/painter.h"

#define HINT_KEYS 4
#define HUD_GO_TIME 0.8 // seconds for which "Go" shows

typedef struct {
    Action actions[HINT_KEYS];
    int count;
    const char *meaning;
} Hint;

// {"Drag", "Move a vertex"}. In the help, one with no keys is a heading.
typedef struct {
    const char *keys, *meaning;
} HelpLine;

typedef struct {
    const char *name;
    double per_metre_a_second; // how many of this unit make 1 m/s
} SpeedUnit;

// Top left: a heading over a line of small print.
void hud_caption(const Painter *painter, const char *heading, const char *detail);

// On the right: pairs of a name and a value.
void hud_table(const Painter *painter, const char *title, const char *const (*rows)[2], int count);

// Bottom left: keys as they are bound, and what they do, wrapped clear of the speedometer. Shows
// the first few that have a key, each as faint as the faintest of its actions.
void hud_hints(const Painter *painter, const Input *input, const Hint *hints, int count,
               const double opacities[ACTION_COUNT]);

// In the same place and style, for controls that cannot be rebound.
void hud_legend(const Painter *painter, const HelpLine *lines, int count);

// A key prompt, so many rows above the speedometer.
void hud_prompt(const Painter *painter, int row, const char *key, const char *meaning);

// Bottom right. Speeds are in m/s.
void hud_speedometer(const Painter *painter, double speed, double full_scale, SpeedUnit unit);

// An arc round the speedometer. `charge` runs from 0 to 1.
void hud_boost_meter(const Painter *painter, double charge, bool boosting);

// A small arrow, turned so many radians clockwise from straight up.
void hud_arrow(const Painter *painter, vec2s centre, double bearing, Colour ink);

// Small print in the bottom right corner of an area. With NULL it paints nothing.
void hud_credit(const Painter *painter, ScreenRect area, const char *credit);

// Top left too, in large type.
void hud_title(const Painter *painter, const char *title, const char *subtitle,
               const char *tip); // it may be empty

// In the middle, above the car. `detail` may be empty.
void hud_banner(const Painter *painter, const char *heading, const char *detail);

// Large and centred, below `top`: the seconds to a start, rounded up. From 0 down, a fading "Go".
void hud_countdown(const Painter *painter, double top, double seconds);

typedef struct {
    char text[24];
} ClockText;

// "1:02.34", rounded down as a stopwatch shows it.
ClockText clock_text(double seconds, int decimals);
