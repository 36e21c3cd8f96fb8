#include "view/buildings/plan/framing.h"

#include <glib.h>

#include "core/list.h"

// Metres.
#define BEAM_WIDTH 0.2
#define BEAM_OUT 0.03
#define MIN_FRAMED_WALL 3.0
#define GABLE_RAIL 1.6 // between the rails of a gable
#define VIGA_SPACING 1.5
#define STEP_THICKNESS 0.35
#define FALSE_FRONT 1.9 // high, in the middle

#define MAX_VIGAS 9
#define MAX_BAYS 7 // that are framed on one wall; a longer one has a post at every other

typedef struct {
    Mesh *mesh;
    Vertex timber;
    Wall wall;
} Framer;

static Framer framer_for(BuildingSite *site, const PlanStyle *style, Wall wall)
{
    return (Framer){&site->layers[LAYER_FINE],
                    material_fading(material_matte(style->timber), style->facade.wall), wall};
}

// x is metres along the wall, and z above the ground floor.
static void add_beam(const Framer *framer, Vec2 from, Vec2 to)
{
    Vec2 side = vec2_scale(vec2_right(vec2_unit(vec2_sub(to, from))), BEAM_WIDTH / 2);
    const Vec2 corners[] = {vec2_sub(from, side), vec2_sub(to, side), vec2_add(to, side),
                            vec2_add(from, side)};
    vec3s points[4];
    for (int i = 0; i < 4; i++)
        points[i] = wall_point(framer->wall, corners[i].x, corners[i].z, BEAM_OUT);
    shape_face(framer->mesh, framer->timber, points, 4);
}

// Posts between the windows, rails at the floors and the sills, and braces under the end windows.
static void frame_wall(const Framer *framer, const Facade *facade, WallRect whole)
{
    int bays = facade_bays(facade, whole.right);
    int levels = facade_storeys(facade, whole.top - whole.bottom);
    double bay = whole.right / bays, storey = (whole.top - whole.bottom - facade->parapet) / levels;
    for (int i = 0; i <= bays; i++) {
        double along = clamp(i * bay, BEAM_WIDTH / 2, whole.right - BEAM_WIDTH / 2);
        if (bays <= MAX_BAYS || i % 2 == 0 || i == bays)
            add_beam(framer, (Vec2){along, whole.bottom}, (Vec2){along, whole.top});
    }
    for (int level = 0; level <= levels; level++) {
        double floor = whole.bottom + level * storey + BEAM_WIDTH / 2;
        add_beam(framer, (Vec2){0, floor}, (Vec2){whole.right, floor});
        if (level == levels || whole.bottom + level == 0)
            continue;
        double sill = facade_window(facade, whole, 0, level).bottom - BEAM_WIDTH;
        add_beam(framer, (Vec2){0, sill}, (Vec2){whole.right, sill});
        for (int i = 0; i < bays; i += MAX(1, bays > 3 ? bays - 1 : 1))
            for (int end = 0; end < 2; end++)
                add_beam(framer, (Vec2){(i + end) * bay, floor}, (Vec2){(i + 0.5) * bay, sill});
    }
}

static void add_vigas(const Framer *framer, double height)
{
    int count = (int)fmin(framer->wall.length / VIGA_SPACING, MAX_VIGAS);
    for (int i = 0; i < count; i++) {
        double along = (i + 0.5) * framer->wall.length / count;
        wall_add_ledge(framer->mesh, framer->timber, framer->wall,
                       (WallRect){along - 0.11, along + 0.11, height - 0.22, height}, 0.55);
    }
}

// Each step is a block with a coping, narrower than the one below.
static void add_steps(BuildingSite *site, const PlanStyle *style, Wall wall, double eaves,
                      double rise, int count)
{
    Mesh *mesh = &site->layers[LAYER_TRIM];
    Vertex masonry = material_sinking(material_matte(style->facade.wall), rise), coping = masonry;
    coping.colour = style->type->finish == FINISH_TIMBER ? style->timber : style->stone;
    Wall back = wall_between(wall_foot(wall, wall.length, -STEP_THICKNESS),
                             wall_foot(wall, 0, -STEP_THICKNESS));
    for (int i = 0; i < count; i++) {
        double inset = wall.length / 2 * i / (count - 0.3);
        WallRect step = {inset, wall.length - inset, eaves + rise * i / count,
                         eaves + rise * (i + 1) / count};
        wall_add_decal(mesh, masonry, wall, step, 0.01);
        wall_add_decal(mesh, masonry, back, step, 0);
        step.bottom = step.top - 0.16;
        double tread = i + 1 < count ? wall.length / 2 / (count - 0.3) : wall.length / 2 - inset;
        for (int end = 0; end < 2; end++) {
            double left = end ? step.right - tread : step.left;
            wall_add_decal(mesh, coping, wall,
                           (WallRect){left, left + tread, step.bottom, step.top}, 0.05);
        }
    }
}

void framing_add_gable(BuildingSite *site, const PlanStyle *style, Wall wall, double eaves,
                       double ridge)
{
    if (style->raised_front)
        add_steps(site, style, wall, eaves, ridge - eaves + 0.7, 4);
    if (style->type->finish != FINISH_FRAMED)
        return;
    Framer framer = framer_for(site, style, wall);
    double half = wall.length / 2;
    for (int i = 1; i * GABLE_RAIL < ridge - eaves - 0.8; i++) {
        double height = eaves + i * GABLE_RAIL, inset = half * i * GABLE_RAIL / (ridge - eaves);
        add_beam(&framer, (Vec2){inset, height}, (Vec2){wall.length - inset, height});
    }
    for (int side = -1; side <= 1; side += 2) {
        double along = half + side * 0.75;
        add_beam(&framer, (Vec2){along, eaves}, (Vec2){along, lerp(ridge, eaves, 0.75 / half)});
        add_beam(&framer, (Vec2){half + side * 0.62 * half, eaves},
                 (Vec2){along, fmin(eaves + GABLE_RAIL, (eaves + ridge) / 2)});
    }
}

void framing_add(BuildingSite *site, const Footprint *footprint, const PlanStyle *style,
                 const Elevation *elevation)
{
    const BuildingPlan *plan = footprint->plan;
    const Facade *upper = &elevation->upper;
    list_each (outer, footprint->walls) {
        if (!outer_wall_is_clear(outer) || outer->wall.length < MIN_FRAMED_WALL)
            continue;
        Framer framer = framer_for(site, style, outer->wall);
        bool is_back =
            footprint->front && vec2_dot(outer->wall.out, footprint->front->wall.out) < -0.7;
        if (style->type->finish == FINISH_FRAMED && !is_back &&
            plan->eaves - elevation->ground_floor > 2)
            frame_wall(&framer, upper,
                       (WallRect){0, outer->wall.length, elevation->ground_floor, plan->eaves});
        if (style->type->finish == FINISH_ADOBE && outer == footprint->front && !elevation->shops)
            add_vigas(&framer, plan->eaves - 0.3);
    }
    if (style->raised_front && plan->roof == ROOF_FLAT && footprint->front)
        add_steps(site, style, footprint->front->wall, plan->eaves + 0.1, FALSE_FRONT, 3);
}
