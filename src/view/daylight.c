#include "view/daylight.h"

#include <glib.h>

#define SUNRISE 5.6 // hours
#define SUNSET 19.8
#define TWILIGHT 0.3   // hours over which the sun or the moon fades in or out
#define LAMP_FADE 0.08 // hours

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
} SkyKeyframe;

// clang-format off
static const SkyKeyframe KEYFRAMES[] = {
    {.hour = 0.0, .sunlight = 0x3c4468, .skylight = 0x434c78, .groundlight = 0x38364e,
     .zenith = 0x0d1236, .horizon = 0x3c3468, .sun_haze = 0x343a70},
    {.hour = 4.4, .sunlight = 0x3c4468, .skylight = 0x434c78, .groundlight = 0x38364e,
     .zenith = 0x0d1236, .horizon = 0x3c3468, .sun_haze = 0x343a70},
    {.hour = 5.6, .sunlight = 0xffa868, .skylight = 0x9ca0cc, .groundlight = 0x988898,
     .zenith = 0x4868b0, .horizon = 0xe4b0b4, .sun_haze = 0xffb884},
    {.hour = 6.5, .sunlight = 0xffc080, .skylight = 0xacb4dc, .groundlight = 0xb4a4a4,
     .zenith = 0x5080d0, .horizon = 0xf0d4c8, .sun_haze = 0xffdca8},
    {.hour = 8.0, .sunlight = 0xf8dcb0, .skylight = 0xbcc0dc, .groundlight = 0xccbca8,
     .zenith = 0x4a8ce0, .horizon = 0xd0e0f0, .sun_haze = 0xfff0d8},
    {.hour = 12.5, .sunlight = 0xd4ccb4, .skylight = 0xb0c2e0, .groundlight = 0xbcb8a8,
     .zenith = 0x3c86e4, .horizon = 0xc0dcf4, .sun_haze = 0xe6f0f6},
    {.hour = 15.5, .sunlight = 0xe4cca0, .skylight = 0xb2c0e0, .groundlight = 0xc0b4a4,
     .zenith = 0x4486e0, .horizon = 0xd0e0ec, .sun_haze = 0xf6eedc},
    {.hour = 17.5, .sunlight = 0xffc478, .skylight = 0xb8b8dc, .groundlight = 0xd0b09c,
     .zenith = 0x6490d8, .horizon = 0xf8dcb8, .sun_haze = 0xffdc94},
    {.hour = 19.0, .sunlight = 0xffa858, .skylight = 0xb4acd4, .groundlight = 0xc49c94,
     .zenith = 0x5478c4, .horizon = 0xf8c0a4, .sun_haze = 0xffc070},
    {.hour = 19.8, .sunlight = 0xff8850, .skylight = 0x9894c4, .groundlight = 0x988090,
     .zenith = 0x3c509c, .horizon = 0xd894a0, .sun_haze = 0xf89868},
    {.hour = 21.0, .sunlight = 0x3c4468, .skylight = 0x434c78, .groundlight = 0x38364e,
     .zenith = 0x0d1236, .horizon = 0x3c3468, .sun_haze = 0x343a70},
    {.hour = 24.0, .sunlight = 0x3c4468, .skylight = 0x434c78, .groundlight = 0x38364e,
     .zenith = 0x0d1236, .horizon = 0x3c3468, .sun_haze = 0x343a70},
};

// How a biome's light differs: the share that each of red, green and blue gains.
typedef struct {
    float sun[3], shade[3], zenith[3], horizon[3];
    float thinness;  // how far the horizon takes the zenith's colour
    float clearness; // the share of the clouds that are missing
} Air;

static const Air AIRS[BIOME_COUNT] = {
    [BIOME_LOWLAND] = {.sun = {-0.06F, 0.02F, 0.25F}, .shade = {-0.04F, 0, 0},
                       .zenith = {0.16F, 0.14F, 0.02F}, .horizon = {-0.05F, 0.04F, 0.22F},
                       .thinness = 0.06F},
    [BIOME_ALPINE] = {.sun = {-0.12F, 0.06F, 0.8F}, .shade = {0.14F, 0.2F, 0.16F},
                      .zenith = {-0.42F, -0.24F, 0.04F}, .horizon = {-0.1F, 0.05F, 0.45F},
                      .thinness = 0.22F, .clearness = 0.3F},
    [BIOME_DESERT] = {.sun = {0.02F, 0, -0.04F}, .shade = {0, -0.04F, -0.06F},
                      .zenith = {-0.36F, 0.06F, 0}, .horizon = {0.04F, -0.1F, -0.18F},
                      .clearness = 0.75F},
};
// clang-format on

// The sky under cloud, as shares of the clear horizon's brightness in red, green and blue.
typedef struct {
    vec3s zenith, horizon;
} Overcast;

static const Overcast RAIN_SKY = {{{0.25F, 0.31F, 0.42F}}, {{0.56F, 0.64F, 0.74F}}};
static const Overcast FOG_SKY = {{{0.8F, 0.86F, 0.95F}}, {{0.88F, 0.92F, 0.96F}}};
static const Overcast SNOW_SKY = {{{0.5F, 0.64F, 0.98F}}, {{1.0F, 1.04F, 1.18F}}};

#define KEPT_HUE 0.22F // under cloud, so that dusk is still warm and night still violet

static const uint32_t MOONLIGHT = 0x46527c;
static const double PRESET_HOURS[] = {8.0, 12.5, DAYLIGHT_DEFAULT_HOUR, 22.5};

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
    const SkyKeyframe *from = KEYFRAMES;
    while (from[1].hour < hour)
        from++;
    const SkyKeyframe *to = from + 1;
    double t = (hour - from->hour) / (to->hour - from->hour);
    Daylight light = {
        .cloud_cover = 1,
        .skylight = blend(from->skylight, to->skylight, t),
        .groundlight = blend(from->groundlight, to->groundlight, t),
        .zenith = blend(from->zenith, to->zenith, t),
        .horizon = blend(from->horizon, to->horizon, t),
        .sun_haze = blend(from->sun_haze, to->sun_haze, t),
    };

    // Both lights are out at the moment when one takes over from the other.
    double into_day = fmin(hour - SUNRISE, SUNSET - hour);
    float strength = (float)smoothstep(0, TWILIGHT, fabs(into_day));
    light.sun_haze = glms_vec3_lerp(light.horizon, light.sun_haze, strength);
    light.night = into_day < 0;
    if (light.night) {
        light.to_sun = sky_direction(MOON_BEARING, MOON_ELEVATION);
        light.sunlight = glms_vec3_scale(colour_linear(colour_hex(MOONLIGHT)), strength);
        light.lamps = (float)smoothstep(0, LAMP_FADE, -into_day);
    } else {
        double day = (hour - SUNRISE) / (SUNSET - SUNRISE);
        light.to_sun = sky_direction(lerp(SUNRISE_BEARING, SUNSET_BEARING, day),
                                     lerp(LOWEST_SUN, HIGHEST_SUN, pow(sin(M_PI * day), 1.3)));
        light.sunlight =
            glms_vec3_scale(blend(from->sunlight, to->sunlight, t), SUN_STRENGTH * strength);
    }
    return light;
}

static vec3s boosted(vec3s colour, const float gain[3])
{
    return v3(colour.r * (1 + gain[0]), colour.g * (1 + gain[1]), colour.b * (1 + gain[2]));
}

Daylight daylight_in_biome(Daylight light, Biome biome)
{
    const Air *air = &AIRS[biome];
    light.sunlight = boosted(light.sunlight, air->sun);
    light.skylight = boosted(light.skylight, air->shade);
    light.groundlight = boosted(light.groundlight, air->shade);
    light.zenith = boosted(light.zenith, air->zenith);
    light.horizon =
        glms_vec3_lerp(boosted(light.horizon, air->horizon), light.zenith, air->thinness);
    light.sun_haze = boosted(light.sun_haze, air->horizon);
    light.cloud_cover = 1 - air->clearness;
    return light;
}

static float brightness(vec3s colour)
{
    return glms_vec3_dot(colour, v3(0.3, 0.55, 0.15));
}

static Overcast overcast_mix(Overcast from, Overcast to, double t)
{
    return (Overcast){glms_vec3_lerp(from.zenith, to.zenith, (float)t),
                      glms_vec3_lerp(from.horizon, to.horizon, (float)t)};
}

// `tint` is a share of `level`.
static vec3s clouded(vec3s clear, vec3s tint, float level, float cloud)
{
    vec3s grey = glms_vec3_scale(tint, level);
    vec3s own = glms_vec3_scale(clear, brightness(grey) / brightness(clear));
    return glms_vec3_lerp(clear, glms_vec3_lerp(grey, own, KEPT_HUE), cloud);
}

Daylight daylight_in_weather(Daylight light, const Weather *weather)
{
    float cloud = (float)weather->cloud;
    if (cloud == 0)
        return light;
    Overcast sky =
        overcast_mix(overcast_mix(RAIN_SKY, SNOW_SKY, weather->snow), FOG_SKY, weather->fog);
    // By night, cloud gives back the light of the streets, and turns it blue.
    vec3s glow = glms_vec3_lerp(v3(1, 1, 1), v3(0.8, 1.05, 1.75), light.lamps);
    vec3s zenith = glms_vec3_mul(sky.zenith, glow), horizon = glms_vec3_mul(sky.horizon, glow);
    float level = brightness(light.horizon);
    light.zenith = clouded(light.zenith, zenith, level, cloud);
    light.horizon = clouded(light.horizon, horizon, level, cloud);
    light.sun_haze = clouded(light.sun_haze, glms_vec3_scale(horizon, 1.12F), level, cloud);

    // Some of the sun that is lost comes through as light from the whole sky.
    float diffuse =
        brightness(light.skylight) *
            (float)(1 - 0.22 * weather->rain - (0.3 + 0.22 * light.lamps) * weather->snow) +
        0.16F * cloud * cloud * cloud * brightness(light.sunlight);
    vec3s shade = glms_vec3_mul(glms_vec3_lerp(v3(0.92, 1, 1.16), v3(0.76, 1.02, 1.5),
                                               (float)weather->snow * (1 - light.lamps)),
                                glow);
    light.skylight = clouded(light.skylight, shade, diffuse, cloud);
    light.groundlight = clouded(light.groundlight, shade,
                                diffuse * (0.55F + 0.45F * (float)weather->snow_cover), cloud);
    light.sunlight = glms_vec3_scale(light.sunlight, 1 - cloud * cloud * cloud);
    light.cloud_cover *= cloud < 1;
    return light;
}

double daylight_next_hour(double hour)
{
    for (size_t i = 0; i < G_N_ELEMENTS(PRESET_HOURS); i++)
        if (PRESET_HOURS[i] > hour)
            return PRESET_HOURS[i];
    return PRESET_HOURS[0];
}

Vec2 daylight_slant(const Daylight *light)
{
    return (Vec2){light->to_sun.x / light->to_sun.y, light->to_sun.z / light->to_sun.y};
}

Colour daylight_tint(const Daylight *light, Colour colour)
{
    vec3s incident = glms_vec3_add(light->skylight, glms_vec3_scale(light->sunlight, 0.45F));
    vec3s lit = glms_vec3_mul(colour_linear(colour), incident);
    return (Colour){unit_byte(sqrtf(lit.x)), unit_byte(sqrtf(lit.y)), unit_byte(sqrtf(lit.z)),
                    colour.a};
}
