#include "world/lands/terrain/arid.h"

#include "core/geometry/smoothing.h"
#include "world/lands/terrain/patterns.h"

// Metres, and shares of a mesa's height.
static const struct {
    double talus_width, talus_share;
    double cliff_width, ledge_width; // a cliff has two steps
    double cap_inset, cap_share;     // a second tier stands back from the edge
    double belt_gap;                 // from a belt's middle to the nearest cliff
} MESA = {.talus_width = 150,
          .talus_share = 0.42,
          .cliff_width = 14,
          .ledge_width = 16,
          .cap_inset = 230,
          .cap_share = 0.4,
          .belt_gap = 520};

static const struct {
    double wavelength; // metres
    double windward;   // the share of that which rises
    double belt_gap;
} DUNE = {.wavelength = 96, .windward = 0.66, .belt_gap = 170};

#define BASIN_EDGE                                                                                 \
    330.0 // metres of the pattern of basins: dunes lie above it, and lakes as far below
#define DRY_LAKE_HEIGHT 6.0

static double mesa_inset(const Landform *landform, Vec2 position, const LandSetting *setting)
{
    double broad = pattern_shift(landform, NOISE_MESAS, setting->warped) +
                   NOISE_LAYERS[NOISE_MESAS].reach * (landform->mesas - 0.5);
    double canyon =
        fabs(pattern_shift(landform, NOISE_CANYONS, setting->warped)) - MESA.talus_width;
    double inset = fmin(broad + pattern_shift(landform, NOISE_MESA_BAYS, position), canyon);
    // Buttes are what is left of a mesa, so they stand near one.
    double butte = pattern_shift(landform, NOISE_BUTTES, position) - 255 -
                   260 * smoothstep(-500, -1100, broad);
    inset = smooth_min(fmax(inset, fmin(butte, canyon)), setting->belt - MESA.belt_gap, 100);
    return inset + pattern_shift(landform, NOISE_BUTTRESSES, position) *
                       smoothstep(-MESA.talus_width, 0, inset);
}

AridSetting arid_setting_at(const Landform *landform, Vec2 position, const LandSetting *setting)
{
    double mesa = mesa_inset(landform, position, setting);
    double open = smoothstep(-0.6 * MESA.talus_width, -1.5 * MESA.talus_width, mesa);
    double basin = pattern_shift(landform, NOISE_BASINS, setting->warped);
    return (AridSetting){
        .mesa = mesa,
        .sand = open * smoothstep(BASIN_EDGE - 130, BASIN_EDGE, basin) *
                smoothstep(DUNE.belt_gap, 2 * DUNE.belt_gap, setting->belt),
        .salt = open * smoothstep(-BASIN_EDGE + 130, -BASIN_EDGE - 130, basin),
    };
}

// In shares of a mesa's height.
static double mesa_profile(double inset)
{
    double talus = clamp(1 + inset / MESA.talus_width, 0, 1);
    double upper = inset - MESA.cliff_width - MESA.ledge_width, cap = inset - MESA.cap_inset;
    double cliffs =
        0.6 * smoothstep(0, MESA.cliff_width, inset) + 0.4 * smoothstep(0, MESA.cliff_width, upper);
    return MESA.talus_share * talus * talus + (1 - MESA.talus_share) * cliffs +
           MESA.cap_share * (0.4 * smoothstep(-70, 10, cap) + 0.6 * smoothstep(0, 20, cap));
}

// The windward side is a ramp that ends in a lip, and the lee curves out for the landing.
static double dune_profile(const Landform *landform, Vec2 position)
{
    double phase = vec2_dot(position, landform->grain) / DUNE.wavelength +
                   1.1 * pattern_at(landform, NOISE_DUNE_BENDS, position);
    phase -= floor(phase);
    double up = phase / DUNE.windward, down = (1 - phase) / (1 - DUNE.windward);
    double side = fmin(up, down);
    return side * side * (1.6 - 0.6 * side) *
           (0.8 + 0.7 * pattern_at(landform, NOISE_DUNE_SIZE, position));
}

double arid_height(const Landform *landform, Vec2 position, AridSetting arid, double plain)
{
    double height = lerp(plain, DRY_LAKE_HEIGHT, arid.salt);
    if (arid.sand > 0)
        height += landform->dune_height * arid.sand * dune_profile(landform, position);
    return height + landform->mesa_height * mesa_profile(arid.mesa);
}
