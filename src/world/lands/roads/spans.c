#include "world/lands/roads/spans.h"

#include <glib.h>

// Metres.
#define ABUTMENT_HEIGHT 4.0 // of the fill at which a bridge ends
#define BANK_GAP 9.0        // from the last wet station to an abutment
#define LEAST_GAP 26.0      // between two bridges
#define LEAST_SPAN 8.0
#define LEAST_VIADUCT 36.0 // over dry land

// A run of stations that is high above the ground, or wet.
typedef struct {
    double from, to; // metres
    double deepest;  // metres of fill
    bool is_wet, is_strait;
} Hollow;

// Returns a list.
static Hollow *find_hollows(const LongSection *section, const GradePoint *line)
{
    Hollow *hollows = NULL;
    list_each (station, section->stations) {
        double along = station_distance(section, station - section->stations);
        double fill = grade_line_height(line, along) - station->ground;
        if (!station->is_wet && fill < ABUTMENT_HEIGHT)
            continue;
        double gap = station->is_wet ? BANK_GAP : 0;
        if (!hollows || along - gap > arrlast(hollows).to + LEAST_GAP)
            arrput(hollows, ((Hollow){along, along}));
        Hollow *hollow = &arrlast(hollows);
        hollow->from = fmin(hollow->from, along - gap);
        hollow->to = fmax(hollow->to, along + gap);
        hollow->deepest = fmax(hollow->deepest, fill);
        hollow->is_wet |= station->is_wet;
        hollow->is_strait |= station->is_strait && station->is_wet;
    }
    return hollows;
}

// The long bridge is straight, so it ends before its road bends.
static void keep_in_line(const LongSection *section, Hollow *hollow)
{
    double middle = (hollow->from + hollow->to) / 2, margin = 1.5 * station_distance(section, 1);
    list_each (station, section->stations) {
        double along = station_distance(section, station - section->stations);
        if (station->is_astray && along < middle)
            hollow->from = fmax(hollow->from, along + margin);
        else if (station->is_astray)
            hollow->to = fmin(hollow->to, along - margin);
    }
}

static BridgeStyle choose_style(const RoadSpec *spec, const Hollow *hollow, Random *random)
{
    if (hollow->is_strait)
        return random_chance(random, spec->suspension_chance) ? BRIDGE_SUSPENSION
                                                              : BRIDGE_CABLE_STAYED;
    return hollow->deepest > spec->arch_height && random_chance(random, spec->arches_chance)
               ? BRIDGE_ARCHES
               : BRIDGE_BEAM;
}

BridgeExtent *spans_find(const RoadSpec *spec, const LongSection *section, const GradePoint *line,
                         Random *random)
{
    BridgeExtent *spans = NULL;
    Hollow *hollows = find_hollows(section, line);
    list_each (hollow, hollows) {
        if (hollow->is_strait)
            keep_in_line(section, hollow);
        double from = fmax(hollow->from, section->plateaus[0]);
        double to = fmin(hollow->to, section->length - section->plateaus[1]);
        if (hollow->is_wet
                ? to - from > LEAST_SPAN
                : to - from > LEAST_VIADUCT && hollow->deepest > section->grades->max_fill)
            arrput(spans, ((BridgeExtent){from, to, choose_style(spec, hollow, random)}));
    }
    arrfree(hollows);
    return spans;
}
