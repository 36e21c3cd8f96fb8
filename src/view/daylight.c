#include "view/daylight.h"

#include <glib.h>

#define SUNRISE 6.0
#define SUNSET 20.0
#define DUSK 0.5 // hours over which the sun, or the lamps and moon, fade in or out

// Degrees. The sun keeps to the south, so that it shines down the avenues for most of the day.
#define SUNRISE_BEARING 115.0
#define SUNSET_BEARING 226.0
#define LOWEST_SUN 7.0
#define HIGHEST_SUN 56.0
#define MOON_BEARING 20.0
#define MOON_ELEVATION 24.0

#define SUN_STRENGTH 1.15F

typedef struct {
    double hour;
    uint32_t sunlight, skylight, groundlight, zenith, horizon, sun_haze;
} Moment;

static const Moment MOMENTS[] = {
    {0.0, 0x3c4468, 0x434c78, 0x38364e, 0x0d1236, 0x3c3468, 0x343a70},
    {4.8, 0x3c4468, 0x434c78, 0x38364e, 0x0d1236, 0x3c3468, 0x343a70},
    {6.0, 0xff9a60, 0x8588b4, 0x7a6a78, 0x3c569c, 0xd8a4ac, 0xffb482},
    {8.0, 0xf4d8ac, 0xb4c2e2, 0xbcb2a4, 0x4a8ce0, 0xd6e4f0, 0xfff0d8},
    {12.5, 0xd4ccb4, 0xb0c2e0, 0xbcb8a8, 0x3c86e4, 0xc8e2f6, 0xe6f0f6},
    {15.5, 0xe0cca8, 0xb2c0e0, 0xc0b4a4, 0x4086e0, 0xd4e2f0, 0xf6eedc},
    {17.5, 0xf4c888, 0xb4bce0, 0xc8b2a0, 0x4684dc, 0xf2dcca, 0xffe0a8},
    {19.0, 0xffae68, 0xa8a4cc, 0xb4948c, 0x446cbc, 0xf4bca8, 0xffc078},
    {20.0, 0xff8050, 0x74729f, 0x6a586c, 0x2a3a80, 0xb47c9c, 0xf48c68},
    {21.0, 0x3c4468, 0x434c78, 0x38364e, 0x0d1236, 0x3c3468, 0x343a70},
    {24.0, 0x3c4468, 0x434c78, 0x38364e, 0x0d1236, 0x3c3468, 0x343a70},
};

static const uint32_t MOONLIGHT = 0x46527c;
static const double STOPS[] = {8.0, 12.5, DAYLIGHT_DEFAULT_HOUR, 22.5};

static vec3s blend(uint32_t from, uint32_t to, double t)
{
    return glms_vec3_lerp(colour_linear(colour_hex(from)), colour_linear(colour_hex(to)), (float)t);
}

static vec3s sky_direction(double bearing, double elevation)
{
    Vec2 level = vec2_scale(vec2_from_heading(radians(bearing)), cos(radians(elevation)));
    return v3(level.x, sin(radians(elevation)), level.z);
}

Daylight daylight_at(double hour)
{
    const Moment *from = MOMENTS;
    while (from[1].hour < hour)
        from++;
    const Moment *to = from + 1;
    double t = (hour - from->hour) / (to->hour - from->hour);
    Daylight light = {
        .skylight = blend(from->skylight, to->skylight, t),
        .groundlight = blend(from->groundlight, to->groundlight, t),
        .zenith = blend(from->zenith, to->zenith, t),
        .horizon = blend(from->horizon, to->horizon, t),
        .sun_haze = blend(from->sun_haze, to->sun_haze, t),
    };

    // Both lights are out at the moment when one takes over from the other.
    double into_day = fmin(hour - SUNRISE, SUNSET - hour);
    float strength = (float)smoothstep(0, DUSK, fabs(into_day));
    light.sun_haze = glms_vec3_lerp(light.horizon, light.sun_haze, strength);
    light.night = into_day < 0;
    if (light.night) {
        light.to_sun = sky_direction(MOON_BEARING, MOON_ELEVATION);
        light.sunlight = glms_vec3_scale(colour_linear(colour_hex(MOONLIGHT)), strength);
        light.lamps = strength;
    } else {
        double day = (hour - SUNRISE) / (SUNSET - SUNRISE);
        light.to_sun = sky_direction(lerp(SUNRISE_BEARING, SUNSET_BEARING, day),
                                     lerp(LOWEST_SUN, HIGHEST_SUN, sin(M_PI * day)));
        light.sunlight =
            glms_vec3_scale(blend(from->sunlight, to->sunlight, t), SUN_STRENGTH * strength);
    }
    return light;
}

double daylight_next_hour(double hour)
{
    for (size_t i = 0; i < G_N_ELEMENTS(STOPS); i++)
        if (STOPS[i] > hour)
            return STOPS[i];
    return STOPS[0];
}

Vec2 daylight_slant(const Daylight *light)
{
    return (Vec2){light->to_sun.x / light->to_sun.y, light->to_sun.z / light->to_sun.y};
}

Colour daylight_tint(const Daylight *light, Colour colour)
{
    vec3s falling = glms_vec3_add(light->skylight, glms_vec3_scale(light->sunlight, 0.45F));
    vec3s lit = glms_vec3_mul(colour_linear(colour), falling);
    return (Colour){unit_byte(sqrtf(lit.x)), unit_byte(sqrtf(lit.y)), unit_byte(sqrtf(lit.z)),
                    colour.a};
}
