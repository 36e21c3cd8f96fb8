#include "view/daylight.h"

#include <glib.h>

#define SUNRISE 5.6
#define SUNSET 19.8
#define DUSK 0.3        // hours over which the sun or the moon fades in or out
#define LAMPS_WARM 0.08 // hours

// Degrees. The sun keeps to the south, so that it shines down the avenues for most of the day.
#define SUNRISE_BEARING 115.0
#define SUNSET_BEARING 215.0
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
    {4.4, 0x3c4468, 0x434c78, 0x38364e, 0x0d1236, 0x3c3468, 0x343a70},
    {5.6, 0xffa868, 0x9ca0cc, 0x988898, 0x4868b0, 0xe4b0b4, 0xffb884},
    {6.5, 0xffc080, 0xacb4dc, 0xb4a4a4, 0x5080d0, 0xf0d4c8, 0xffdca8},
    {8.0, 0xf8dcb0, 0xbcc0dc, 0xccbca8, 0x4a8ce0, 0xd0e0f0, 0xfff0d8},
    {12.5, 0xd4ccb4, 0xb0c2e0, 0xbcb8a8, 0x3c86e4, 0xc0dcf4, 0xe6f0f6},
    {15.5, 0xe4cca0, 0xb2c0e0, 0xc0b4a4, 0x4486e0, 0xd0e0ec, 0xf6eedc},
    {17.5, 0xffc478, 0xb8b8dc, 0xd0b09c, 0x6490d8, 0xf8dcb8, 0xffdc94},
    {19.0, 0xffa858, 0xb4acd4, 0xc49c94, 0x5478c4, 0xf8c0a4, 0xffc070},
    {19.8, 0xff8850, 0x9894c4, 0x988090, 0x3c509c, 0xd894a0, 0xf89868},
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
        light.lamps = (float)smoothstep(0, LAMPS_WARM, -into_day);
    } else {
        double day = (hour - SUNRISE) / (SUNSET - SUNRISE);
        light.to_sun = sky_direction(lerp(SUNRISE_BEARING, SUNSET_BEARING, day),
                                     lerp(LOWEST_SUN, HIGHEST_SUN, pow(sin(M_PI * day), 1.3)));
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
