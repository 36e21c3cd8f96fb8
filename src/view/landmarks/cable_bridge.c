#include "view/landmarks/cable_bridge.h"

#include "core/list.h"
#include "view/bridges/bridge_paint.h"
#include "world/bridges/piers.h"
#include "world/model/road_surface.h"

#define CONCRETE 0xd0c8b8

// Metres.
static const struct {
    double girder, girder_piece; // deep, and long
    double cable;                // thick
    double hanger, stay;         // radii
    double hanger_spacing, stay_spacing;
    double lowest;   // that a main cable hangs above the deck
    double headroom; // under a tower's first strut
} SIZES = {.girder = 3.4,
           .girder_piece = 20,
           .cable = 1.1,
           .hanger = 0.12,
           .stay = 0.17,
           .hanger_spacing = 11,
           .stay_spacing = 13,
           .lowest = 3.5,
           .headroom = 15};

typedef struct {
    const Modeller *modeller;
    const WorldSource *source;
    const Tile *tile;
    const Road *road;
    CableBridge plan;
    Vec2 origin;
    uint32_t paint;
    bool is_variant; // its towers have crossed braces, or lean together
} Mesher;

// So many metres to the right of the middle of the deck.
static vec3s point_at(const Mesher *mesher, DeckSection section, double right, double height)
{
    return at_height(vec2_sub(pose_point(section.pose, 0, right), mesher->origin), height);
}

// Metres from the middle of the deck to the middle of a leg, and so to the plane of the cables.
static double leg_offset(DeckSection section)
{
    return section.half_width + TOWER_LEG.x;
}

// A level rectangle round a point of a section. `size` is half its width and its depth.
static void level_ring(const Mesher *mesher, DeckSection section, double right, Vec2 size,
                       double height, vec3s ring[4])
{
    for (int i = 0; i < 4; i++) {
        Vec2 corner = shape_corner((Aabb){vec2_scale(size, -1), size}, i);
        ring[i] = at_height(
            vec2_sub(pose_point(section.pose, -corner.z, right + corner.x), mesher->origin),
            height);
    }
}

// Where a column begins or ends.
typedef struct {
    double right, height;
    Vec2 size;
} ColumnEnd;

static void add_column(const Mesher *mesher, Vertex material, DeckSection section, ColumnEnd foot,
                       ColumnEnd head)
{
    vec3s rings[2][4];
    for (int end = 0; end < 2; end++) {
        ColumnEnd at = end ? head : foot;
        double least = 0.8 * mesher->modeller->gauge;
        level_ring(mesher, section, at.right,
                   (Vec2){fmax(at.size.x, least), fmax(at.size.z, least)}, at.height, rings[end]);
    }
    model_loft(mesher->modeller, material, rings[0], rings[1], 4);
    model_lid(mesher->modeller, material, rings[1], 4);
    shape_face(mesher->modeller->mesh, material, rings[0], 4);
}

// Across a tower, out to so many metres on each side.
static void add_strut(const Mesher *mesher, DeckSection section, double reach, double bottom,
                      double depth)
{
    Vec2 size = {reach, 0.55 * TOWER_LEG.z};
    add_column(mesher, material_floodlit(mesher->paint), section, (ColumnEnd){0, bottom, size},
               (ColumnEnd){0, bottom + depth, size});
}

// Its caissons, and its legs as far as `top`.
static void add_tower_foot(const Mesher *mesher, DeckSection section, double top)
{
    double offset = leg_offset(section);
    double bed = pier_foot(mesher->source, mesher->tile, section.pose.position, offset);
    TerrainPoint ground =
        mesher->source->terrain_at(mesher->source, mesher->tile, section.pose.position);
    double plinth = fmin(fmax(ground.height, ground.water) + 4, section.height - SIZES.girder);
    Vec2 caisson = {TOWER_LEG.x + 0.5, TOWER_LEG.z + 0.5};
    if (terrain_is_wet(ground))
        caisson = vec2_scale(caisson, 1.8);
    for (int side = -1; side <= 1; side += 2) {
        add_column(mesher, material_paint(CONCRETE), section,
                   (ColumnEnd){side * offset, bed, caisson},
                   (ColumnEnd){side * offset, plinth, vec2_scale(caisson, 0.9)});
        add_column(mesher, material_floodlit(mesher->paint), section,
                   (ColumnEnd){side * offset, plinth, TOWER_LEG},
                   (ColumnEnd){side * offset, top, TOWER_LEG});
    }
    add_strut(mesher, section, offset, section.height - SIZES.girder - 2.5, 3);
}

// Two upright legs that step in as they rise, with a strut or a cross at each step.
static void add_portal_tower(const Mesher *mesher, DeckSection section, int stages)
{
    Vertex steel = material_floodlit(mesher->paint);
    double offset = leg_offset(section), first = section.height + SIZES.headroom,
           top = mesher->plan.top;
    add_tower_foot(mesher, section, first);
    add_strut(mesher, section, offset, first - 3.4, 3);
    for (int stage = 0; stage < stages; stage++) {
        double from = lerp(first, top, (double)stage / stages),
               to = lerp(first, top, (stage + 1.0) / stages);
        Vec2 size = vec2_scale(TOWER_LEG, 0.92 - 0.24 * stage / stages);
        for (int side = -1; side <= 1; side += 2) {
            add_column(mesher, steel, section, (ColumnEnd){side * offset, from, size},
                       (ColumnEnd){side * offset, to + (stage == stages - 1 ? 2.5 : 0), size});
            if (mesher->is_variant)
                model_beam(mesher->modeller, steel, point_at(mesher, section, side * offset, from),
                           point_at(mesher, section, -side * offset, to - 2), 1.1);
        }
        double depth = mesher->is_variant ? 2 : 3.6;
        add_strut(mesher, section, offset, to - depth - 0.4, depth);
    }
    for (int side = -1; side <= 1; side += 2)
        model_light(mesher->modeller, WARNING_LIGHT,
                    point_at(mesher, section, side * offset, top + 3.4), 1.8);
}

// Two legs that lean together into one mast.
static void add_a_frame_tower(const Mesher *mesher, DeckSection section)
{
    Vertex steel = material_floodlit(mesher->paint);
    double knee = section.height + 5, top = mesher->plan.top,
           crotch = lerp(section.height, top, 0.62);
    Vec2 neck = vec2_scale(TOWER_LEG, 0.8);
    add_tower_foot(mesher, section, knee);
    for (int side = -1; side <= 1; side += 2)
        add_column(mesher, steel, section, (ColumnEnd){side * leg_offset(section), knee, TOWER_LEG},
                   (ColumnEnd){side * 0.6 * neck.x, crotch, neck});
    add_column(mesher, steel, section, (ColumnEnd){0, crotch, {1.6 * neck.x, neck.z}},
               (ColumnEnd){0, top + 4, vec2_scale(neck, 0.7)});
    model_light(mesher->modeller, WARNING_LIGHT, point_at(mesher, section, 0, top + 5), 1.8);
}

// Of a main cable, so far through a span whose ends are at two heights. It is a parabola.
static double cable_height(const double ends[2], double sag, double t)
{
    return lerp(ends[0], ends[1], t) - 4 * sag * t * (1 - t);
}

static void add_suspended_span(const Mesher *mesher, Interval span, const double ends[2],
                               double sag)
{
    const Modeller *modeller = mesher->modeller;
    double bays = fmax(1, round((span.leave - span.enter) / SIZES.hanger_spacing));
    int stride = model_shows(modeller, 1) ? 1 : 2;
    for (int side = -1; side <= 1; side += 2) {
        vec3s before = {0};
        for (int i = 0; i < bays + stride; i += stride) {
            double t = fmin(i / bays, 1);
            DeckSection section = deck_section(mesher->road, lerp(span.enter, span.leave, t));
            vec3s point =
                point_at(mesher, section, side * leg_offset(section), cable_height(ends, sag, t));
            if (i > 0)
                model_beam(modeller, material_floodlit(mesher->paint), before, point, SIZES.cable);
            before = point;
            if (t == 0 || t == 1 || point.y < section.height + 1)
                continue;
            model_wire(
                modeller, mesher->paint, point,
                point_at(mesher, section, side * section.half_width, section.height - DECK_DEPTH),
                stride * SIZES.hanger);
            model_light(modeller, LANDMARK_LAMPLIGHT, v3(point.x, point.y + SIZES.cable, point.z),
                        1.1 * stride);
        }
    }
}

static void add_suspension(const Mesher *mesher)
{
    const CableBridge *plan = &mesher->plan;
    double middle = road_height_at(mesher->road, (plan->towers[0] + plan->towers[1]) / 2);
    double sag = plan->top - middle - SIZES.lowest, main_span = plan->towers[1] - plan->towers[0];
    add_suspended_span(mesher, (Interval){plan->towers[0], plan->towers[1]},
                       (double[]){plan->top, plan->top}, sag);
    for (int end = 0; end < 2; end++) {
        double anchor = end ? plan->anchors.leave : plan->anchors.enter;
        DeckSection section = deck_section(mesher->road, anchor);
        double share = fabs(anchor - plan->towers[end]) / main_span, block = section.height + 3.5;
        add_suspended_span(
            mesher, (Interval){fmin(anchor, plan->towers[end]), fmax(anchor, plan->towers[end])},
            (double[]){end ? plan->top : block - 1, end ? block - 1 : plan->top},
            sag * share * share);
        add_portal_tower(mesher, deck_section(mesher->road, plan->towers[end]), 3);
        double bed =
            pier_foot(mesher->source, mesher->tile, section.pose.position, leg_offset(section));
        for (int side = -1; side <= 1; side += 2)
            add_column(
                mesher, material_floodlit(CONCRETE), section,
                (ColumnEnd){side * leg_offset(section), bed, ANCHORAGE},
                (ColumnEnd){side * leg_offset(section), block, {ANCHORAGE.x, 0.7 * ANCHORAGE.z}});
    }
}

// A fan of stays on each side of the deck, before and behind each tower.
static void add_stays(const Mesher *mesher)
{
    const CableBridge *plan = &mesher->plan;
    double reach = plan->towers[0] - plan->anchors.enter;
    int stride = model_shows(mesher->modeller, 1) ? 1 : 2,
        count = (int)(reach / SIZES.stay_spacing);
    for (int tower = 0; tower < plan->tower_count; tower++) {
        DeckSection mast = deck_section(mesher->road, plan->towers[tower]);
        if (mesher->is_variant)
            add_portal_tower(mesher, mast, 2);
        else
            add_a_frame_tower(mesher, mast);
        for (int stay = count; stay > 1; stay -= stride) {
            double t = (double)stay / count,
                   height = lerp(mast.height, plan->top, lerp(0.62, 1, t));
            for (int fan = 0; fan < 4; fan++) {
                double side = fan % 2 ? 1 : -1;
                DeckSection section = deck_section(
                    mesher->road, plan->towers[tower] + (fan < 2 ? -t : t) * (reach - 4));
                vec3s foot =
                    point_at(mesher, section, side * section.half_width, section.height + 0.3);
                vec3s head = point_at(mesher, mast,
                                      side * (mesher->is_variant ? leg_offset(mast) : 0.6), height);
                model_wire(mesher->modeller, LANDMARK_WHITE, foot, head,
                           stride * stride * SIZES.stay);
                model_light(mesher->modeller, LANDMARK_LAMPLIGHT, glms_vec3_lerp(foot, head, 0.05F),
                            0.7 * stride);
                model_light(mesher->modeller, 0x88c8ff, glms_vec3_lerp(foot, head, 0.5F),
                            0.8 * stride);
            }
        }
    }
}

// A box with sloping sides. From afar it has a top too, in case the road is out of range.
static void add_girder(const Mesher *mesher, Interval extent)
{
    double length = extent.leave - extent.enter, pieces = ceil(length / SIZES.girder_piece);
    vec3s rings[2][4];
    for (int i = 0; i <= pieces; i++) {
        DeckSection section = deck_section(mesher->road, extent.enter + length * i / pieces);
        double half = section.half_width - 0.25, top = section.height - 0.7,
               bottom = section.height - SIZES.girder;
        vec3s *before = rings[!(i % 2)], *ring = rings[i % 2];
        ring[0] = point_at(mesher, section, half, top);
        ring[1] = point_at(mesher, section, 0.9 * half, bottom);
        ring[2] = point_at(mesher, section, -0.9 * half, bottom);
        ring[3] = point_at(mesher, section, -half, top);
        for (int face = 0; i > 0 && face < (model_shows(mesher->modeller, 0.5) ? 3 : 4); face++)
            shape_quad(mesher->modeller->mesh,
                       face == 3 ? material_paint(0x646c74) : material_floodlit(mesher->paint),
                       before[face], before[(face + 1) % 4], ring[(face + 1) % 4], ring[face]);
    }
}

void cable_bridge_build(const Modeller *modeller, const Landmark *landmark,
                        const WorldSource *source, const Tile *tile)
{
    const Road *road = tile_road(tile, landmark->road);
    const BridgeSpan *span = &road->bridges[landmark->span];
    Mesher mesher = {modeller,
                     source,
                     tile,
                     road,
                     cable_bridge_plan(road, span),
                     landmark->pose.position,
                     bridge_paint(source->seed, span->style),
                     landmark->appearance % 5 < 2};
    add_girder(&mesher, span_extent(road, span));
    if (span->style == BRIDGE_SUSPENSION)
        add_suspension(&mesher);
    else
        add_stays(&mesher);
}
