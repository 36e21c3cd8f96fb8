#include "view/terrain/drape.h"

#include <glib.h>
#include <string.h>

#include "core/geometry/polygon_set.h"
#include "core/list.h"
#include "view/terrain/cover.h"

#define WHOLE_AREA 0.4999 // in cells: as much as a triangle
#define SLIVER_AREA 1e-5  // in cells
#define RIVER_DEPTH 1.8   // metres, for its colour

#define TINT_SAMPLES (2 * PATCH_POINTS) // along a side: four round each point
#define VINE_HEIGHT 1.4                 // metres
#define VINE_HALF_WIDTH 0.42
#define LAST_HEDGE_LEVEL 1 // at which one stands up

// Cells of area that cover needs for each of its corners, to be draped at a level. Any other only
// tints the ground. Fields are plain shapes that show from afar; the rest lie among buildings.
static const struct {
    double field, other;
} LEAST_AREAS[TERRAIN_LEVELS + 1] = {{0, 0},      {0, 0.12}, {0.02, 0.6}, {0.03, 1.5}, {0.03, 1.5},
                                     {0.03, 1.5}, {1, 1.5},  {1, 1.5},    {1, 1.5}};

// What one triangle of the grid cuts from some cover. It is measured in cells.
typedef struct {
    Vec2i cell;
    int half; // as in `Drape.covered`
    ConvexPolygon polygon;
} Fragment;

typedef struct {
    Drape *drape;
    Mesh *mesh;
    const Mesh *ground;
    const PatchGrid *grid;
    const GroundPalette *palette;

    const CoverArea *tints[TINT_SAMPLES][TINT_SAMPLES]; // the topmost that is not draped

    // Of the cover that is being laid.
    Vertex material;
    bool fades; // the next coarser level leaves it out
    Fragment *fragments;
    double areas[PATCH_CELLS][PATCH_CELLS][2];
    uint32_t vertices[PATCH_POINTS][PATCH_POINTS]; // one more than each index; 0 for none
} Draper;

// The part of a polygon that lies in a strip, one cell wide, across an axis.
static ConvexPolygon strip_of(const ConvexPolygon *polygon, Vec2 axis, int strip)
{
    ConvexPolygon before = convex_clip(polygon, axis, strip + 1);
    return convex_clip(&before, vec2_scale(axis, -1), -strip);
}

static void cut_cell(Draper *draper, const ConvexPolygon *part, Vec2i cell)
{
    for (int half = 0; half < 2; half++) {
        if (draper->drape->covered[cell.z][cell.x][half])
            continue;
        double sign = half ? 1 : -1;
        Fragment fragment = {cell, half,
                             convex_clip(part, (Vec2){sign, -sign}, sign * (cell.x - cell.z))};
        double area = fragment.polygon.count < 3
                          ? 0
                          : polygon_area(fragment.polygon.corners, fragment.polygon.count);
        draper->areas[cell.z][cell.x][half] += area;
        if (area > SLIVER_AREA)
            arrput(draper->fragments, fragment);
    }
}

static int cell_at(double place)
{
    return (int)clamp(place, 0, PATCH_CELLS - 1);
}

// For a convex piece of at most four corners, so that what a cell cuts from it fits a
// ConvexPolygon.
static void cut_piece(Draper *draper, const Vec2 *corners, int count)
{
    ConvexPolygon piece = {.count = count};
    for (int i = 0; i < count; i++)
        piece.corners[i] =
            vec2_scale(vec2_sub(corners[i], draper->grid->origin), 1 / draper->grid->cell);
    Aabb bounds = points_bounds(piece.corners, count);
    for (int z = cell_at(bounds.min.z); z <= cell_at(bounds.max.z); z++) {
        ConvexPolygon row = strip_of(&piece, (Vec2){0, 1}, z);
        if (row.count < 3)
            continue;
        Aabb reach = points_bounds(row.corners, row.count);
        for (int x = cell_at(reach.min.x); x <= cell_at(reach.max.x); x++) {
            ConvexPolygon part = strip_of(&row, (Vec2){1, 0}, x);
            if (part.count >= 3)
                cut_cell(draper, &part, (Vec2i){x, z});
        }
    }
}

// It follows the ground under it as that morphs.
static uint32_t add_vertex(Draper *draper, Vec2i cell, Vec2 place)
{
    GridTriangle triangle = grid_triangle(cell, place);
    vec3s position = {0}, normal = {0};
    double rise = 0, coarse_normal[2] = {0}, weights = 0;
    Colour coarse = {0};
    for (int i = 0; i < 3; i++) {
        const Vertex *corner =
            &draper->ground->vertices[triangle.points[i].z * PATCH_POINTS + triangle.points[i].x];
        float weight = (float)triangle.weights[i];
        position = glms_vec3_muladds(corner->position, weight, position);
        normal = glms_vec3_muladds(v3(corner->normal[0], corner->normal[1], corner->normal[2]),
                                   weight / 127, normal);
        rise += weight * corner->uv.x;
        for (int axis = 0; axis < 2; axis++)
            coarse_normal[axis] += weight * (double)corner->terrain.coarse_normal[axis];
        weights += weight;
        coarse = colour_mix(coarse, corner->accent, weights > 0 ? weight / weights : 1);
    }
    Vertex vertex = draper->material;
    vertex.uv.x = (float)rise;
    vertex.accent = draper->fades ? coarse : vertex.accent;
    for (int axis = 0; axis < 2; axis++)
        vertex.terrain.coarse_normal[axis] = unit_byte(coarse_normal[axis] / 255);
    return mesh_vertex(draper->mesh, vertex, position, normal);
}

// Those on the grid's points are shared.
static uint32_t vertex_at(Draper *draper, Vec2i cell, Vec2 place)
{
    Vec2 point = {round(place.x), round(place.z)};
    if (vec2_distance(point, place) > SLIVER_AREA)
        return add_vertex(draper, cell, place);
    uint32_t *known = &draper->vertices[(int)point.z][(int)point.x];
    if (!*known)
        *known = 1 + add_vertex(draper, cell, point);
    return *known - 1;
}

static void add_fragment(Draper *draper, const Fragment *fragment)
{
    Vec2i cell = fragment->cell;
    bool *covered = &draper->drape->covered[cell.z][cell.x][fragment->half];
    if (*covered)
        return;
    ConvexPolygon polygon = fragment->polygon;
    if (draper->areas[cell.z][cell.x][fragment->half] > WHOLE_AREA) {
        *covered = true;
        Vec2 first = {cell.x, cell.z}, last = {cell.x + 1, cell.z + 1};
        polygon = fragment->half ? (ConvexPolygon){{first, last, {first.x, last.z}}, 3}
                                 : (ConvexPolygon){{first, {last.x, first.z}, last}, 3};
    }
    uint32_t corners[CONVEX_MAX_CORNERS];
    for (int i = 0; i < polygon.count; i++)
        corners[i] = vertex_at(draper, cell, polygon.corners[i]);
    uint32_t **indices = &draper->drape->indices[cell.z / BLOCK_CELLS][cell.x / BLOCK_CELLS];
    for (int i = 2; i < polygon.count; i++) {
        const uint32_t triangle[] = {corners[0], corners[i], corners[i - 1]};
        memcpy(arraddnptr(*indices, 3), triangle, sizeof triangle);
    }
}

// Meshes what has been cut since the last call.
static void lay_fragments(Draper *draper, Vertex material, bool fades)
{
    if (arrlen(draper->fragments) == 0)
        return;
    draper->material = material;
    draper->fades = fades;
    list_each (fragment, draper->fragments)
        add_fragment(draper, fragment);
    list_clear(draper->fragments);
    memset(draper->areas, 0, sizeof draper->areas);
    memset(draper->vertices, 0, sizeof draper->vertices);
}

static bool is_convex(const HoledPolygon *polygon)
{
    int count = (int)arrlen(polygon->outline);
    bool convex = arrlen(polygon->holes) == 0;
    for (int i = 0; i < count && convex; i++) {
        Vec2 a = polygon->outline[i], b = polygon->outline[(i + 1) % count];
        convex = vec2_cross(vec2_sub(b, a), vec2_sub(polygon->outline[(i + 2) % count], b)) >= 0;
    }
    return convex;
}

static bool is_draped(const CoverArea *area, int level)
{
    ptrdiff_t corners = arrlen(area->polygon.outline);
    list_each (hole, area->polygon.holes)
        corners += arrlen(*hole);
    bool field = area->cover == COVER_CROPS || area->cover == COVER_VINEYARD ||
                 area->cover == COVER_PASTURE ||
                 (area->cover == COVER_HEDGE && level <= LAST_HEDGE_LEVEL + 1);
    double least = field ? LEAST_AREAS[level].field : LEAST_AREAS[level].other;
    double cell = patch_cell_size(level);
    return holed_polygon_area(&area->polygon) >= least * cell * cell * (double)corners;
}

static void lay_area(Draper *draper, const CoverArea *area)
{
    const HoledPolygon *polygon = &area->polygon;
    const Vec2 *ring = polygon->outline;
    if (is_convex(polygon)) {
        for (int i = 1, last = (int)arrlen(ring) - 1; i < last; i += 2)
            cut_piece(draper, (Vec2[]){ring[0], ring[i], ring[i + 1], ring[MIN(i + 2, last)]},
                      i + 1 < last ? 4 : 3);
    } else {
        Vec2 *corners = NULL;
        holed_polygon_triangulate(polygon, &corners);
        for (ptrdiff_t i = 0; i + 2 < arrlen(corners); i += 3)
            cut_piece(draper, &corners[i], 3);
        arrfree(corners);
    }
    lay_fragments(draper, cover_terrain_material(area, draper->palette),
                  !is_draped(area, draper->grid->id.level + 1));
}

static void sample_tint(Draper *draper, const CoverArea *area, Aabb bounds)
{
    double step = draper->grid->cell / 2;
    Vec2 first = vec2_add_scaled(draper->grid->origin, (Vec2){1, 1}, -step / 2);
    Vec2 low = vec2_scale(vec2_sub(bounds.min, first), 1 / step);
    Vec2 high = vec2_scale(vec2_sub(bounds.max, first), 1 / step);
    for (int z = (int)fmax(ceil(low.z), 0); z <= fmin(high.z, TINT_SAMPLES - 1); z++)
        for (int x = (int)fmax(ceil(low.x), 0); x <= fmin(high.x, TINT_SAMPLES - 1); x++)
            if (!draper->tints[z][x] &&
                holed_polygon_contains(&area->polygon, vec2_add_scaled(first, (Vec2){x, z}, step)))
                draper->tints[z][x] = area;
}

static void apply_tints(const Draper *draper)
{
    for (int point = 0; point < PATCH_POINTS * PATCH_POINTS; point++) {
        Colour *colour = &draper->mesh->vertices[point].colour;
        Colour bare = *colour;
        for (int i = 0; i < 4; i++) {
            const CoverArea *area =
                draper->tints[point / PATCH_POINTS * 2 + i / 2][point % PATCH_POINTS * 2 + i % 2];
            *colour = colour_mix(*colour,
                                 area ? cover_terrain_material(area, draper->palette).colour : bare,
                                 1.0 / (i + 1));
        }
    }
}

// The section of a row of plants. Lengths are in metres.
typedef struct {
    double half_width, height;
    double crest; // half the width of its top, as a share; 0 for a ridge
    bool sinks;   // into the ground as that morphs
} RowSection;

static void add_row_vertex(Draper *draper, Vec2 position, double height, Vec2 lean, bool sinks)
{
    Vec2 place = vec2_scale(vec2_sub(position, draper->grid->origin), 1 / draper->grid->cell);
    uint32_t index = add_vertex(draper, (Vec2i){cell_at(place.x), cell_at(place.z)}, place);
    Vertex *vertex = &draper->mesh->vertices[index];
    vertex->position.y += (float)height;
    vertex->uv.x -= sinks ? (float)height : 0;
    vertex->colour = colour_scaled(vertex->colour, 0.55 + 0.45 * fmin(height, 1.4));
    vertex->accent = sinks ? vertex->accent : vertex->colour;
    vertex->normal[0] = (int8_t)(70 * lean.x);
    vertex->normal[2] = (int8_t)(70 * lean.z);
}

static void add_row_span(Draper *draper, const RowSpan *span, RowSection section)
{
    Vec2 middle = vec2_sub(vec2_lerp(span->ends[0], span->ends[1], 0.5), draper->grid->origin);
    double block = BLOCK_CELLS * draper->grid->cell;
    if (fmin(middle.x, middle.z) < 0 ||
        fmax(middle.x, middle.z) >= PATCH_CELLS * draper->grid->cell)
        return;
    Vec2 right = vec2_right(vec2_unit(vec2_sub(span->ends[1], span->ends[0])));
    uint32_t first = (uint32_t)arrlen(draper->mesh->vertices), count = section.crest > 0 ? 4 : 3;
    for (int end = 0; end < 2; end++) {
        for (uint32_t i = 0; i < count; i++) {
            bool is_foot = i == 0 || i == count - 1;
            Vec2 lean = vec2_scale(right, (i < count / 2 ? -1 : 1) * (is_foot ? 1 : section.crest));
            add_row_vertex(draper, vec2_add_scaled(span->ends[end], lean, section.half_width),
                           is_foot ? 0 : section.height * span->growth[end], lean, section.sinks);
        }
    }
    uint32_t **indices = &draper->drape->indices[(int)(middle.z / block)][(int)(middle.x / block)];
    for (uint32_t i = first; i < first + count - 1; i++) {
        const uint32_t slope[] = {i, i + 1, i + count + 1, i, i + count + 1, i + count};
        memcpy(arraddnptr(*indices, G_N_ELEMENTS(slope)), slope, sizeof slope);
    }
}

// Takes over the list.
static void lay_rows(Draper *draper, const CoverArea *area, RowSpan *spans, RowSection section)
{
    draper->material = cover_row_material(area, draper->palette);
    draper->fades = false;
    list_each (span, spans)
        add_row_span(draper, span, section);
    arrfree(spans);
}

static void lay_hedge(Draper *draper, const CoverArea *area)
{
    double width;
    RowSpan *spans = cover_hedge(area, &width);
    lay_rows(draper, area, spans,
             (RowSection){width / 2, 0.95 * width, .crest = 0.62,
                          .sinks = draper->grid->id.level == LAST_HEDGE_LEVEL});
}

static void lay_bay_lines(Draper *draper, const Parcel *parcel, const CoverArea *area)
{
    ConvexPolygon *lines = cover_bay_lines(parcel, area, patch_bounds(draper->grid->id));
    list_each (line, lines)
        cut_piece(draper, line->corners, line->count);
    arrfree(lines);
    lay_fragments(draper, cover_bay_line_material(), false);
}

static void add_area(Draper *draper, const Parcel *parcel, const CoverArea *area)
{
    PatchId id = draper->grid->id;
    Aabb bounds = holed_polygon_bounds(&area->polygon);
    if (id.level == 0 && area->cover == COVER_CAR_PARK)
        lay_bay_lines(draper, parcel, area);
    if (id.level == 0 && area->cover == COVER_VINEYARD)
        lay_rows(draper, area, cover_vines(parcel, area, patch_bounds(id)),
                 (RowSection){VINE_HALF_WIDTH, VINE_HEIGHT, .sinks = true});
    if (id.level <= LAST_HEDGE_LEVEL && area->cover == COVER_HEDGE)
        lay_hedge(draper, area);
    else if (!is_draped(area, id.level))
        sample_tint(draper, area, bounds);
    else if (aabb_touches(bounds, patch_bounds(id)))
        lay_area(draper, area);
}

void drape_cover(Drape *drape, Mesh *ground, const PatchGrid *grid, World *world,
                 const GroundPalette *palette)
{
    Draper draper = {
        .drape = drape, .mesh = ground, .ground = ground, .grid = grid, .palette = palette};
    Aabb area = aabb_grow(patch_bounds(grid->id), fmax(BAY_DEPTH, grid->cell / 2));
    FeatureId *cells = NULL;
    list_each (tile, grid->tiles)
        if (aabb_touches(*tile, area))
            world_find_parcels(world,
                               (Aabb){aabb_nearest(*tile, area.min), aabb_nearest(*tile, area.max)},
                               PARCEL_CELL, &cells);
    list_each (id, cells) {
        const Parcel *parcel = world_parcel(world, *id);
        for (int cover = COVER_COUNT - 1; cover >= 0; cover--)
            list_each (each, parcel->areas)
                if ((int)each->cover == cover)
                    add_area(&draper, parcel, each);
    }
    apply_tints(&draper);
    arrfree(cells);
    arrfree(draper.fragments);
}

void drape_rivers(Drape *drape, Mesh *water, const Mesh *ground, const PatchGrid *grid)
{
    Draper draper = {.drape = drape, .mesh = water, .ground = ground, .grid = grid};
    list_each (reach, grid->reaches)
        cut_piece(&draper, reach->corners, reach->count);
    lay_fragments(&draper,
                  (Vertex){.uv.y = RIVER_DEPTH - WATER_FULL_DEPTH, .depth_layer = -COVER_COUNT},
                  false);
    arrfree(draper.fragments);
}

void drape_free(Drape *drape)
{
    for (int z = 0; z < PATCH_BLOCKS; z++)
        for (int x = 0; x < PATCH_BLOCKS; x++)
            arrfree(drape->indices[z][x]);
}
