#include "physics/damage.h"

static const struct {
    double least, most; // m/s of jolt that leave no mark, and the deepest dent
    double spread;      // zones to each side that a hit reaches
    double steps;       // from none to the deepest; few, so that a dented mesh is seldom remade
} DENT = {.least = 2.5, .most = 24, .spread = 1.35, .steps = 15};

// The depths of dent that knock each off.
static const double BUMPER_HOLDS = 0.45, HUBCAP_HOLDS = 0.3;

// From -4 to 4.
static double zone_at(double ahead, double right)
{
    return atan2(right, ahead) * DENT_ZONES / TAU;
}

void damage_add(Car *car, const CarSpec *spec, Vec2 point, double jolt)
{
    if (jolt <= DENT.least)
        return;
    double depth = pow((jolt - DENT.least) / (DENT.most - DENT.least), 0.7);
    Vec2 forward = vec2_from_heading(car->pose.heading);
    Vec2 offset = vec2_sub(point, car->pose.position);
    double hit = zone_at(vec2_dot(forward, offset) / spec->length,
                         vec2_cross(forward, offset) / spec->width);
    for (int zone = 0; zone < DENT_ZONES; zone++) {
        double share = fmax(0, 1 - fabs(remainder(zone - hit, DENT_ZONES)) / DENT.spread);
        uint8_t *dent = &car->damage.dents[zone];
        double deeper = fmin(hypot(*dent / 255.0, sqrt(share) * depth), 1);
        *dent = (uint8_t)lround(round(deeper * DENT.steps) / DENT.steps * 255);
    }
}

double damage_at(Damage damage, double ahead, double right)
{
    double zone = zone_at(ahead, right) + DENT_ZONES;
    int before = (int)zone;
    return lerp(damage.dents[before % DENT_ZONES], damage.dents[(before + 1) % DENT_ZONES],
                smoothstep(0, 1, zone - before)) /
           255;
}

double damage_worst(Damage damage)
{
    double worst = 0;
    for (int zone = 0; zone < DENT_ZONES; zone++)
        worst = fmax(worst, damage.dents[zone]);
    return worst / 255;
}

bool damage_has_lost(Damage damage, LoosePart part)
{
    if (part < LOOSE_HUBCAP) {
        double end = part == LOOSE_FRONT_BUMPER ? 1 : -1;
        return fmax(damage_at(damage, end, -0.4), damage_at(damage, end, 0.4)) > BUMPER_HOLDS;
    }
    int wheel = (int)part - LOOSE_HUBCAP;
    return damage_at(damage, wheel < 2 ? 0.6 : -0.6, wheel % 2 ? 1 : -1) > HUBCAP_HOLDS;
}
