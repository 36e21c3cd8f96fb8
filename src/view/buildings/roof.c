#include "view/buildings/roof.h"

#include "core/list.h"
#include "view/buildings/flat_roof.h"
#include "view/buildings/skeleton.h"

// Metres.
#define BOARD_DEPTH 0.28
#define PARTY_GABLE_DROP 0.04F
#define MAX_RUN 1000.0
#define MIN_OCCLUDER 3.0 // the length of a ridge that is worth testing against
#define DORMER_SPACING 3.6
#define DORMER_HALF_WIDTH 0.65
#define DORMER_SILL 0.6 // above the eaves, as are the next two
#define DORMER_EAVES 1.8
#define DORMER_RIDGE 2.25

#define MAX_MITRE 2.2 // times the overhang, that a sharp corner may reach

// A roof that is being meshed.
typedef struct {
    BuildingSite *site;
    const Roof *roof;
    const RoofEdge *edges;
    Skeleton skeleton;
    double pitch;
    bool is_pyramid; // then its slopes differ, and `pitch` is that of the steepest
    vec3s *tips;     // a list: where each node is once the overhang is added
} RoofMesher;

static RoofEdge edge_kind(const RoofMesher *mesher, ptrdiff_t edge)
{
    return mesher->edges ? mesher->edges[edge] : EDGE_EAVES;
}

static Wall wall_under(const RoofMesher *mesher, ptrdiff_t edge)
{
    const Skeleton *skeleton = &mesher->skeleton;
    return wall_between(skeleton->nodes[skeleton->faces[edge][1]].position,
                        skeleton->nodes[edge].position);
}

static vec3s node_point(const RoofMesher *mesher, int node)
{
    const SkeletonNode *at = &mesher->skeleton.nodes[node];
    return at_height(at->position, mesher->roof->eaves + mesher->pitch * at->inset);
}

static Mesh *main_mesh(const RoofMesher *mesher)
{
    return &mesher->site->layers[mesher->roof->minor ? LAYER_TRIM : LAYER_SHELL];
}

// ---- The shape

// One face for each edge, all up to a point over the centroid. False unless it sees every edge.
static bool build_pyramid(Skeleton *skeleton, const HoledPolygon *polygon)
{
    const Vec2 *corners = polygon->outline;
    int count = (int)arrlen(corners);
    Vec2 apex = polygon_centroid(corners, count);
    double run = INFINITY;
    for (int i = 0; i < count; i++)
        run = fmin(run, vec2_dot(vec2_sub(corners[i], apex), polygon_normal(corners, count, i)));
    if (polygon->holes || !(run > 0.5))
        return false;

    *skeleton = (Skeleton){.inset = run};
    for (int i = 0; i < count; i++) {
        int *face = NULL;
        arrput(face, i);
        arrput(face, (i + 1) % count);
        arrput(face, count);
        arrput(skeleton->faces, face);
        arrput(skeleton->nodes, ((SkeletonNode){corners[i], 0}));
    }
    arrput(skeleton->nodes, ((SkeletonNode){apex, run}));
    return true;
}

// Gives up the gables if the roof cannot be made with them.
static bool build_shape(RoofMesher *mesher, const HoledPolygon *outline)
{
    const Roof *roof = mesher->roof;
    if (roof->pointed && build_pyramid(&mesher->skeleton, outline)) {
        mesher->edges = NULL;
        mesher->is_pyramid = true;
        return true;
    }
    ptrdiff_t count = arrlen(outline->outline);
    list_each (hole, outline->holes)
        count += arrlen(*hole);
    bool fixed[SKELETON_MAX_CORNERS];
    if (count > SKELETON_MAX_CORNERS)
        return false;
    for (int i = 0; i < count; i++)
        fixed[i] = edge_kind(mesher, i) != EDGE_EAVES;

    double limit = roof->min_pitch > 0 ? (roof->ridge - roof->eaves) / roof->min_pitch : MAX_RUN;
    if (skeleton_build(&mesher->skeleton, outline, fixed, limit))
        return true;
    mesher->edges = NULL;
    return skeleton_build(&mesher->skeleton, outline, NULL, limit);
}

static double overhang_of(const RoofMesher *mesher, ptrdiff_t edge)
{
    return edge_kind(mesher, edge) == EDGE_PARTY_GABLE ? 0 : mesher->roof->overhang;
}

// A node, moved by an offset along the slope over a wall that faces `out`, but never far.
static vec3s slide(const RoofMesher *mesher, int node, Vec2 offset, Vec2 out)
{
    double limit = MAX_MITRE * mesher->roof->overhang;
    if (vec2_length(offset) > limit)
        offset = vec2_scale(vec2_unit(offset), limit);
    return glms_vec3_add(node_point(mesher, node),
                         at_height(offset, -mesher->pitch * vec2_dot(offset, out)));
}

// Carries a node on a gable out past it, along the line in which its two slopes meet.
static vec3s verge_tip(const RoofMesher *mesher, int node, Vec2 out)
{
    Vec2 slopes[2] = {0};
    int count = 0;
    for (int edge = 0; edge < arrlen(mesher->skeleton.faces); edge++)
        list_each (other, mesher->skeleton.faces[edge])
            if (*other == node && edge_kind(mesher, edge) == EDGE_EAVES && count < 2)
                slopes[count++] = wall_under(mesher, edge).out;
    Vec2 across = vec2_unit(vec2_sub(slopes[0], slopes[1]));
    return slide(mesher, node, mitre_offset(across, 0, out, mesher->roof->overhang), slopes[0]);
}

// Slopes run on down past their walls, and out past gables.
static void place_tips(RoofMesher *mesher)
{
    const Skeleton *skeleton = &mesher->skeleton;
    for (int node = 0; node < arrlen(skeleton->nodes); node++)
        arrput(mesher->tips, node_point(mesher, node));
    for (int edge = 0; edge < arrlen(skeleton->faces); edge++) {
        const int *face = skeleton->faces[edge];
        int next = face[1];
        if (mesher->is_pyramid) {
            vec3s foot = node_point(mesher, next);
            vec3s down = glms_vec3_normalize(glms_vec3_sub(foot, node_point(mesher, face[2])));
            mesher->tips[next] = glms_vec3_muladds(down, 2 * (float)mesher->roof->overhang, foot);
            continue;
        }
        Vec2 out = wall_under(mesher, edge).out, next_out = wall_under(mesher, next).out;
        Vec2 mitre =
            mitre_offset(out, overhang_of(mesher, edge), next_out, overhang_of(mesher, next));
        mesher->tips[next] =
            slide(mesher, next, mitre, edge_kind(mesher, edge) == EDGE_EAVES ? out : next_out);
        for (int i = 2; i < arrlen(face) && edge_kind(mesher, edge) == EDGE_GABLE; i++)
            mesher->tips[face[i]] = verge_tip(mesher, face[i], out);
    }
}

// A new list of a face's corners: x is metres from the wall's left end, and z above the eaves.
static Vec2 *face_elevation(const RoofMesher *mesher, int edge)
{
    Wall wall = wall_under(mesher, edge);
    Vec2 *corners = NULL;
    const int *face = mesher->skeleton.faces[edge];
    for (ptrdiff_t i = arrlen(face) - 1; i >= 0; i--) {
        const SkeletonNode *node = &mesher->skeleton.nodes[face[i]];
        arrput(corners, ((Vec2){vec2_dot(vec2_sub(node->position, wall.left), wall.along),
                                mesher->pitch * node->inset}));
    }
    return corners;
}

static void add_face(const RoofMesher *mesher, int edge, const Vec2 *elevation)
{
    Mesh *mesh = main_mesh(mesher);
    const int *face = mesher->skeleton.faces[edge];
    int count = (int)arrlen(face);
    bool slope = edge_kind(mesher, edge) == EDGE_EAVES;
    Vertex material = material_matte(slope ? mesher->roof->tiles : mesher->roof->wall);
    material.phong.ribs = slope && mesher->roof->ribbed ? RIB_CONTRAST : 0;
    Wall wall = wall_under(mesher, edge);
    double pitch = mesher->pitch;
    if (mesher->is_pyramid) {
        const SkeletonNode *apex = &mesher->skeleton.nodes[face[2]];
        pitch *= apex->inset / vec2_dot(vec2_sub(wall.left, apex->position), wall.out);
    }
    vec3s normal = glms_vec3_normalize(at_height(vec2_scale(wall.out, pitch), slope));

    uint32_t first = (uint32_t)arrlen(mesh->vertices);
    // A party wall would show through the seam between two roofs, if it reached them.
    float drop = edge_kind(mesher, edge) == EDGE_PARTY_GABLE ? PARTY_GABLE_DROP : 0;
    for (int i = count - 1; i >= 0; i--) {
        vec3s point = slope ? mesher->tips[face[i]] : node_point(mesher, face[i]);
        point.y -= i >= 2 ? drop : 0;
        mesh_vertex(mesh, material, point, normal);
    }
    int *indices = NULL;
    polygon_triangulate(elevation, count, &indices);
    list_each (index, indices)
        arrput(mesh->indices, first + (uint32_t)*index);
    arrfree(indices);
}

static Vec2 *rim_corners(const Skeleton *skeleton, const int *rim)
{
    Vec2 *corners = NULL;
    list_each (node, rim)
        arrput(corners, skeleton->nodes[*node].position);
    return corners;
}

// A rim that runs anticlockwise is a hole in the one round it.
static void add_flat_tops(const RoofMesher *mesher, double height)
{
    const Skeleton *skeleton = &mesher->skeleton;
    list_each (rim, skeleton->rims) {
        HoledPolygon top = {0};
        list_each (node, *rim)
            arrput(top.outline, ((Vec2){mesher->tips[*node].x, mesher->tips[*node].z}));
        int count = (int)arrlen(top.outline);
        if (polygon_area(top.outline, count) > 0) {
            list_each (other, skeleton->rims) {
                Vec2 *hole = rim_corners(skeleton, *other);
                if (polygon_area(hole, (int)arrlen(hole)) < 0 &&
                    polygon_contains(top.outline, count, hole[0]))
                    arrput(top.holes, hole);
                else
                    arrfree(hole);
            }
            flat_roof_add(mesher->site, colour_scaled(mesher->roof->tiles, 0.88), &top, height);
        }
        holed_polygon_free(&top);
    }
}

// The level edges along the top of a slope are occluders, and one of them may be the ridge.
static void find_ridges(const RoofMesher *mesher, int edge, Ridge *ridge)
{
    const int *face = mesher->skeleton.faces[edge];
    for (ptrdiff_t i = 2; i < arrlen(face); i++) {
        vec3s left = node_point(mesher, face[i]);
        vec3s right = node_point(mesher, face[i + 1 < arrlen(face) ? i + 1 : i]);
        Ridge arc = {{left.x, left.z}, {right.x, right.z}, fminf(left.y, right.y)};
        double length = vec2_distance(arc.from, arc.to);
        if (fabsf(left.y - right.y) > 0.15 * length + 0.01)
            arc = (Ridge){arc.from, arc.from, left.y};
        else if (length > MIN_OCCLUDER && !mesher->roof->minor && !mesher->roof->open)
            arrput(*mesher->site->occluders, ((Occluder){arc.from, arc.to, arc.height}));
        if (arc.height + 0.1 * vec2_distance(arc.from, arc.to) >
            ridge->height + 0.1 * vec2_distance(ridge->from, ridge->to))
            *ridge = arc;
    }
}

// ---- Details

static vec3s lowered(vec3s point)
{
    return v3(point.x, point.y - BOARD_DEPTH, point.z);
}

// A board under the roof's edge between two nodes, and the underside from there to the wall.
static void add_board(const RoofMesher *mesher, int left, int right)
{
    Mesh *mesh = &mesher->site->layers[LAYER_FINE];
    Vertex material = material_fading(material_matte(mesher->roof->boards), mesher->roof->tiles);
    vec3s from = mesher->tips[left], to = mesher->tips[right];
    shape_quad(mesh, material, lowered(from), lowered(to), to, from);
    shape_quad(mesh, material, lowered(node_point(mesher, left)),
               lowered(node_point(mesher, right)), lowered(to), lowered(from));
}

static void add_boards(const RoofMesher *mesher, int edge)
{
    const int *face = mesher->skeleton.faces[edge];
    if (edge_kind(mesher, edge) == EDGE_EAVES)
        add_board(mesher, face[1], face[0]);
    for (ptrdiff_t i = 1; i < arrlen(face) && edge_kind(mesher, edge) == EDGE_GABLE; i++)
        add_board(mesher, face[i], face[(i + 1) % arrlen(face)]);
}

// The point of a slope that is so far along its wall and above its eaves.
static vec3s slope_point(const RoofMesher *mesher, Wall wall, double along, double rise)
{
    return wall_point(wall, along, mesher->roof->eaves + rise, -rise / mesher->pitch);
}

static void add_dormer(const RoofMesher *mesher, Wall wall, double middle)
{
    const Roof *roof = mesher->roof;
    Mesh *mesh = &mesher->site->layers[LAYER_FINE];
    Vertex walls = material_fading(material_matte(roof->wall), roof->tiles);
    Vertex tiles = material_fading(material_matte(colour_scaled(roof->tiles, 0.92)), roof->tiles);
    double left = middle - DORMER_HALF_WIDTH, right = middle + DORMER_HALF_WIDTH;
    double out = -DORMER_SILL / mesher->pitch, sill = roof->eaves + DORMER_SILL;
    double head = roof->eaves + DORMER_EAVES;
    vec3s front[] = {wall_point(wall, left, sill, out), wall_point(wall, right, sill, out),
                     wall_point(wall, right, head, out),
                     wall_point(wall, middle, roof->eaves + DORMER_RIDGE, out),
                     wall_point(wall, left, head, out)};
    vec3s back[] = {slope_point(mesher, wall, right, DORMER_EAVES),
                    slope_point(mesher, wall, middle, DORMER_RIDGE),
                    slope_point(mesher, wall, left, DORMER_EAVES)};
    shape_face(mesh, walls, front, 5);
    shape_face(mesh, walls, (vec3s[]){front[1], back[0], front[2]}, 3);
    shape_face(mesh, walls, (vec3s[]){back[2], front[0], front[4]}, 3);
    shape_quad(mesh, tiles, front[2], back[0], back[1], front[3]);
    shape_quad(mesh, tiles, back[2], front[4], front[3], back[1]);
    wall_add_decal(mesh, material_fading(material_gloss(colour_hex(WINDOW_GLASS)), roof->tiles),
                   wall, (WallRect){left + 0.22, right - 0.22, sill + 0.2, head - 0.05},
                   out + 0.03);
}

// Evenly along a slope, wherever one fits.
static void add_dormers(const RoofMesher *mesher, int edge, const Vec2 *elevation)
{
    Wall wall = wall_under(mesher, edge);
    int count = (int)(wall.length / DORMER_SPACING);
    for (int i = 0; i < count; i++) {
        double middle = (i + 0.5) * wall.length / count;
        bool fits = true;
        for (int side = -1; side <= 1; side += 2)
            for (int high = 0; high < 2; high++)
                fits &= polygon_contains(elevation, (int)arrlen(elevation),
                                         (Vec2){middle + side * (DORMER_HALF_WIDTH + 0.3),
                                                high ? DORMER_RIDGE + 0.1 : DORMER_SILL});
        if (fits)
            add_dormer(mesher, wall, middle);
    }
}

// A small window in the middle of a gable that has room for it.
static void add_attic_window(const RoofMesher *mesher, int edge, const Vec2 *elevation)
{
    Wall wall = wall_under(mesher, edge);
    double middle = wall.length / 2, eaves = mesher->roof->eaves;
    for (int side = -1; side <= 1; side += 2)
        if (!polygon_contains(elevation, (int)arrlen(elevation), (Vec2){middle + side * 0.7, 1.9}))
            return;
    site_add_window(mesher->site, wall,
                    (WallRect){middle - 0.35, middle + 0.35, eaves + 0.55, eaves + 1.4},
                    mesher->roof->wall);
}

static void add_details(const RoofMesher *mesher, int edge, const Vec2 *elevation)
{
    if (!mesher->roof->boards.a)
        return;
    if (mesher->roof->overhang > 0)
        add_boards(mesher, edge);
    if (edge_kind(mesher, edge) == EDGE_GABLE)
        add_attic_window(mesher, edge, elevation);
    else if (edge_kind(mesher, edge) == EDGE_EAVES && mesher->roof->dormers && !mesher->is_pyramid)
        add_dormers(mesher, edge, elevation);
}

// ---- Whole roofs

Ridge roof_add(BuildingSite *site, const Roof *roof, const HoledPolygon *outline,
               const RoofEdge *edges)
{
    RoofMesher mesher = {site, roof, edges};
    Ridge ridge = {outline->outline[0], outline->outline[0], roof->eaves};
    if (roof->ridge <= roof->eaves || !build_shape(&mesher, outline)) {
        flat_roof_add(site, roof->tiles, outline, roof->eaves);
        return ridge;
    }
    mesher.pitch = (roof->ridge - roof->eaves) / mesher.skeleton.inset;
    if (roof->max_pitch > 0)
        mesher.pitch = fmin(mesher.pitch, roof->max_pitch);
    place_tips(&mesher);

    for (int edge = 0; edge < arrlen(mesher.skeleton.faces); edge++) {
        Vec2 *elevation = face_elevation(&mesher, edge);
        add_face(&mesher, edge, elevation);
        if (edge_kind(&mesher, edge) == EDGE_EAVES)
            find_ridges(&mesher, edge, &ridge);
        if (site->detailed)
            add_details(&mesher, edge, elevation);
        arrfree(elevation);
    }
    add_flat_tops(&mesher, roof->eaves + mesher.pitch * mesher.skeleton.inset);
    skeleton_free(&mesher.skeleton);
    arrfree(mesher.tips);
    return ridge;
}

Ridge roof_add_gabled(BuildingSite *site, const Roof *roof, Aabb box, Direction gable)
{
    RoofEdge edges[4] = {EDGE_EAVES};
    edges[gable % 2] = edges[gable % 2 + 2] = EDGE_GABLE;
    HoledPolygon outline = site_box_polygon(box);
    Ridge ridge = roof_add(site, roof, &outline, edges);
    holed_polygon_free(&outline);
    return ridge;
}

void roof_add_chimney(BuildingSite *site, Ridge ridge)
{
    Vertex brick =
        material_sinking(material_matte(swatch_pick(site->palette->brick, &site->random)), 2);
    Vec2 along = vec2_sub(ridge.to, ridge.from);
    Vec2 foot = vec2_add_scaled(ridge.from, vec2_unit(along), fmin(1.2, vec2_length(along) / 2));
    foot = vec2_add_scaled(foot, vec2_right(vec2_unit(along)), 0.5);
    shape_block(&site->layers[LAYER_TRIM], brick, aabb_around(foot, 0.4), ridge.height - 1.8,
                ridge.height + 0.7);
}
